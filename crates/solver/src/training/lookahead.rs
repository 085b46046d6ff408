//! The best position within reach before the next card is turned.

use std::collections::BinaryHeap;

use crate::board::{Board, State, Step};
use crate::network::{Evaluator, Score, Value};
use crate::seen::Seen;

pub struct Lookahead {
    states: Vec<State>,
    queue: BinaryHeap<(Score, u32)>,
    seen: Seen<u64>,
    steps: Vec<Step>,
}

impl Lookahead {
    pub fn new() -> Lookahead {
        Lookahead {
            states: Vec::new(),
            queue: BinaryHeap::new(),
            seen: Seen::new(),
            steps: Vec::new(),
        }
    }

    /// With nothing left to turn, only a position that has used a waste card or, failing a waste,
    /// has sent a card home will do.
    pub fn best(
        &mut self,
        board: &mut Board,
        evaluator: &mut Evaluator,
        root: &State,
        budget: usize,
    ) -> Option<(Value, State)> {
        let counts = |state: &State| {
            root.can_draw()
                || state.talon != root.talon
                || root.talon == 0 && state.homes != root.homes
        };
        let sums = evaluator.table_sums(board, root);
        let value = evaluator.value(board, root, root, &sums);
        let score = appeal(value);
        let mut best = counts(root).then_some((value, *root));
        self.states.clear();
        self.queue.clear();
        self.seen.clear();
        self.states.push(*root);
        self.queue.push((score, 0));
        self.seen.insert(root.hash());
        for _ in 0..budget {
            let Some((_, index)) = self.queue.pop() else { break };
            let state = self.states[index as usize];
            board.steps(&state, true, &mut self.steps);
            let sums = evaluator.table_sums(board, &state);
            for &step in &self.steps {
                let child = board.after(&state, step);
                if child.is_won() {
                    return Some((Value { odds: Score::MAX, drive: 0 }, child));
                }
                if self.seen.insert(child.hash()) {
                    let value = evaluator.value(board, &child, &state, &sums);
                    let score = appeal(value);
                    if counts(&child) && best.is_none_or(|(most, _)| score > appeal(most)) {
                        best = Some((value, child));
                    }
                    self.queue.push((score, self.states.len() as u32));
                    self.states.push(child);
                }
            }
        }
        best
    }
}

/// With nothing to fall back on, the odds count for more than in a beam.
fn appeal(value: Value) -> Score {
    value.odds + value.drive / 4
}
