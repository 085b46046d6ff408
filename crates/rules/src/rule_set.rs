//! What differs between Forty Thieves and its relatives, as data.

use crate::{Card, Suit};

/// Which cards of the next higher rank a card may lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Build {
    /// Those of its own suit.
    Suit,
    /// Those of the other colour.
    AlternateColours,
    /// Those of any suit but its own.
    OtherSuit,
}

/// The rules of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RuleSet {
    /// The name in files, links and flags.
    pub name: &'static str,
    /// The name for people.
    pub title: &'static str,
    /// Decks in the pack, and so foundations for each suit.
    pub decks: u8,
    /// Piles on the table.
    pub piles: u8,
    /// Cards dealt to each pile.
    pub depth: u8,
    /// How many of those lie face down.
    pub face_down: u8,
    /// What may lie on what.
    pub build: Build,
    /// Whether a run may move as one.
    pub groups: bool,
    /// Whether the aces start on the foundations.
    pub aces_home: bool,
    /// How often the waste may become the stock again.
    pub redeals: u8,
}

impl RuleSet {
    /// The classic game.
    pub const FORTY_THIEVES: RuleSet = RuleSet {
        name: "forty-thieves",
        title: "Forty Thieves",
        decks: 2,
        piles: 10,
        depth: 4,
        face_down: 0,
        build: Build::Suit,
        groups: false,
        aces_home: false,
        redeals: 0,
    };

    /// Whether a search may ignore a move from one card that a run builds on to another, unless the
    /// card that it uncovers can go home.
    ///
    /// Where runs move together, a card can move with a run on it. Where the two cards also accept
    /// the same cards, swapping the run between them changes only which of them can go home. The
    /// swap can be reversed, so it can wait until just before one of them does.
    #[doc(hidden)]
    pub fn has_idle_swaps(&self) -> bool {
        match self.build {
            Build::Suit | Build::AlternateColours => self.groups,
            Build::OtherSuit => false,
        }
    }

    /// How many cards the pack has.
    #[doc(hidden)]
    pub const fn cards(&self) -> usize {
        52 * self.decks as usize
    }

    pub(crate) fn foundation_suit(&self, index: u8) -> Suit {
        Suit::ALL[usize::from(index / self.decks)]
    }

    /// Whether `card` may be put on `base` in a pile.
    pub fn builds(&self, card: Card, base: Card) -> bool {
        let suits_fit = match self.build {
            Build::Suit => card.suit() == base.suit(),
            Build::AlternateColours => card.suit().is_red() != base.suit().is_red(),
            Build::OtherSuit => card.suit() != base.suit(),
        };
        suits_fit && card.rank().number() + 1 == base.rank().number()
    }
}
