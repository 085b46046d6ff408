//! Values states with the deep network.

use thieves_net::{DEEP_UNITS, DeepNetwork};

use super::board::Board;
use super::neighbours::Places;
use super::piles::PileId;
use super::state::State;
use super::sums::{SuitSums, Sums};
use super::{features, progress};
use crate::search::evaluation::{Evaluator, Value};

/// Values the states of one board.
pub struct DeepEvaluator {
    network: DeepNetwork,
    sums: SuitSums<DEEP_UNITS>,
    /// By pile id.
    piles: Vec<Places>,
    /// The last base's places, and their rows' sums. The next base is seldom far from it.
    last: (Places, Sums<DEEP_UNITS>),
    /// The last base's talon and its places.
    talon: ((u128, u8, u64), Places),
}

pub struct DeepBase {
    sums: Sums<DEEP_UNITS>,
    places: Places,
    of_talon: Places,
}

impl DeepEvaluator {
    pub fn new(network: DeepNetwork) -> Self {
        let mut sums = Sums::ZERO;
        Places::ALL_HOME.features(|suit, row| sums.add_row(suit, &network.rows[row]));
        DeepEvaluator {
            sums: SuitSums::new(network.rows.clone(), true),
            network,
            piles: Vec::new(),
            last: (Places::ALL_HOME, sums),
            talon: ((0, 0, 0), Places::ALL_HOME),
        }
    }

    #[inline(always)]
    fn cache_new_piles(&mut self, board: &Board) {
        while self.piles.len() < board.pile_table.len() {
            self.piles.push(Places::of_pile(&board.pile_table, self.piles.len() as PileId));
        }
    }
}

#[inline(always)]
fn update(network: &DeepNetwork, sums: &mut Sums<DEEP_UNITS>, old: &Places, new: &Places) {
    new.changed_features(
        old,
        #[inline(always)]
        |suit, old, new| sums.replace_row(suit, &network.rows[old], &network.rows[new]),
    );
}

impl Evaluator<Board> for DeepEvaluator {
    type Base = DeepBase;

    #[inline(always)]
    fn base(&mut self, board: &Board, state: &State) -> DeepBase {
        self.cache_new_piles(board);
        let talon = (state.talon, state.cursor, board.talon_version);
        if self.talon.0 != talon {
            self.talon = (talon, Places::of_talon(board, state));
        }
        let mut places = self.talon.1;
        for &pile in board.piles(state) {
            places.replace(&Places::ALL_HOME, &self.piles[usize::from(pile)]);
        }
        update(&self.network, &mut self.last.1, &self.last.0, &places);
        self.last.0 = places;
        let mut sums = self.sums.of_table(board, state);
        sums.add(&self.last.1);
        DeepBase { sums, places, of_talon: self.talon.1 }
    }

    #[inline(always)]
    fn value(&mut self, board: &Board, state: &State, parent: &State, base: &DeepBase) -> Value {
        self.cache_new_piles(board);
        let (mut sums, mut places) = (base.sums, base.places);
        self.sums.complete(board, state, parent, &mut sums);
        for pile in state.changed_piles(parent) {
            let (old, new) = (usize::from(parent.piles[pile]), usize::from(state.piles[pile]));
            places.replace(&self.piles[old], &self.piles[new]);
        }
        if (state.talon, state.cursor) != (parent.talon, parent.cursor) {
            places.replace(&base.of_talon, &Places::of_talon(board, state));
        }
        update(&self.network, &mut sums, &base.places, &places);
        let empty_piles = board.empty_piles(state);
        Value {
            odds: self
                .network
                .odds(&sums.units, &self.network.rows[features::of_empty_piles(empty_piles)]),
            progress: sums.progress + progress::of_empty_piles(empty_piles),
        }
    }
}
