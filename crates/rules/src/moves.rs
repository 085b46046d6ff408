//! Moves, legal or not. Piles count from 0 here and from 1 in the notation.

use std::fmt;

use crate::Place;

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Press the stock. [`RuleSet::draw`](crate::RuleSet::draw) says what that does.
    Draw,
    /// Carry cards across the table.
    Carry {
        /// Where they come from.
        from: Place,
        /// Where they go. `None` is home, to the leftmost foundation that fits.
        to: Option<Place>,
        /// How many: above 1 only in games that move groups.
        count: u8,
    },
}

impl Move {
    /// The move of one card to a place.
    pub fn single(from: Place, to: Place) -> Move {
        Move::Carry { from, to: Some(to), count: 1 }
    }

    /// The move of one card to the leftmost foundation that fits.
    pub fn home(from: Place) -> Move {
        Move::Carry { from, to: None, count: 1 }
    }

    /// The move of some cards from one pile to another.
    pub fn between_piles(from: u8, to: u8, count: u8) -> Move {
        Move::Carry { from: Place::Pile(from), to: Some(Place::Pile(to)), count }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move::Carry { from, to, count } = *self else {
            return f.write_str("s");
        };
        match from {
            Place::Waste => f.write_str("w-")?,
            _ => write!(f, "{from}-")?,
        }
        match to {
            None => f.write_str("f")?,
            Some(place) => write!(f, "{place}")?,
        }
        if count != 1 {
            write!(f, "x{count}")?;
        }
        Ok(())
    }
}
