//! The positions within reach before the next card is turned, searched best first.

use std::collections::BinaryHeap;

use crate::board::{Board, State, Step};
use crate::network::{Evaluator, Score, Value};
use crate::seen::Seen;
use crate::vectors;

/// Surer than any estimate, with room left for sums.
pub const WON: Score = 1 << 20;

#[derive(Clone, Copy)]
pub struct Reached {
    pub state: State,
    pub value: Value,
    parent: u32,
    step: Step,
}

impl Reached {
    /// How good it is to stop here. With nothing to fall back on, the odds count for more than in a beam.
    pub fn appeal(&self) -> Score {
        self.value.odds + self.value.drive / 6
    }
}

#[derive(Default)]
pub struct Lookahead {
    reached: Vec<Reached>,
    /// A score above the complement of an index, so that ties go to the first found.
    queue: BinaryHeap<i64>,
    seen: Seen<u64>,
    steps: Vec<Step>,
    /// All that it has ever made.
    pub expansions: u64,
}

impl Lookahead {
    /// Searches for up to `budget` expansions, and returns the best position at which to stop.
    pub fn best(
        &mut self,
        board: &mut Board,
        evaluator: &mut Evaluator,
        root: &State,
        budget: usize,
    ) -> Option<&Reached> {
        vectors::widest(
            #[inline(always)]
            || self.search(board, evaluator, root, budget),
        );
        self.stops().min_by_key(|stop| -stop.appeal())
    }

    #[inline(always)]
    fn search(
        &mut self,
        board: &mut Board,
        evaluator: &mut Evaluator,
        root: &State,
        budget: usize,
    ) {
        self.reached.clear();
        self.queue.clear();
        self.seen.clear();
        let mut sums = evaluator.table_sums(board, root);
        let value = if root.is_won() {
            Value { odds: WON, drive: 0 }
        } else {
            evaluator.value(board, root, root, &sums)
        };
        self.reached.push(Reached { state: *root, value, parent: 0, step: Step::DRAW });
        self.queue.push(u32::MAX.into());
        self.seen.insert(root.hash());
        for _ in 0..budget {
            let Some(entry) = self.queue.pop() else { break };
            let parent = !entry as u32;
            let state = self.reached[parent as usize].state;
            self.expansions += 1;
            board.steps(&state, true, &mut self.steps);
            let mut has_sums = parent == 0;
            for &step in &self.steps {
                let child = board.after(&state, step);
                if child.is_won() {
                    let value = Value { odds: WON, drive: 0 };
                    return self.reached.push(Reached { state: child, value, parent, step });
                }
                if self.seen.insert(child.hash()) {
                    if !std::mem::replace(&mut has_sums, true) {
                        sums = evaluator.table_sums(board, &state);
                    }
                    let value = evaluator.value(board, &child, &state, &sums);
                    let index = self.reached.len() as u32;
                    self.queue.push(i64::from(value.odds + value.drive) << 32 | i64::from(!index));
                    self.reached.push(Reached { state: child, value, parent, step });
                }
            }
        }
    }

    /// Whether the last search came to every position in reach.
    pub fn is_exhausted(&self) -> bool {
        self.queue.is_empty()
    }

    /// Where the last search may stop, in the order found. With nothing left to turn, only a
    /// position that has used a waste card or, failing a waste, has sent a card home will do.
    pub fn stops(&self) -> impl Iterator<Item = &Reached> {
        let root = &self.reached[0].state;
        let (is_any_good, has_no_talon) = (root.can_draw() || root.is_won(), root.talon == 0);
        self.reached.iter().filter(move |Reached { state, .. }| {
            is_any_good || state.talon != root.talon || has_no_talon && state.homes != root.homes
        })
    }

    /// The way by which the last search came to a position.
    pub fn steps_to<'a>(&'a self, mut stop: &'a Reached) -> Vec<Step> {
        let mut steps = Vec::new();
        while stop.step != Step::DRAW {
            steps.push(stop.step);
            stop = &self.reached[stop.parent as usize];
        }
        steps.reverse();
        steps
    }
}
