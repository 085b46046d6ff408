//! What every search needs from a game.
//!
//! Searches work on *states* and *steps*, which are packed for speed. *Positions* and *moves* are
//! those of the plain rules, and one step may stand for several moves.
//!
//! Mark whatever runs once for each state `#[inline(always)]`, here and in the other traits: only
//! inlined code gains from [`simd::dispatch`](thieves_net::simd::dispatch).

/// A game in packed form. A value holds what all the states of one search share.
pub trait Game: Sized {
    /// A packed position.
    type State: Copy;
    /// A packed move. Memory is budgeted for steps of up to four bytes.
    type Step: Copy + PartialEq;

    /// The size of a state, as one figure for all targets, so that a memory cap ends a search at
    /// the same node on each.
    const STATE_BYTES: usize;

    fn is_won(state: &Self::State) -> bool;

    /// A fast hash. A collision only drops a state from a search that proves nothing.
    fn hash(state: &Self::State) -> u64;

    /// The state after a legal step, and after any moves that the game then makes automatically.
    fn after(&mut self, state: &Self::State, step: Self::Step) -> Self::State;

    /// How many of a step's moves are detours: moves beyond those that every win must make.
    fn detours(&self, state: &Self::State, step: Self::Step) -> u16;

    /// Whether the shared tables have run out of room. If so, no more states may be expanded.
    fn is_full(&self) -> bool;
}

/// A position, ready to search.
pub struct Packed<G: Game> {
    pub game: G,
    /// The position after its automatic moves.
    pub root: G::State,
    /// The bytes that are left for the search, after the game's own tables.
    pub memory: usize,
}

/// Translates between a packed game and its plain rules.
pub trait Packing: Game {
    type Position: Clone + Eq;
    type Move: Copy;
    /// What the searches are handed beside a position, such as a network and settings.
    type Setup: Clone;

    /// `None` for a position too large to pack. The same arguments must give the same root.
    fn pack(position: &Self::Position, setup: &Self::Setup, memory: usize) -> Option<Packed<Self>>;

    /// The moves for a series of steps from the root, automatic ones included. `start` is the
    /// position that was packed.
    fn unpack(&mut self, start: &Self::Position, steps: &[Self::Step]) -> Vec<Self::Move>;

    /// Makes a move by the plain rules, and panics if it is illegal.
    fn play(position: &mut Self::Position, made: Self::Move);

    /// Whether a line is legal and wins, by the plain rules.
    fn wins(position: &Self::Position, line: &[Self::Move]) -> bool;
}
