//! Values states with a network that is applied to each suit.

use super::board::Board;
use super::cards::{BLANK, EVERY_CARD, bits, only};
use super::piles::PileId;
use super::state::{MOST_PILES, State};
use super::weights::{has_relative_features, network};
use super::{features, progress};
use crate::search::evaluation::{Evaluated, Evaluator, Value};
use crate::search::hash::GOLDEN;
use crate::search::network::{Accumulator, Network};

type Sums = Accumulator<4>;

const CACHED_TALONS: usize = 1024;

/// Values the states of one board. It caches the sums of every pile and of recent talons.
pub struct SuitEvaluator<'a> {
    network: &'a Network,
    /// By pile id.
    piles: Vec<Sums>,
    /// Keyed by the waste, the stock and the pass.
    talons: Vec<((u128, u128, u64), Sums)>,
    /// Keyed by the stock and the pass. A search alternates between two: before a draw, and after.
    stocks: [((u128, u64), Sums); 2],
}

impl Evaluated for Board {
    type Evaluator = SuitEvaluator<'static>;

    fn evaluator(&self) -> Self::Evaluator {
        SuitEvaluator::new(network(self.tuning.weights))
    }
}

impl<'a> SuitEvaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        SuitEvaluator {
            network,
            piles: Vec::new(),
            talons: vec![((u128::MAX, 0, 0), Sums::ZERO); CACHED_TALONS],
            stocks: [((u128::MAX, 0), Sums::ZERO); 2],
        }
    }

    #[inline(always)]
    fn cache_new_piles(&mut self, board: &Board) {
        while self.piles.len() < board.pile_table.len() {
            let pile = self.piles.len() as PileId;
            let mut sums = Sums::ZERO;
            // A lone card's id is its code, and some codes are no card.
            let blank = if board.rules.face_down > 0 { only(BLANK) } else { 0 };
            if (EVERY_CARD | blank) & only(board.pile_table[pile].top) != 0 {
                sums.progress = progress::of_pile(&board.pile_table, pile);
                features::of_pile(board, pile, |suit, row| {
                    sums.add_row(suit, &self.network.rows[row])
                });
            }
            self.piles.push(sums);
        }
    }

    #[inline(always)]
    fn talon(&mut self, board: &Board, state: &State) -> &Sums {
        let (waste, stock, rows) = (state.waste(), state.stock(), &self.network.rows);
        // The same masks have other features once the talon is reordered, or a redeal is used.
        let pass = board.talon_version << 8 | u64::from(state.redeals);
        let folded = (waste as u64 ^ (waste >> 64) as u64).wrapping_mul(GOLDEN);
        let cached = &mut self.talons[(folded >> 48) as usize % CACHED_TALONS];
        if cached.0 != (waste, stock, pass) {
            let of_stock = &mut self.stocks[usize::from(state.cursor % 2)];
            if of_stock.0 != (stock, pass) {
                *of_stock = ((stock, pass), Sums::ZERO);
                features::of_stock(
                    board,
                    state,
                    #[inline(always)]
                    |suit, row| of_stock.1.add_row(suit, &rows[row]),
                );
            }
            *cached = ((waste, stock, pass), of_stock.1);
            let blockers = features::of_waste(
                board,
                state,
                #[inline(always)]
                |suit, row| cached.1.add_row(suit, &rows[row]),
            );
            if has_relative_features(board.tuning.weights) {
                features::of_relative(board, state, |suit, row| cached.1.add_row(suit, &rows[row]));
            }
            cached.1.progress = progress::of_waste(waste.count_ones() as usize, blockers);
        }
        &cached.1
    }
}

impl Evaluator<Board> for SuitEvaluator<'_> {
    /// The sums of the piles and the foundations.
    type Base = Sums;

    #[inline(always)]
    fn base(&mut self, board: &Board, state: &State) -> Sums {
        self.cache_new_piles(board);
        let mut sums = Sums::ZERO;
        board.piles(state).iter().for_each(|&pile| sums.add(&self.piles[usize::from(pile)]));
        for suit in 0..4 {
            for (nth, &top) in board.homes(state, suit).iter().enumerate() {
                sums.add_row(suit, &self.network.rows[features::of_foundation(nth, top)]);
            }
        }
        sums
    }

    #[inline(always)]
    fn value(&mut self, board: &Board, state: &State, parent: &State, base: &Sums) -> Value {
        self.cache_new_piles(board);
        let mut sums = *base;
        let changed = (0..MOST_PILES).fold(0u16, |set, pile| {
            set | u16::from(state.piles[pile] != parent.piles[pile]) << pile
        });
        for pile in bits(changed.into()) {
            sums.replace(
                &self.piles[usize::from(parent.piles[pile])],
                &self.piles[usize::from(state.piles[pile])],
            );
        }
        sums.add(self.talon(board, state));
        let rows = &self.network.rows;
        if state.homes != parent.homes {
            for suit in (0..4).filter(|&suit| state.homes[suit] != parent.homes[suit]) {
                for (nth, (&old, &new)) in
                    board.homes(parent, suit).iter().zip(&state.homes[suit]).enumerate()
                {
                    let old = &rows[features::of_foundation(nth, old)];
                    sums.replace_row(suit, old, &rows[features::of_foundation(nth, new)]);
                }
            }
        }
        let empty_piles = board.empty_piles(state);
        Value {
            odds: self.network.odds(&sums, features::of_empty_piles(empty_piles)),
            progress: sums.progress + progress::of_empty_piles(empty_piles),
        }
    }
}
