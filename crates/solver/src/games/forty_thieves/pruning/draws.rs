//! A proof turns cards only in order to play the last of them.
//!
//! A move on the table does the same before a draw as after it, so in some shortest win every
//! series of draws leads straight to a move from the waste.

use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::cards::only;
use crate::games::forty_thieves::state::State;
use crate::games::forty_thieves::step::Step;

/// Some draws, and then a step. There is none if the last card drawn goes home automatically.
#[derive(Clone, Copy)]
pub struct Edge {
    pub draws: u16,
    pub step: Option<Step>,
}

/// Adds the state after each way of drawing up to a card and playing it.
#[inline(always)]
pub fn draw_and_play(
    board: &mut Board,
    state: &State,
    steps: &mut Vec<Step>,
    found: &mut Vec<(State, Edge)>,
) {
    let playable = board
        .piles(state)
        .iter()
        .fold(board.wanted_home(state), |set, &pile| set | board.pile_table[pile].accepts);
    let (safe, mut ahead, mut draws) = (board.safe_cards(state), *state, 0);
    while ahead.can_draw() {
        board.apply(&mut ahead, Step::DRAW);
        draws += 1;
        let card = board.waste_top(&ahead);
        if safe & only(card) != 0 {
            board.send_safe_cards(&mut ahead, |_| {});
            return found.push((ahead, Edge { draws, step: None }));
        }
        if playable & only(card) != 0 {
            steps.clear();
            board.places_for(&ahead, card, Step::WASTE, steps);
            found.extend(steps.iter().map(|&step| {
                (board.after_with_safe_cards(&ahead, step), Edge { draws, step: Some(step) })
            }));
        }
    }
}
