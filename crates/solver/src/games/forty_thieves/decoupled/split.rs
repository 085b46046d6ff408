//! A position, taken apart into its suits.

use thieves_rules::{Build, Card, Position, Suit};

use super::leaf::{Cards, MOST_DECKS, MOST_TALON};
use super::stage::{MOST_PILES, MOST_STRETCHES_IN_A_PILE};
use crate::games::forty_thieves::cards::{Code, code, suit};

/// A stretch, or a card of the talon.
#[derive(Clone, Copy)]
pub struct Part {
    /// Of a stretch, the lowest.
    pub card: Code,
    /// Among its suit's stretches, or its suit's cards in the talon.
    pub index: u8,
    /// The cards in its pile, up to its top one.
    pub height: u8,
}

impl Part {
    pub fn suit(self) -> usize {
        suit(self.card)
    }
}

pub struct Split {
    /// Each pile's stretches, from the top down.
    pub piles: Vec<Vec<Part>>,
    /// Each pile's cards, from the bottom up.
    pub cards_in_piles: Vec<Vec<Code>>,
    /// The waste and the stock, in the order in which their cards are turned.
    pub talon: Vec<Part>,
}

/// `None` unless the game builds in suit, and the position fits in leaves.
pub fn split(position: &Position) -> Option<(Split, [Cards; 4])> {
    let rules = position.rules();
    let (decks, piles) = (usize::from(rules.decks), usize::from(rules.piles));
    if rules.build != Build::Suit || decks > MOST_DECKS || piles > MOST_PILES {
        return None;
    }
    let mut suits = Suit::ALL.map(|suit| Cards::new(position.foundations(suit), rules.groups));
    let mut split = Split { piles: Vec::new(), cards_in_piles: Vec::new(), talon: Vec::new() };
    for pile in (0..rules.piles).map(|pile| position.pile(pile)) {
        let (mut parts, mut height) = (Vec::new(), 0);
        for stretch in pile.chunk_by(|a, b| a.suit() == b.suit()) {
            let ranks: Vec<u8> = stretch.iter().map(|card| card.rank().number()).collect();
            let index = suits[stretch[0].suit() as usize].add_stretch(&ranks, parts.is_empty())?;
            height += stretch.len() as u8;
            parts.insert(0, Part { card: code(stretch[0]), index, height });
        }
        split.piles.push(Some(parts).filter(|parts| parts.len() <= MOST_STRETCHES_IN_A_PILE)?);
        split.cards_in_piles.push(pile.iter().copied().map(code).collect());
    }
    let talon: Vec<Card> =
        position.waste().iter().chain(position.stock().iter().rev()).copied().collect();
    for &card in Some(&talon).filter(|talon| talon.len() < 128)? {
        let cards = &mut suits[card.suit() as usize];
        let index = Some(cards.talon.len()).filter(|&index| index < MOST_TALON)?;
        cards.talon.push(card.rank().number());
        cards.start.talon |= 1 << index;
        split.talon.push(Part { card: code(card), index: index as u8, height: 0 });
    }
    Some((split, suits))
}
