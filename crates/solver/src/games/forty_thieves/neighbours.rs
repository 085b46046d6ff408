//! Features that relate a card to its twin, and to the cards that it builds on. They need two
//! decks, built in suit.
//!
//! Each kind of place has a weight, chosen so that no two pairs of them have the same sum. The sum
//! for a card's two copies then says where both lie, and it can be updated by what a step changes.

use thieves_net::FAMILY_ROWS;

use super::board::Board;
use super::cards::{Code, EVERY_CARD, bits, rank, suit};
use super::features::{NEIGHBOURS, TWINS};
use super::piles::{PileId, PileTable};
use super::state::State;

const HOME: u8 = 0;
const STOCK: u8 = 1;
const WASTE: u8 = 3;
const FREE: u8 = 7;
/// Under cards that build on it, and no others.
const IN_TOP_RUN: u8 = 12;
const UNDER_ONE_RUN: u8 = 20;
const DEEPER: u8 = 30;

const PAIRS: usize = 28;
/// Numbers the pairs of places, by their sums.
const PAIR_OF_SUM: [u8; 64] = {
    let places = [HOME, STOCK, WASTE, FREE, IN_TOP_RUN, UNDER_ONE_RUN, DEEPER];
    let (mut pairs, mut cell, mut count) = ([0; 64], 0, 0);
    while cell < 7 * 7 {
        if cell % 7 <= cell / 7 {
            pairs[(places[cell % 7] + places[cell / 7]) as usize] = count;
            count += 1;
        }
        cell += 1;
    }
    pairs
};

/// The sum of the weights of each card's places, by its code.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Places([u8; 64]);

impl Places {
    pub const ALL_HOME: Places = Places([HOME; 64]);

    pub fn of_pile(table: &PileTable, pile: PileId) -> Places {
        let (mut places, mut place) = (Places::ALL_HOME, FREE);
        for layer in table.layers(pile) {
            places.0[usize::from(layer.top)] += place;
            place = match (place, layer.run) {
                (FREE | IN_TOP_RUN, 1) => UNDER_ONE_RUN,
                (FREE | IN_TOP_RUN, _) => IN_TOP_RUN,
                (_, 1) => DEEPER,
                _ => place,
            };
        }
        places
    }

    #[inline(always)]
    pub fn of_talon(board: &Board, state: &State) -> Places {
        let mut places = Places::ALL_HOME;
        for index in bits(state.talon) {
            let place = if index < state.cursor.into() { WASTE } else { STOCK };
            places.0[usize::from(board.talon[index] % 64)] += place;
        }
        places
    }

    #[inline(always)]
    pub fn replace(&mut self, old: &Places, new: &Places) {
        for card in 0..64 {
            self.0[card] = self.0[card].wrapping_sub(old.0[card]).wrapping_add(new.0[card]);
        }
    }

    /// The cards that lie elsewhere in `other`.
    #[inline(always)]
    fn changes(&self, other: &Places) -> u64 {
        let (mine, theirs) = (self.0.as_chunks().0, other.0.as_chunks().0);
        (0..8).fold(0, |cards, word| {
            let changed = u64::from_le_bytes(mine[word]) ^ u64::from_le_bytes(theirs[word]);
            // No sum reaches 128, so this sets each changed byte's top bit, and gathers those.
            let tops = (changed + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
            cards | tops.wrapping_mul(0x0002_0408_1020_4081) >> 56 << (8 * word)
        })
    }

    #[inline(always)]
    fn pair(&self, card: Code) -> usize {
        PAIR_OF_SUM[usize::from(self.0[usize::from(card % 64)] % 64)].into()
    }

    #[inline(always)]
    fn twins_row(&self, card: Code) -> usize {
        (TWINS + self.pair(card)) * FAMILY_ROWS + usize::from(rank(card))
    }

    #[inline(always)]
    fn neighbours_row(&self, card: Code) -> usize {
        NEIGHBOURS * FAMILY_ROWS + self.pair(card) * PAIRS + self.pair(card + 1)
    }

    /// Calls `emit` with a suit and a row.
    #[inline(always)]
    pub fn features(&self, mut emit: impl FnMut(usize, usize)) {
        codes(EVERY_CARD).for_each(|card| emit(suit(card), self.twins_row(card)));
        codes(BELOW_KINGS).for_each(|card| emit(suit(card), self.neighbours_row(card)));
    }

    /// Calls `emit` with a suit, a row that `old` has, and the row that takes its place here.
    #[inline(always)]
    pub fn changed_features(&self, old: &Places, mut emit: impl FnMut(usize, usize, usize)) {
        let changed = self.changes(old);
        for card in codes(changed) {
            emit(suit(card), old.twins_row(card), self.twins_row(card));
        }
        for card in codes((changed | changed >> 1) & BELOW_KINGS) {
            emit(suit(card), old.neighbours_row(card), self.neighbours_row(card));
        }
    }
}

const BELOW_KINGS: u64 = EVERY_CARD & EVERY_CARD >> 1;

#[inline(always)]
fn codes(cards: u64) -> impl Iterator<Item = Code> {
    bits(cards.into()).map(|card| card as Code)
}

/// Every such feature of a state, with no caching.
pub fn of_state(board: &Board, state: &State, emit: impl FnMut(usize, usize)) {
    let mut places = Places::of_talon(board, state);
    for &pile in board.piles(state) {
        places.replace(&Places::ALL_HOME, &Places::of_pile(&board.pile_table, pile));
    }
    places.features(emit);
}
