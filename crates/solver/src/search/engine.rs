//! The interface through which searches take turns on one position.

use crate::search::game::Game;

/// How an engine's search ends.
pub enum Finding<Step> {
    /// These steps from the root win.
    Win(Vec<Step>),
    /// It has proved that there is no win.
    NoWin,
    /// It has run out of memory, and proved nothing.
    GaveUp,
}

/// A search that runs one node at a time, so that it can be paused and can share a budget.
pub trait Engine<G: Game> {
    /// Expands one state. `None` means that the search goes on.
    fn advance(&mut self, game: &mut G) -> Option<Finding<G::Step>>;
}
