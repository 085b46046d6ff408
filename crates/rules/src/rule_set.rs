//! What differs between the games, as data.

use crate::{Card, Suit};

/// Which cards a card may lie on. Unless it says otherwise, they are of the next higher rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Which of the cards that build on one another count as one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joining {
    /// All of them.
    AsBuilt,
    /// Only those of one suit.
    InSuit,
    /// None: each card stands alone.
    Never,
}

/// What [`Move::Draw`](crate::Move::Draw) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Turns a card of the stock onto the waste or, on an empty stock, redeals.
    Turn,
    /// Deals a card of the stock onto every pile. No pile may be empty.
    DealRow,
    /// Moves each pile's buried card to its free end. There is no stock.
    Shift,
    /// The game has no such move, and no stock.
    Nothing,
}

/// How cards go home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foundations {
    /// Card by card, from ace to king.
    Rising,
    /// Card by card, in a game of two decks. Each suit has one foundation that rises from its ace
    /// and one that falls from its king, and cards may cross between them where they meet.
    RisingAndFalling,
    /// A run from king to ace goes by itself, and no card goes alone.
    WholeSuits,
}

/// The rules of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    /// The name in files, links and flags.
    pub name: &'static str,
    /// Decks in the pack. There are four foundations for each.
    pub decks: u8,
    /// The suits of one deck, in the order of the pack. A suit may stand in several places.
    pub suits: [Suit; 4],
    /// Piles on the table.
    pub piles: u8,
    /// Cards dealt to each pile.
    pub depth: u8,
    /// How many of those lie face down.
    pub face_down: u8,
    /// The piles that are dealt one more card, face down.
    pub deeper_piles: &'static [u8],
    /// What may lie on what.
    pub build: Build,
    /// What counts as a run.
    pub joining: Joining,
    /// Whether a card may move into an empty pile.
    pub fills_empty_piles: bool,
    /// Whether a run may move as one.
    pub groups: bool,
    /// How cards go home.
    pub foundations: Foundations,
    /// Whether each foundation starts with its first card: an ace, or a king if it falls.
    pub aces_home: bool,
    /// What a press on the stock does.
    pub draw: Draw,
    /// How often the waste may become the stock again, or the piles may be shifted.
    pub redeals: u8,
}

impl RuleSet {
    /// The classic game.
    pub const FORTY_THIEVES: RuleSet = RuleSet {
        name: "forty-thieves",
        decks: 2,
        suits: Suit::ALL,
        piles: 10,
        depth: 4,
        face_down: 0,
        deeper_piles: &[],
        build: Build::Suit,
        joining: Joining::AsBuilt,
        fills_empty_piles: true,
        groups: false,
        foundations: Foundations::Rising,
        aces_home: false,
        draw: Draw::Turn,
        redeals: 0,
    };

    /// Whether a search may ignore a move from one card that a run builds on to another, unless the
    /// card that it uncovers can go home.
    ///
    /// Where runs move together, a card can move with a run on it. Where the two cards also accept
    /// the same cards, swapping the run between them changes only which of them can go home. The
    /// swap can be reversed, so it can wait until just before one of them does.
    pub fn has_idle_swaps(&self) -> bool {
        match self.build {
            Build::Suit | Build::AlternateColours => self.groups,
            Build::OtherSuit | Build::AnySuit | Build::SuitEitherWay => false,
        }
    }

    /// How many cards the pack has.
    pub const fn cards(&self) -> usize {
        52 * self.decks as usize
    }

    /// Whether some cards are dealt to a stock.
    pub fn has_stock(&self) -> bool {
        match self.draw {
            Draw::Turn | Draw::DealRow => true,
            Draw::Shift | Draw::Nothing => false,
        }
    }

    /// Whether the stock is turned onto a waste.
    pub fn has_waste(&self) -> bool {
        match self.draw {
            Draw::Turn => true,
            Draw::DealRow | Draw::Shift | Draw::Nothing => false,
        }
    }

    /// Whether any card of a deal lies face down, in the stock or in a pile.
    pub fn hides_cards(&self) -> bool {
        self.has_stock() || self.most_face_down() > 0
    }

    /// How many cards a deal leaves in the stock.
    pub fn stock_as_dealt(&self) -> usize {
        let at_home = if self.aces_home { 4 * usize::from(self.decks) } else { 0 };
        self.cards() - at_home - usize::from(self.piles * self.depth) - self.deeper_piles.len()
    }

    /// In the piles.
    pub fn cards_dealt_face_down(&self) -> usize {
        usize::from(self.piles * self.face_down) + self.deeper_piles.len()
    }

    /// Whether cards go home only as whole suits.
    pub fn sends_suits_whole(&self) -> bool {
        match self.foundations {
            Foundations::WholeSuits => true,
            Foundations::Rising | Foundations::RisingAndFalling => false,
        }
    }

    /// Whether some foundations run from the king down. Only then may a move name a foundation.
    pub fn has_falling_foundations(&self) -> bool {
        match self.foundations {
            Foundations::RisingAndFalling => true,
            Foundations::Rising | Foundations::WholeSuits => false,
        }
    }

    /// The most cards that are dealt to one pile.
    pub(crate) fn most_dealt(&self) -> usize {
        usize::from(self.depth) + usize::from(!self.deeper_piles.is_empty())
    }

    /// The most cards that are dealt face down to one pile.
    pub fn most_face_down(&self) -> usize {
        usize::from(self.face_down) + usize::from(!self.deeper_piles.is_empty())
    }

    /// How often each card of a suit is in the pack, and so how many foundations the suit has.
    pub fn copies(&self, suit: Suit) -> usize {
        usize::from(self.decks) * self.suits.iter().filter(|&&other| other == suit).count()
    }

    /// Whether `card` may be put on `base` in a pile.
    pub fn builds(&self, card: Card, base: Card) -> bool {
        let (rank, base_rank) = (card.rank().number(), base.rank().number());
        let is_next_down = rank + 1 == base_rank;
        match self.build {
            Build::Suit => is_next_down && card.suit() == base.suit(),
            Build::AlternateColours => is_next_down && card.suit().is_red() != base.suit().is_red(),
            Build::OtherSuit => is_next_down && card.suit() != base.suit(),
            Build::AnySuit => is_next_down,
            Build::SuitEitherWay => {
                card.suit() == base.suit() && matches!(rank.abs_diff(base_rank), 1 | 12)
            }
        }
    }

    /// Whether `card`, lying on `base`, is of one run with it.
    pub fn joins(&self, card: Card, base: Card) -> bool {
        self.builds(card, base)
            && match self.joining {
                Joining::AsBuilt => true,
                Joining::InSuit => card.suit() == base.suit(),
                Joining::Never => false,
            }
    }
}
