//! Moves, legal or not. Piles count from 0 here and from 1 in the notation.

use std::fmt;

/// Where a move takes its card from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The top of the waste.
    Waste,
    /// The free end of a pile.
    Pile(u8),
}

/// Where a move puts its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The leftmost foundation that fits.
    Home,
    /// The free end of a pile.
    Pile(u8),
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turn a stock card or, on an empty stock, redeal.
    Draw,
    /// Carry cards across the table.
    Carry {
        /// Where they come from.
        from: Source,
        /// Where they go.
        to: Target,
        /// How many: above 1 only in games that move groups.
        count: u8,
    },
}

impl Move {
    /// The move of one card.
    pub fn single(from: Source, to: Target) -> Move {
        Move::Carry { from, to, count: 1 }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move::Carry { from, to, count } = *self else {
            return f.write_str("s");
        };
        match from {
            Source::Waste => f.write_str("w")?,
            Source::Pile(pile) => write!(f, "{}", u16::from(pile) + 1)?,
        }
        match to {
            Target::Home => f.write_str("-f")?,
            Target::Pile(pile) => write!(f, "-{}", u16::from(pile) + 1)?,
        }
        if count != 1 {
            write!(f, "x{count}")?;
        }
        Ok(())
    }
}
