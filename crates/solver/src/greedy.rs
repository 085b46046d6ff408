//! Quick play of one deal by the network's first choice, a turn at a time. Training is made of it.
//!
//! A *turn* runs up to the next hidden card or, where none is left, to a move that cannot be taken
//! back. Play can go on from any state that it has met, so two choices can meet the same cards.

use thieves_net::Score;

/// A state that one [`Greedy`] has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateId(pub(crate) usize);

impl StateId {
    /// Where play begins.
    pub const START: StateId = StateId(0);
}

/// The best turn that a search found.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// Where it ends, with the next card still unseen.
    pub stop: StateId,
    /// A state on the way there, if it has more than one step.
    pub midway: Option<StateId>,
    /// The network's odds at the stop.
    pub odds: Score,
    /// Whether the stop is a win.
    pub is_won: bool,
    /// Equal for turns that stop in the same position.
    pub hash: u64,
}

/// How a [`Greedy`] plays.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The states that it expands for a turn, or more where a turn is hard to find.
    pub lookahead: usize,
    /// Whether it goes by the game's deep network, if that has one.
    pub is_deep: bool,
    /// Whether it sees face-down cards, in a game whose network can be told of them.
    pub sees_face_down: bool,
}

/// One deal of any game. [`Setup::greedy`](crate::Setup::greedy) makes one.
pub trait Greedy {
    /// `None` where the game is lost.
    fn turn(&mut self, from: StateId) -> Option<Turn>;

    /// Up to two other stops that scored nearly as well as the last turn's.
    fn rivals(&mut self, seed: u64) -> Vec<StateId>;

    /// Where the next turn begins, after a stop and whatever is then revealed.
    fn reveal(&mut self, stop: StateId) -> StateId;

    /// Rough odds after the card that follows a stop, and after an even sample of the cards that might
    /// have. `None` where nothing unknown follows.
    fn glances(&mut self, stop: StateId, seed: u64) -> Option<(Score, Vec<Score>)>;

    /// The same cards with one more empty pile, if the game's searches can play so.
    fn with_spare_pile(&mut self, state: StateId) -> Option<StateId>;

    /// Calls `emit` with a part and a row for each of a state's features.
    fn features(&mut self, state: StateId, emit: &mut dyn FnMut(usize, usize));

    /// How near a lost game came to a win, from 0 to 1.
    fn nearness(&self, state: StateId) -> f32;
}
