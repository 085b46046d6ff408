//! The places on a table, in any game, and the cards in each.

use std::fmt;

use thieves_words::say;

use crate::{Card, Position, RuleSet, Suit};

/// Somewhere that cards lie. It prints as `stock`, `waste`, `1`… or `f1`…
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The cards that are yet to be turned.
    Stock,
    /// The cards that were turned and not played.
    Waste,
    /// A pile, counting from 0.
    Pile(u8),
    /// A foundation, counting all of them from 0.
    Foundation(u8),
}

impl Place {
    /// Its cards, from the buried one to the free one. Panics if the game has no such place.
    pub fn cards(self, position: &Position) -> Vec<Card> {
        match self {
            Place::Stock => position.stock().to_vec(),
            Place::Waste => position.waste().to_vec(),
            Place::Pile(pile) => position.pile(pile).to_vec(),
            Place::Foundation(index) => {
                let card = |height| position.rules.foundation_card(index, height);
                (0..position.height(index)).filter_map(card).collect()
            }
        }
    }

    /// How many of its cards lie face down.
    pub fn face_down(self, position: &Position) -> usize {
        match self {
            Place::Stock => position.stock().len(),
            Place::Pile(pile) => position.face_down(pile),
            Place::Waste | Place::Foundation(_) => 0,
        }
    }

    /// The only suit that it takes, if it takes only one.
    pub fn suit(self, rules: &RuleSet) -> Option<Suit> {
        match self {
            Place::Foundation(index) => Some(rules.foundation_suit(index)),
            Place::Stock | Place::Waste | Place::Pile(_) => None,
        }
    }

    /// "pile 2", "the waste", "a foundation"
    pub fn name(self) -> String {
        say!(place_name, place = self)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Place::Stock => f.write_str("stock"),
            Place::Waste => f.write_str("waste"),
            Place::Pile(pile) => write!(f, "{}", u16::from(pile) + 1),
            Place::Foundation(index) => write!(f, "f{}", u16::from(index) + 1),
        }
    }
}
