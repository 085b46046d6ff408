//! Which cards the foundations hold and take. They are numbered as they lie, from 0.

use crate::{Card, Position, Rank, RuleSet, Suit};

impl RuleSet {
    pub(crate) fn foundation_suit(&self, index: u8) -> Suit {
        self.suits[self.slot_of(index) / usize::from(self.decks)]
    }

    /// Whether a foundation runs from the king down.
    pub fn is_falling(&self, index: u8) -> bool {
        self.has_falling_foundations() && index >= 4
    }

    /// Where a position keeps a foundation's height.
    pub(crate) fn slot_of(&self, index: u8) -> usize {
        usize::from(if self.has_falling_foundations() { index % 4 * 2 + index / 4 } else { index })
    }

    /// The card that a foundation holds on top of so many others.
    pub(crate) fn foundation_card(&self, index: u8, height: u8) -> Option<Card> {
        let number = if self.is_falling(index) { 13u8.checked_sub(height)? } else { height + 1 };
        Some(Card::new(Rank::new(number)?, self.foundation_suit(index)))
    }
}

impl Position {
    /// How many cards lie on each foundation of a suit, from left to right.
    pub fn foundations(&self, suit: Suit) -> &[u8] {
        let before = self.rules.suits.iter().filter(|&&other| other < suit).count();
        &self.foundations[before * usize::from(self.rules.decks)..][..self.rules.copies(suit)]
    }

    /// The foundation that would take a card, counting all of them from the left. Where suits go
    /// home whole, none takes a card alone.
    pub fn foundation_for(&self, card: Card) -> Option<u8> {
        (0..4 * self.rules.decks).find(|&index| self.foundation_takes(index, card))
    }

    pub(crate) fn foundation_takes(&self, index: u8, card: Card) -> bool {
        !self.rules.sends_suits_whole()
            && self.rules.foundation_card(index, self.height(index)) == Some(card)
    }

    pub(crate) fn height(&self, index: u8) -> u8 {
        self.foundations[self.rules.slot_of(index)]
    }

    pub(crate) fn foundation_top(&self, index: u8) -> Option<Card> {
        self.rules.foundation_card(index, self.height(index).checked_sub(1)?)
    }

    pub(crate) fn height_mut(&mut self, index: u8) -> &mut u8 {
        &mut self.foundations[self.rules.slot_of(index)]
    }
}
