//! Tells close choices apart by trying each against every card that could be turned next, or
//! against the stock itself once that has gone by and is remembered.

use std::collections::HashMap;

use crate::board::Board;
use crate::cards::{bits, mix};
use crate::lookahead::{Lookahead, Reached};
use crate::network::{Evaluator, Score};
use crate::state::State;
use crate::step::Step;

const MOST_KEPT: usize = 10_000;
/// Expansions for one choice, shared among the unseen cards, and the least and most for a card.
const BUDGET: usize = 4000;
const A_CARD: (usize, usize) = (100, 600);

/// The chance of a win in 65,536ths, for each whole logarithm of the odds from -10 up.
const CHANCES: [i64; 21] = [
    3, 8, 22, 60, 162, 439, 1179, 3108, 7812, 17625, 32768, 47911, 57724, 62428, 64357, 65097,
    65374, 65476, 65514, 65528, 65533,
];

/// In whole numbers, since `exp` differs between targets.
fn chance(odds: Score) -> i64 {
    let place = (odds + 10 * 4096).clamp(0, 20 * 4096 - 1);
    let (whole, part) = (place as usize / 4096, i64::from(place % 4096));
    CHANCES[whole] * (4096 - part) + CHANCES[whole + 1] * part
}

/// Sums of chances that are known already, since the hints before a draw weigh the same choices.
#[derive(Default)]
pub struct Outlooks(HashMap<u128, i64>);

/// The same for the same cards in the same places, whatever the board and the order of the piles.
fn key(board: &Board, state: &State) -> u128 {
    let homes = state.homes.as_flattened().iter().copied().chain([state.redeals]);
    let homes = homes.chain([board.family as u8, board.rules.piles, board.rules.groups.into()]);
    let talon = bits(state.talon)
        .map(|index| board.talon[index] + 64 * u8::from(index < state.cursor.into()));
    let rest = homes.chain(talon).fold(0, |hash, byte| mix(hash ^ u64::from(byte) << 8 ^ 1));
    board
        .piles(state)
        .iter()
        .fold(rest.into(), |sum: u128, &pile| sum.wrapping_add(board.shapes[pile].hash))
}

impl Outlooks {
    /// The index of the best of several positions with the same stock, which is sorted unless it is
    /// remembered. The first of equals wins.
    pub fn best(
        &mut self,
        board: &mut Board,
        evaluator: &mut Evaluator,
        lookahead: &mut Lookahead,
        rivals: &[Reached],
    ) -> usize {
        if self.0.len() > MOST_KEPT {
            self.0.clear();
        }
        let mut outlook = |rival: &Reached| {
            let known = self.0.entry(key(board, &rival.state));
            *known.or_insert_with(|| {
                // In one order, so that ties in the search break alike however the piles lie.
                let mut state = rival.state;
                state.piles[..board.rules.piles.into()]
                    .sort_by_key(|&pile| board.shapes[pile].hash);
                match state.redeals < board.rules.redeals || state.stock() == 0 {
                    true => play_to_the_end(board, evaluator, lookahead, state).into(),
                    false => weigh(board, evaluator, lookahead, state),
                }
            })
        };
        (0..rivals.len()).min_by_key(|&nth| -outlook(&rivals[nth])).unwrap_or(0)
    }
}

/// The sum, over the stock's cards, of the chance of a win if that one is turned next.
fn weigh(
    board: &mut Board,
    evaluator: &mut Evaluator,
    lookahead: &mut Lookahead,
    state: State,
) -> i64 {
    let (next, size) = (usize::from(state.cursor), state.stock().count_ones() as usize);
    let budget = (BUDGET / size).clamp(A_CARD.0, A_CARD.1);
    let (sorted, mut index, mut sum) = (board.talon, next, 0);
    for twins in sorted[next..][..size].chunk_by(PartialEq::eq) {
        board.swap_in_talon(next, index);
        let turned = board.after(&state, Step::DRAW);
        let best = lookahead.best(board, evaluator, &turned, budget);
        sum += twins.len() as i64 * best.map_or(0, |best| chance(best.value.odds));
        board.swap_in_talon(next, index);
        index += twins.len();
    }
    sum
}

/// Whether quick, greedy play wins.
fn play_to_the_end(
    board: &mut Board,
    evaluator: &mut Evaluator,
    lookahead: &mut Lookahead,
    mut state: State,
) -> bool {
    while !state.is_won() {
        if state.can_draw() {
            state = board.after(&state, Step::DRAW);
        }
        match lookahead.best(board, evaluator, &state, A_CARD.0) {
            Some(best) => state = best.state,
            None => return false,
        }
    }
    true
}
