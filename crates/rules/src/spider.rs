//! Spider's own rules: a whole suit goes home by itself.

use crate::{Card, Position, Rank, Suit};

/// A suit that left a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    suit: Suit,
    /// Whether that turned the pile's next card face up.
    turned: bool,
}

impl Position {
    /// Sends home the suit at a pile's end, if it is whole.
    pub(crate) fn finish_suit(&mut self, pile: u8) -> Option<Finished> {
        if !self.rules.is_spider() || self.run_length(pile) < 13 {
            return None;
        }
        let cards = &mut self.piles[usize::from(pile)].cards;
        let suit = cards.drain(cards.len() - 13..).next()?.suit();
        *self.height_mut(self.foundations_of(suit).find(|&index| self.height(index) == 0)?) = 13;
        Some(Finished { suit, turned: self.turn_up(pile) })
    }

    pub(crate) fn unfinish_suit(&mut self, pile: u8, Finished { suit, turned }: Finished) {
        let last = self.foundations_of(suit).rfind(|&index| self.height(index) > 0);
        *self.height_mut(last.expect("the suit is at home")) = 0;
        let pile = &mut self.piles[usize::from(pile)];
        pile.cards.extend(Rank::all().rev().map(|rank| Card::new(rank, suit)));
        pile.face_down += u8::from(turned);
    }

    fn foundations_of(&self, suit: Suit) -> impl DoubleEndedIterator<Item = u8> + use<> {
        let rules = self.rules;
        (0..4 * rules.decks).filter(move |&index| rules.foundation_suit(index) == suit)
    }
}
