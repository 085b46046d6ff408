//! How good a state is.

pub use thieves_net::{LOGIT, Score};

use crate::search::game::Game;

#[derive(Clone, Copy)]
pub struct Value {
    /// The estimated odds of winning.
    pub odds: Score,
    /// A bonus for visible progress. The odds are the same before a good move as after it, so on
    /// their own they give a search no reason to make it.
    pub progress: Score,
}

/// Values states incrementally, from what a step changes.
pub trait Evaluator<G: Game> {
    /// The part of a state's evaluation that its children reuse.
    type Base;

    fn base(&mut self, game: &G, state: &G::State) -> Self::Base;

    /// Values a state, given its parent (or itself) and the base of that.
    fn value(&mut self, game: &G, state: &G::State, parent: &G::State, base: &Self::Base) -> Value;
}

/// A game with an evaluation of its own.
pub trait Evaluated: Game {
    type Evaluator: Evaluator<Self>;
    type Careful: Evaluator<Self>;

    /// An evaluator for the states of this one search, which it may cache.
    fn evaluator(&self) -> Self::Evaluator;

    /// A slower and better one, if the game has one, for the hints and for long searches.
    fn careful_evaluator(&self) -> Option<Self::Careful>;
}
