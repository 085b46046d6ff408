//! What differs between Forty Thieves and its relatives, as data.

use crate::Card;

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

const CLASSIC: RuleSet = RuleSet::FORTY_THIEVES;
const STREETS: RuleSet =
    RuleSet { name: "streets", title: "Streets", build: Build::AlternateColours, ..CLASSIC };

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

    /// The games that can be asked for by name, the classic one first.
    pub const ALL: &[RuleSet] = &[
        CLASSIC,
        RuleSet { name: "josephine", title: "Josephine", groups: true, ..CLASSIC },
        RuleSet { name: "limited", title: "Limited", piles: 12, depth: 3, ..CLASSIC },
        RuleSet { name: "lucas", title: "Lucas", piles: 13, depth: 3, aces_home: true, ..CLASSIC },
        RuleSet { name: "san-juan-hill", title: "San Juan Hill", aces_home: true, ..CLASSIC },
        RuleSet {
            name: "forty-and-eight",
            title: "Forty and Eight",
            piles: 8,
            redeals: 1,
            ..CLASSIC
        },
        RuleSet {
            name: "sixty-thieves",
            title: "Sixty Thieves",
            decks: 3,
            piles: 12,
            depth: 5,
            ..CLASSIC
        },
        STREETS,
        RuleSet { name: "maria", title: "Maria", piles: 9, ..STREETS },
        RuleSet { name: "number-ten", title: "Number Ten", groups: true, face_down: 2, ..STREETS },
        RuleSet {
            name: "rank-and-file",
            title: "Rank and File",
            groups: true,
            face_down: 3,
            ..STREETS
        },
        RuleSet {
            name: "indian",
            title: "Indian",
            depth: 3,
            face_down: 1,
            build: Build::OtherSuit,
            ..CLASSIC
        },
    ];

    /// Whether a search may ignore a move from one card that a run builds on to another, unless the
    /// card that it uncovers can go home.
    ///
    /// Where runs move together, both cards can move whatever lies on them. Where they also take
    /// the same cards, the move leaves every other move as possible as it was, bar sending one of
    /// the two home. It can be taken back, so it can wait until just before that.
    #[doc(hidden)]
    pub fn has_idle_swaps(&self) -> bool {
        self.groups && self.build != Build::OtherSuit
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
