//! Values states with the shallow network, which is applied to each suit.

use thieves_net::{Network, SHALLOW_UNITS};

use super::board::Board;
use super::deep_evaluator::DeepEvaluator;
use super::state::State;
use super::sums::{SuitSums, Sums};
use super::{features, progress};
use crate::search::evaluation::{Evaluated, Evaluator, Value};

/// Values the states of one board.
pub struct SuitEvaluator {
    network: Network,
    sums: SuitSums<SHALLOW_UNITS>,
}

impl Evaluated for Board {
    type Evaluator = SuitEvaluator;
    type Careful = DeepEvaluator;

    fn evaluator(&self) -> SuitEvaluator {
        let network = self.setup.network.clone();
        SuitEvaluator { sums: SuitSums::new(network.rows.clone(), false), network }
    }

    fn careful_evaluator(&self) -> Option<DeepEvaluator> {
        self.setup.deep_network.clone().map(DeepEvaluator::new)
    }
}

impl Evaluator<Board> for SuitEvaluator {
    type Base = Sums<SHALLOW_UNITS>;

    #[inline(always)]
    fn base(&mut self, board: &Board, state: &State) -> Self::Base {
        self.sums.of_table(board, state)
    }

    #[inline(always)]
    fn value(&mut self, board: &Board, state: &State, parent: &State, base: &Self::Base) -> Value {
        let mut sums = *base;
        self.sums.complete(board, state, parent, &mut sums);
        let empty_piles = board.empty_piles(state);
        Value {
            odds: self
                .network
                .odds(&sums.units, &self.network.rows[features::of_empty_piles(empty_piles)]),
            progress: sums.progress + progress::of_empty_piles(empty_piles),
        }
    }
}
