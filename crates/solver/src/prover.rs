//! Looks for a proof: a depth-first search of every position that could still be won.
//!
//! Its rules for leaving positions out all keep one promise: if a position can be won in n moves
//! at best, one of its successors here can be won in fewer. So a search that runs out of positions
//! has proved that there is no win.

use std::iter;

use crate::board::Board;
use crate::cards::only;
use crate::relaxed;
use crate::seen::Seen;
use crate::state::State;
use crate::step::Step;

/// More than one position's successors can be.
const MOST_SUCCESSORS: usize = 4096;

pub enum Finding {
    Win(Vec<Step>),
    Exhausted,
    /// It has run out of room, and knows nothing.
    GaveUp,
}

/// The way from a position to a successor.
#[derive(Clone, Copy, Default)]
struct Edge {
    draws: u16,
    step: Option<Step>,
}

impl Edge {
    fn steps(&self) -> impl Iterator<Item = Step> {
        iter::repeat_n(Step::DRAW, self.draws.into()).chain(self.step)
    }
}

pub struct Prover {
    seen: Seen<u128>,
    /// Positions still to expand, each with the length of the path to its parent.
    stack: Vec<(State, Edge, u32)>,
    path: Vec<Edge>,
    memory: usize,
    steps: Vec<Step>,
    successors: Vec<(State, Edge)>,
    keys: Vec<u128>,
}

/// Two positions share a key by chance once in 2^128, so a search of a billion positions is
/// misled less than once in 10^20.
fn key(board: &Board, state: &State) -> u128 {
    let talon = u128::from(state.talon_hash(1 << 32)) | u128::from(state.talon_hash(2 << 32)) << 64;
    board.piles(state).iter().fold(talon, |sum, &pile| sum.wrapping_add(board.shapes[pile].hash))
}

impl Prover {
    pub fn new(root: State, memory: usize) -> Prover {
        let stack = vec![(root, Edge::default(), 0)];
        Prover {
            seen: Seen::new(),
            stack,
            path: Vec::new(),
            memory,
            steps: Vec::new(),
            successors: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Expands one position.
    pub fn advance(&mut self, board: &mut Board) -> Option<Finding> {
        let Some((state, edge, depth)) = self.stack.pop() else { return Some(Finding::Exhausted) };
        self.path.truncate(depth as usize);
        self.path.push(edge);
        if state.is_won() {
            return Some(Finding::Win(self.path.iter().flat_map(Edge::steps).collect()));
        }
        if relaxed::is_hopeless(board, &state) {
            return None;
        }
        // In fixed units, so that every target gives up at the same point. Lists double as they grow.
        let lists = 2 * 96 * (self.stack.len() + MOST_SUCCESSORS) + 2 * 12 * self.path.len();
        if self.seen.peak_bytes(MOST_SUCCESSORS).saturating_add(lists) > self.memory
            || board.shapes.is_full()
        {
            return Some(Finding::GaveUp);
        }
        self.successors.clear();
        list_successors(board, &state, &mut self.steps, &mut self.successors);
        self.keys.clear();
        self.keys.extend(self.successors.iter().map(|(child, _)| key(board, child)));
        self.keys.iter().for_each(|&key| self.seen.prefetch(key));
        for (&(child, edge), &key) in self.successors.iter().zip(&self.keys) {
            if self.seen.insert(key) {
                self.stack.push((child, edge, depth + 1));
            }
        }
        None
    }
}

/// Cards are turned only in order to play the last of them. A move on the table does the same
/// before a draw as after it, so in some shortest win every draw leads straight to a waste move.
fn list_successors(
    board: &mut Board,
    state: &State,
    steps: &mut Vec<Step>,
    found: &mut Vec<(State, Edge)>,
) {
    board.steps(state, false, steps);
    found.extend(
        steps.iter().map(|&step| (board.after(state, step), Edge { draws: 0, step: Some(step) })),
    );
    let playable = board
        .piles(state)
        .iter()
        .fold(board.wanted_home(state), |set, &pile| set | board.shapes[pile].accepts);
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
            found.extend(
                steps
                    .iter()
                    .map(|&step| (board.after(&ahead, step), Edge { draws, step: Some(step) })),
            );
        }
    }
}
