//! Values states with a small network that is applied to each suit.

use super::board::Board;
use super::deep_evaluator::DeepEvaluator;
use super::state::State;
use super::sums::{SuitSums, Sums};
use super::weights::{deep_network, network};
use super::{features, progress};
use crate::search::deep_network::DeepNetwork;
use crate::search::evaluation::{Evaluated, Evaluator, Value};
use crate::search::network::{Network, UNITS};

/// Values the states of one board.
pub struct SuitEvaluator<'a> {
    network: &'a Network,
    sums: SuitSums<'a, UNITS>,
}

impl Evaluated for Board {
    type Evaluator = SuitEvaluator<'static>;
    type Careful = DeepEvaluator<'static>;

    fn evaluator(&self) -> Self::Evaluator {
        SuitEvaluator::new(network(self.tuning.weights))
    }

    fn careful_evaluator(&self) -> Option<Self::Careful> {
        self.deep_network().map(DeepEvaluator::new)
    }
}

impl Board {
    /// It knows two decks. With more piles than it learned on, it plays no better and takes longer.
    pub fn deep_network(&self) -> Option<&'static DeepNetwork> {
        deep_network(self.tuning.weights)
            .filter(|_| self.rules.decks == 2 && self.rules.piles <= 10)
    }
}

impl<'a> SuitEvaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        SuitEvaluator { network, sums: SuitSums::new(&network.rows, false) }
    }
}

impl Evaluator<Board> for SuitEvaluator<'_> {
    type Base = Sums<UNITS>;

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
            odds: self.network.odds(&sums, features::of_empty_piles(empty_piles)),
            progress: sums.progress + progress::of_empty_piles(empty_piles),
        }
    }
}
