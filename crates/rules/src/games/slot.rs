//! A table as a list of slots.

use crate::Place;

/// How a slot's cards lie on one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    /// Squared up and face down, with a thickness that shows how many there are.
    Deck,
    /// Squared up, so that only the top card shows.
    Squared,
    /// Each a little below the last.
    Down,
    /// Each a little to the right of the last, wrapping into rows.
    Across,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub place: Place,
    pub fan: Fan,
    /// The most cards that it can come to hold in a dealt game.
    pub capacity: usize,
}
