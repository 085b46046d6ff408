//! A table as a list of slots.

use crate::{Place, RuleSet};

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
    /// Each a little further from the middle of the table, to the left.
    Left,
    /// The same, to the right.
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub place: Place,
    pub fan: Fan,
    /// The most cards that it can come to hold in a dealt game.
    pub capacity: usize,
}

impl Slot {
    pub(super) fn new(place: Place, fan: Fan, capacity: usize) -> Slot {
        Slot { place, fan, capacity }
    }

    /// A stock, columns and foundations.
    pub(super) fn of_columns(rules: &RuleSet, stock: usize, column: usize) -> Vec<Slot> {
        let pile = |pile| Slot::new(Place::Pile(pile), Fan::Down, column);
        let mut slots = vec![Slot::new(Place::Stock, Fan::Deck, stock)];
        slots.extend((0..rules.piles).map(pile).chain(Slot::foundations(rules)));
        slots
    }

    pub(super) fn foundations(rules: &RuleSet) -> impl Iterator<Item = Slot> + use<> {
        (0..4 * rules.decks).map(|index| Slot::new(Place::Foundation(index), Fan::Squared, 13))
    }
}
