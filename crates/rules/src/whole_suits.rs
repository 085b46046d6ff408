//! Games such as Spider, in which a run from king to ace goes home by itself.

use crate::{Action, Card, Move, Place, Position, Rank, Suit};

/// A suit that went home from a pile, with what it takes to put it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    suit: Suit,
    /// Whether that turned the pile's next card face up.
    turned: bool,
}

impl Position {
    /// The pile from which a legal carry sends a whole suit home, if it does.
    pub(crate) fn finished_pile(&self, made: Move) -> Option<u8> {
        let Move::Carry { to, count, .. } = made else { return None };
        let Place::Pile(pile) = to.filter(|_| self.rules.sends_suits_whole())? else { return None };
        let Ok(Action::Carry(lift, _)) = Action::of(self, made) else { return None };
        let joins = self.rules.joins(lift.card(self), *self.pile(pile).last()?);
        (joins && self.run_length(pile) + usize::from(count) == 13).then_some(pile)
    }

    /// Whether a legal carry makes a suit whole, so that it goes home.
    pub fn finishes_suit(&self, made: Move) -> bool {
        self.finished_pile(made).is_some()
    }

    /// Sends home the suit at a pile's end, if it is whole.
    pub(crate) fn finish_suit(&mut self, pile: u8) -> Option<Finished> {
        if !self.rules.sends_suits_whole() || self.run_length(pile) < 13 {
            return None;
        }
        let cards = &mut self.piles[usize::from(pile)].cards;
        let suit = cards.drain(cards.len() - 13..).next()?.suit();
        *self.height_mut(self.foundations_of(suit).find(|&index| self.height(index) == 0)?) = 13;
        Some(Finished { suit, turned: self.turn_up(pile) })
    }

    /// Puts a suit that went home back on its pile.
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
