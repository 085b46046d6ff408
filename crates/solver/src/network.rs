//! The evaluation: one small network, applied to each suit and summed.
//!
//! It is all whole numbers, so every target ranks positions alike. Its loops run over fixed arrays,
//! which the compiler turns into vector instructions.

use crate::board::Board;
use crate::cards::{BLANK, EVERY_CARD, GOLDEN, bits, only};
use crate::drive;
use crate::features;
use crate::shape::ShapeId;
use crate::state::{MOST_PILES, State};

pub const UNITS: usize = 32;

/// The logarithm of the odds of winning, times 4096: a weight is stored as 64 times its value.
pub type Score = i32;
type Row = [i16; UNITS];

pub struct Network {
    pub rows: Vec<Row>,
    pub output: Row,
}

impl Network {
    /// One signed byte a weight: each row, and then the output's.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let widen = |row: &[u8; UNITS]| row.map(|byte| i16::from(byte as i8));
        let mut rows: Vec<Row> = bytes.as_chunks().0.iter().map(widen).collect();

        Network { output: rows.pop().expect("the output's row"), rows }
    }
}

/// Each suit's hidden units before they are cut off at zero, and the drive that goes with them.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Sums {
    units: [Row; 4],
    drive: Score,
}

impl Sums {
    const ZERO: Sums = Sums { units: [[0; UNITS]; 4], drive: 0 };

    #[inline(always)]
    fn add_row(&mut self, suit: usize, row: &Row) {
        self.units[suit]
            .iter_mut()
            .zip(row)
            .for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    }

    #[inline(always)]
    fn exchange(&mut self, old: &Sums, new: &Sums) {
        let changes = old.units.as_flattened().iter().zip(new.units.as_flattened());
        for (sum, (&old, &new)) in self.units.as_flattened_mut().iter_mut().zip(changes) {
            *sum = sum.wrapping_sub(old).wrapping_add(new);
        }
        self.drive += new.drive - old.drive;
    }
}

#[derive(Clone, Copy)]
pub struct Value {
    /// The network's estimate.
    pub odds: Score,
    pub drive: Score,
}

const CACHED_TALONS: usize = 1024;

/// Values states of one board, keeping the sums of every pile and of recent talons.
pub struct Evaluator<'a> {
    network: &'a Network,
    piles: Vec<Sums>,
    /// By the waste and the stock, and the pass.
    talons: Vec<((u128, u128, u64), Sums)>,
    stocks: [((u128, u64), Sums); 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        let talons = vec![((u128::MAX, 0, 0), Sums::ZERO); CACHED_TALONS];
        Evaluator { network, piles: Vec::new(), talons, stocks: [((u128::MAX, 0), Sums::ZERO); 2] }
    }

    #[inline(always)]
    fn learn_new_piles(&mut self, board: &Board) {
        while self.piles.len() < board.shapes.len() {
            let pile = self.piles.len() as ShapeId;
            let mut sums = Sums::ZERO;
            // Lone cards are numbered by their codes, which have gaps.
            let blank = if board.rules.face_down > 0 { only(BLANK) } else { 0 };
            if (EVERY_CARD | blank) & only(board.shapes[pile].top) != 0 {
                sums.drive = drive::of_pile(&board.shapes, pile);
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
        // The same cards mean something else in another order, or with a redeal to come.
        let pass = board.shuffles << 8 | u64::from(state.redeals);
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
            if !board.family.has_classic_network() {
                features::of_relative(board, state, |suit, row| cached.1.add_row(suit, &rows[row]));
            }
            cached.1.drive = drive::of_waste(waste.count_ones() as usize, blockers);
        }
        &cached.1
    }

    /// The sums of the piles and foundations, which a state's children start from.
    #[inline(always)]
    pub fn table_sums(&mut self, board: &Board, state: &State) -> Sums {
        self.learn_new_piles(board);
        let mut sums = Sums::ZERO;
        board
            .piles(state)
            .iter()
            .for_each(|&pile| sums.exchange(&Sums::ZERO, &self.piles[usize::from(pile)]));
        for suit in 0..4 {
            for (nth, &top) in board.homes(state, suit).iter().enumerate() {
                sums.add_row(suit, &self.network.rows[features::of_foundation(nth, top)]);
            }
        }
        sums
    }

    /// Values a state by what differs from a related one, whose table sums are given.
    #[inline(always)]
    pub fn value(&mut self, board: &Board, state: &State, related: &State, sums: &Sums) -> Value {
        self.learn_new_piles(board);
        let mut sums = *sums;
        let changed = (0..MOST_PILES).fold(0u16, |set, pile| {
            set | u16::from(state.piles[pile] != related.piles[pile]) << pile
        });
        for pile in bits(changed.into()) {
            sums.exchange(
                &self.piles[usize::from(related.piles[pile])],
                &self.piles[usize::from(state.piles[pile])],
            );
        }
        sums.exchange(&Sums::ZERO, self.talon(board, state));
        let Network { rows, output } = self.network;
        if state.homes != related.homes {
            for suit in (0..4).filter(|&suit| state.homes[suit] != related.homes[suit]) {
                for (nth, (&old, &new)) in
                    board.homes(related, suit).iter().zip(&state.homes[suit]).enumerate()
                {
                    let (old, new) = (
                        &rows[features::of_foundation(nth, old)],
                        &rows[features::of_foundation(nth, new)],
                    );
                    sums.add_row(suit, &std::array::from_fn(|unit| new[unit] - old[unit]));
                }
            }
        }
        let empty_piles = board.empty_piles(state);
        let (shared, mut active) = (&rows[features::of_empty_piles(empty_piles)], [0i16; UNITS]);
        for of_suit in &sums.units {
            for unit in 0..UNITS {
                active[unit] =
                    active[unit].wrapping_add(of_suit[unit].wrapping_add(shared[unit]).max(0));
            }
        }
        let odds = active
            .iter()
            .zip(output)
            .map(|(&unit, &weight)| i32::from(unit) * i32::from(weight))
            .sum();
        Value { odds, drive: sums.drive + drive::of_empty_piles(empty_piles) }
    }
}
