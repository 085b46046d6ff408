//! What the beam needs from a game.

use crate::search::evaluation::Evaluated;
use crate::search::novelty::NoveltyGame;

/// How the beam came to the state that it is expanding.
pub struct Arrival<'a, G: Evaluated> {
    /// The parent and the step from it, or `None` at the root.
    pub from: Option<(&'a G::State, G::Step)>,
    /// Whether it scores higher than each of its ancestors since the peak was last reset.
    pub is_peak: bool,
}

/// A game that the beam can search. The beam proves nothing, so these rules may lose wins.
pub trait BeamGame: Evaluated + NoveltyGame {
    /// Adds the steps that are worth trying to an empty list.
    fn beam_steps(&self, state: &Self::State, arrival: Arrival<Self>, steps: &mut Vec<Self::Step>);

    /// Whether a step leads to the next level. Such a step must be one that cannot be taken back.
    fn ends_level(state: &Self::State, step: Self::Step) -> bool;

    /// Whether a step changes so much that scores from before it no longer count towards
    /// [`Arrival::is_peak`].
    fn resets_peak(state: &Self::State, step: Self::Step, child: &Self::State) -> bool;

    /// Whether a state's level needs twice the usual number of expansions.
    fn needs_double_width(state: &Self::State) -> bool;

    /// An upper bound on the levels from the root to the end, counting those of double width twice.
    fn most_levels(root: &Self::State) -> usize;

    /// States with the same key get the same noise, so that noise favours whole lines of play.
    fn noise_key(state: &Self::State) -> u64;
}
