//! How Forty Thieves is proved lost, and how much of a search's time goes to that.

use std::iter;

use thieves_rules::Position;

use super::board::Board;
use super::pruning::draws::{Edge, draw_and_play};
use super::pruning::relaxed;
use super::state::State;
use super::step::Step;
use crate::search::prover::{ProofGame, Prover};
use crate::search::schedule::SolverGame;

/// Up to so many nodes, the prover gets one turn in so many, since most wins come early.
const EARLY_PERIODS: [(u64, u64); 2] = [(100_000, 16), (1_000_000, 4)];
/// With a stock this small, proofs come as readily as wins, and the turns are shared equally.
const LATE_STOCK: usize = 32;

impl SolverGame for Board {
    type Prover = Prover<Board>;

    fn prover(&self, root: State, memory: usize) -> Prover<Board> {
        Prover::new(root, memory)
    }

    fn prover_period(position: &Position, nodes: u64) -> u64 {
        let early = EARLY_PERIODS.iter().find(|&&(until, _)| nodes < until);
        early.filter(|_| position.stock().len() > LATE_STOCK).map_or(2, |&(_, period)| period)
    }
}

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
