//! Adds up a network's rows for a state, from cached sums of its piles and its talon.

use std::sync::Arc;

use thieves_net::{Accumulator, PARTS, StoredRow, simd};

use super::board::Board;
use super::cards::{BLANK, EVERY_CARD, only};
use super::piles::PileId;
use super::state::State;
use super::{features, progress};
use crate::search::hash::GOLDEN;

pub type Sums<const UNITS: usize> = Accumulator<PARTS, UNITS>;

/// The cache of talons holds this many units for each suit, whatever the network's width.
const CACHED_UNITS: usize = 32 * 1024;

/// For the states of one board.
pub struct SuitSums<const UNITS: usize> {
    rows: Arc<[StoredRow<UNITS>]>,
    has_details: bool,
    /// By pile id.
    piles: Vec<Sums<UNITS>>,
    /// For each hash of a waste, an index into `talons`. That grows as it is used, since most
    /// searches are short.
    slots: Vec<Option<u16>>,
    /// Keyed by the waste, the stock and the pass.
    talons: Vec<((u128, u128, u64), Sums<UNITS>)>,
    /// Keyed by the stock and the pass. A search alternates between two: before a draw, and after.
    stocks: [((u128, u64), Sums<UNITS>); 2],
}

impl<const UNITS: usize> SuitSums<UNITS> {
    /// `has_details` says that there are rows for [`features::of_waste_in_detail`].
    pub fn new(rows: Arc<[StoredRow<UNITS>]>, has_details: bool) -> Self {
        SuitSums {
            rows,
            has_details,
            piles: Vec::new(),
            slots: vec![None; CACHED_UNITS / UNITS],
            talons: Vec::new(),
            stocks: [((u128::MAX, 0), Sums::ZERO); 2],
        }
    }

    #[inline(always)]
    fn cache_new_piles(&mut self, board: &Board) {
        if self.piles.len() < board.pile_table.len() {
            self.cache_piles(board);
        }
    }

    /// Apart from the search's loop, which would otherwise hold several copies of it.
    #[inline(never)]
    fn cache_piles(&mut self, board: &Board) {
        simd::dispatch(
            #[inline(always)]
            || {
                while self.piles.len() < board.pile_table.len() {
                    let pile = self.piles.len() as PileId;
                    let mut sums = Sums::ZERO;
                    // A lone card's id is its code, and some codes are no card.
                    let blank = if board.rules.face_down > 0 { only(BLANK) } else { 0 };
                    if (EVERY_CARD | blank) & only(board.pile_table[pile].top) != 0 {
                        sums.progress = progress::of_pile(&board.pile_table, pile);
                        features::of_pile(
                            board,
                            pile,
                            #[inline(always)]
                            |suit, row| sums.add_row(suit, &self.rows[row]),
                        );
                    }
                    self.piles.push(sums);
                }
            },
        );
    }

    #[inline(always)]
    fn talon(&mut self, board: &Board, state: &State) -> &Sums<UNITS> {
        let (waste, stock, rows) = (state.waste(), state.stock(), &*self.rows);
        // The same masks have other features once the talon is reordered, or a redeal is used.
        let pass = board.talon_version << 8 | u64::from(state.redeals);
        let folded = (waste as u64 ^ (waste >> 64) as u64).wrapping_mul(GOLDEN);
        let slot =
            self.slots[(folded >> 48) as usize % (CACHED_UNITS / UNITS)].get_or_insert_with(|| {
                self.talons.push(((u128::MAX, 0, 0), Sums::ZERO));
                self.talons.len() as u16 - 1
            });
        let cached = &mut self.talons[usize::from(*slot)];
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
            if self.has_details {
                features::of_waste_in_detail(
                    board,
                    state,
                    #[inline(always)]
                    |suit, row| cached.1.add_row(suit, &rows[row]),
                );
            } else if board.has_relative_features {
                features::of_relative(board, state, |suit, row| cached.1.add_row(suit, &rows[row]));
            }
            cached.1.progress = progress::of_waste(waste.count_ones() as usize, blockers);
        }
        &cached.1
    }

    /// The sums of the piles and the foundations.
    #[inline(always)]
    pub fn of_table(&mut self, board: &Board, state: &State) -> Sums<UNITS> {
        self.cache_new_piles(board);
        let mut sums = Sums::ZERO;
        board.piles(state).iter().for_each(|&pile| sums.add(&self.piles[usize::from(pile)]));
        for suit in 0..4 {
            for (nth, &top) in board.homes(state, suit).iter().enumerate() {
                sums.add_row(suit, &self.rows[features::of_foundation(nth, top)]);
            }
        }
        sums
    }

    /// Turns the sums of the parent's table into those of the whole state.
    #[inline(always)]
    pub fn complete(
        &mut self,
        board: &Board,
        state: &State,
        parent: &State,
        sums: &mut Sums<UNITS>,
    ) {
        self.cache_new_piles(board);
        for pile in state.changed_piles(parent) {
            let (old, new) = (usize::from(parent.piles[pile]), usize::from(state.piles[pile]));
            sums.replace(&self.piles[old], &self.piles[new]);
        }
        sums.add(self.talon(board, state));
        if state.homes != parent.homes {
            for suit in (0..4).filter(|&suit| state.homes[suit] != parent.homes[suit]) {
                for (nth, (&old, &new)) in
                    board.homes(parent, suit).iter().zip(&state.homes[suit]).enumerate()
                {
                    let old = &self.rows[features::of_foundation(nth, old)];
                    sums.replace_row(suit, old, &self.rows[features::of_foundation(nth, new)]);
                }
            }
        }
    }
}
