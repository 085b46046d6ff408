//! What differs between the games, as data.

use crate::{Card, Suit};

/// Which cards a card may lie on. Unless it says otherwise, they are of the next higher rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Build {
    /// Those of its own suit.
    Suit,
    /// Those of the other colour.
    AlternateColours,
    /// Those of any suit but its own.
    OtherSuit,
    /// Those of any suit.
    AnySuit,
    /// Those of its own suit that are one rank higher or lower. A king and an ace are neighbours.
    SuitEitherWay,
}

/// Games of one kind share their stock, foundations and table.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    FortyThieves,
    /// With the suits that stand in the four places of each deck.
    Spider([Suit; 4]),
    Castle,
    Crescent,
}

/// The rules of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RuleSet {
    /// The name in files, links and flags.
    pub name: &'static str,
    /// The name for people.
    pub title: &'static str,
    /// Decks in the pack. There are four foundations for each.
    pub decks: u8,
    /// Piles on the table.
    pub piles: u8,
    /// Cards dealt to each pile. In Spider, four piles get one more, face down.
    pub depth: u8,
    /// How many of those lie face down.
    pub face_down: u8,
    /// What may lie on what.
    pub build: Build,
    /// Whether a run may move as one.
    pub groups: bool,
    /// Whether the aces start on the foundations.
    pub aces_home: bool,
    /// How often the waste may become the stock again or, in Crescent, the piles may be shifted.
    pub redeals: u8,
    #[doc(hidden)]
    pub kind: Kind,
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
        kind: Kind::FortyThieves,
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
            Build::OtherSuit | Build::AnySuit | Build::SuitEitherWay => false,
        }
    }

    /// How many cards the pack has.
    #[doc(hidden)]
    pub const fn cards(&self) -> usize {
        52 * self.decks as usize
    }

    #[doc(hidden)]
    pub fn is_spider(&self) -> bool {
        matches!(self.kind, Kind::Spider(_))
    }

    /// Whether it has no stock, so that every card is in view from the start.
    #[doc(hidden)]
    pub fn is_open(&self) -> bool {
        matches!(self.kind, Kind::Castle | Kind::Crescent)
    }

    /// The suits of one deck, in the order of the pack.
    pub(crate) fn suits(&self) -> [Suit; 4] {
        if let Kind::Spider(suits) = self.kind { suits } else { Suit::ALL }
    }

    /// How often each card of a suit is in the pack, and so how many foundations the suit has.
    #[doc(hidden)]
    pub fn copies(&self, suit: Suit) -> usize {
        usize::from(self.decks) * self.suits().iter().filter(|&&other| other == suit).count()
    }

    /// Whether `card` may be put on `base` in a pile.
    pub fn builds(&self, card: Card, base: Card) -> bool {
        let step = (13 + base.rank().number() - card.rank().number()) % 13;
        let suits_fit = match self.build {
            Build::Suit => card.suit() == base.suit(),
            Build::AlternateColours => card.suit().is_red() != base.suit().is_red(),
            Build::OtherSuit => card.suit() != base.suit(),
            Build::AnySuit => true,
            Build::SuitEitherWay => return card.suit() == base.suit() && matches!(step, 1 | 12),
        };
        suits_fit && card.rank().number() + 1 == base.rank().number()
    }

    /// Whether `card`, lying on `base`, is of one run with it.
    #[doc(hidden)]
    pub fn joins(&self, card: Card, base: Card) -> bool {
        self.builds(card, base)
            && match self.kind {
                Kind::FortyThieves | Kind::Castle => true,
                Kind::Spider(_) => card.suit() == base.suit(),
                Kind::Crescent => false,
            }
    }
}
