//! Moves, legal or not. Piles count from 0 here and from 1 in the notation.

use std::fmt;
use std::ops::Range;

/// Where a move takes its card from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The top of the waste.
    Waste,
    /// The free end of a pile, or [a foundation](Source::foundation).
    Pile(u8),
}

/// Where a move puts its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The leftmost foundation that fits.
    Home,
    /// The free end of a pile, or [a foundation that is named](Target::foundation).
    Pile(u8),
}

/// These enums can gain no variants, so eight numbers that no pile has stand for foundations.
const FOUNDATIONS: Range<u8> = 240..248;

/// The foundation that a pile's number stands for, if it stands for one.
pub(crate) fn named_foundation(pile: u8) -> Option<u8> {
    FOUNDATIONS.contains(&pile).then(|| pile - FOUNDATIONS.start)
}

impl Source {
    /// The top of one of Crescent's foundations, from 0 to 7. [`Place`](crate::Place) tells it from a pile.
    pub fn foundation(index: u8) -> Source {
        Source::Pile(FOUNDATIONS.start + index % 8)
    }
}

impl Target {
    /// One of Crescent's foundations, from 0 to 7. [`Action`](crate::Action) tells it from a pile.
    pub fn foundation(index: u8) -> Target {
        Target::Pile(FOUNDATIONS.start + index % 8)
    }
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turn a stock card or, on an empty stock, redeal. In Spider it deals a row, and in Crescent it
    /// shifts the piles.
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

fn write_pile(f: &mut fmt::Formatter<'_>, pile: u8) -> fmt::Result {
    match named_foundation(pile) {
        Some(index) => write!(f, "f{}", index + 1),
        None => write!(f, "{}", u16::from(pile) + 1),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move::Carry { from, to, count } = *self else {
            return f.write_str("s");
        };
        match from {
            Source::Waste => f.write_str("w")?,
            Source::Pile(pile) => write_pile(f, pile)?,
        }
        f.write_str("-")?;
        match to {
            Target::Home => f.write_str("f")?,
            Target::Pile(pile) => write_pile(f, pile)?,
        }
        if count != 1 {
            write!(f, "x{count}")?;
        }
        Ok(())
    }
}
