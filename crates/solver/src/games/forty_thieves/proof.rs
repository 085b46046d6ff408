//! How the depth-first prover searches Forty Thieves.

use std::iter;

use super::board::Board;
use super::pruning::draws::{Edge, draw_and_play};
use super::pruning::relaxed;
use super::state::State;
use super::step::Step;
use crate::search::prover::ProofGame;

impl ProofGame for Board {
    type Edge = Edge;

    const MOST_SUCCESSORS: usize = 4096;

    /// The piles' hashes are summed, since their order makes no difference to any move.
    #[inline(always)]
    fn proof_key(&self, state: &State) -> u128 {
        let half = |salt: u64| u128::from(state.talon_hash(salt << 32));
        self.add_pile_hashes(half(1) | half(2) << 64, state)
    }

    #[inline(always)]
    fn is_hopeless(&self, state: &State) -> bool {
        relaxed::is_hopeless(self, state)
    }

    fn successors(&mut self, state: &State, steps: &mut Vec<Step>, found: &mut Vec<(State, Edge)>) {
        self.steps(state, false, steps);
        let edge = |step| Edge { draws: 0, step: Some(step) };
        found.extend(
            steps.iter().map(|&step| (self.after_with_safe_cards(state, step), edge(step))),
        );
        draw_and_play(self, state, steps, found);
    }

    fn steps_of(edge: Edge) -> impl Iterator<Item = Step> {
        iter::repeat_n(Step::DRAW, edge.draws.into()).chain(edge.step)
    }
}
