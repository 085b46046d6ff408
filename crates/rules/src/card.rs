//! Ranks, suits and cards.

use std::fmt;

use thieves_words::say;

/// A suit, in the order of the pack and of the foundations.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    /// Every suit, in order.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];

    /// One of `CSHD`.
    pub fn letter(self) -> char {
        ['C', 'S', 'H', 'D'][self as usize]
    }

    /// The plural name in English, such as "hearts".
    pub fn name(self) -> &'static str {
        ["clubs", "spades", "hearts", "diamonds"][self as usize]
    }

    pub(crate) fn is_red(self) -> bool {
        matches!(self, Suit::Hearts | Suit::Diamonds)
    }
}

/// A rank from ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Rank = Rank(1);
    /// The highest rank.
    pub const KING: Rank = Rank(13);

    /// The rank with this number, if it is from 1 to 13.
    pub fn new(number: u8) -> Option<Rank> {
        (1..=13).contains(&number).then_some(Rank(number))
    }

    /// Every rank, from the ace up.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + Clone {
        (1..=13).map(Rank)
    }

    /// 1 for an ace, up to 13 for a king.
    pub fn number(self) -> u8 {
        self.0
    }

    /// One of `A23456789TJQK`.
    pub fn letter(self) -> char {
        char::from(b"A23456789TJQK"[usize::from(self.0 - 1)])
    }

    /// The singular name in English, such as "queen".
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] = [
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king",
        ];
        NAMES[usize::from(self.0 - 1)]
    }
}

/// A card. Twins from different decks are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub fn new(rank: Rank, suit: Suit) -> Card {
        Card(suit as u8 * 13 + rank.0 - 1)
    }

    /// One deck, suit after suit, each from ace to king.
    pub fn deck() -> impl Iterator<Item = Card> + Clone {
        (0..52).map(Card)
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        Rank(self.0 % 13 + 1)
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 13)]
    }

    /// The name in words, such as "ten of hearts".
    pub fn name(self) -> String {
        say!(card_name, card = self)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
