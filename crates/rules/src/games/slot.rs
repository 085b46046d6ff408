//! A table as a list of slots.

use crate::{Place, RuleSet};

/// How a game's slots lie where there is room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// In bands across the table: the foundations, the piles, and the stock with its waste.
    #[default]
    Bands,
    /// As one row of piles that may grow very tall, with the stock and foundations kept small.
    Ladder,
    /// As two wings of piles, with the foundations between them.
    Wings,
    /// As an arc of piles around the foundations.
    Arc,
}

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

/// A place as the table shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Which place it is.
    pub place: Place,
    /// How its cards lie.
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
