//! Where every card lies.

use crate::{Card, Hidden, Place, RuleSet};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pile {
    pub cards: Vec<Card>,
    /// Always fewer than the cards, unless the pile is empty.
    pub face_down: u8,
}

/// A whole pack laid out under a rule set. It comes from a deal or from checked text, so every
/// card is there exactly once for each deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: RuleSet,
    /// Cards on each foundation, suit after suit. Within a suit they never rise, except that
    /// a rising foundation always comes before a falling one.
    pub(crate) foundations: Vec<u8>,
    pub(crate) piles: Vec<Pile>,
    pub(crate) waste: Vec<Card>,
    pub(crate) stock: Vec<Card>,
    pub(crate) redeals: u8,
    /// Where stand-ins lie: pile by pile, and then in the stock.
    pub(crate) unknown: Vec<Hidden>,
}

impl Position {
    /// The rules in force.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// A pile's cards, from the buried one to the free one. Panics if there is no such pile.
    pub fn pile(&self, pile: u8) -> &[Card] {
        &self.piles[usize::from(pile)].cards
    }

    /// How many of a pile's cards lie face down. Panics if there is no such pile.
    pub fn face_down(&self, pile: u8) -> usize {
        usize::from(self.piles[usize::from(pile)].face_down)
    }

    /// The waste, from the buried card to the free one.
    pub fn waste(&self) -> &[Card] {
        &self.waste
    }

    /// The stock, with the next card last.
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// How many redeals are left.
    pub fn redeals(&self) -> u8 {
        self.redeals
    }

    /// How many cards are at home.
    pub fn cards_home(&self) -> usize {
        self.foundations.iter().map(|&height| usize::from(height)).sum()
    }

    /// How many piles are empty.
    pub fn empty_piles(&self) -> usize {
        self.piles.iter().filter(|pile| pile.cards.is_empty()).count()
    }

    pub(crate) fn cards_in_piles(&self) -> usize {
        self.piles.iter().map(|pile| pile.cards.len()).sum()
    }

    /// How many of the cards that a deal lays face down in the piles are no longer so.
    pub fn cards_turned(&self) -> usize {
        let backs: usize = (0..self.rules.piles).map(|pile| self.face_down(pile)).sum();
        self.rules.cards_dealt_face_down().saturating_sub(backs)
    }

    /// Whether every card is at home.
    pub fn is_won(&self) -> bool {
        self.cards_home() == self.rules.cards()
    }

    /// Every free card with its place, the waste's first.
    pub fn free_cards(&self) -> impl Iterator<Item = (Place, Card)> {
        let piles = (0..self.rules.piles).map(|pile| (Place::Pile(pile), self.pile(pile)));
        [(Place::Waste, self.waste())]
            .into_iter()
            .chain(piles)
            .filter_map(|(place, cards)| Some((place, *cards.last()?)))
    }

    /// How many face-up cards at a pile's free end lie as one run.
    pub fn run_length(&self, pile: u8) -> usize {
        let face_up = &self.pile(pile)[self.face_down(pile)..];
        let links = face_up.windows(2).rev().take_while(|pair| self.rules.joins(pair[1], pair[0]));
        links.count() + usize::from(!face_up.is_empty())
    }
}
