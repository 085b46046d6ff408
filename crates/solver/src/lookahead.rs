//! The positions within reach before the next card is turned, from the stock or in a pile,
//! searched best first.

use std::collections::BinaryHeap;

use crate::board::Board;
use crate::network::{Evaluator, Score, Value};
use crate::seen::Seen;
use crate::state::State;
use crate::step::Step;
use crate::vectors;

/// Surer than any estimate, with room left for sums.
pub const WON: Score = 1 << 20;

#[derive(Clone, Copy)]
pub struct Reached {
    pub state: State,
    pub value: Value,
    /// Whether a face-down card comes to light here, so that the way on is not yet known.
    pub turns_up: bool,
    /// For the moves that lead here.
    toll: Score,
    parent: u32,
    step: Step,
}

impl Reached {
    /// How good it is to stop here. With nothing to fall back on, the odds count for more than in a beam.
    pub fn appeal(&self) -> Score {
        self.value.odds + self.value.drive / 6 - self.toll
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
        self.reached.push(Reached {
            state: *root,
            value,
            turns_up: false,
            toll: 0,
            parent: 0,
            step: Step::DRAW,
        });
        self.queue.push(u32::MAX.into());
        self.seen.insert(root.hash());
        let a_move = board.family.toll(value.odds);
        for _ in 0..budget {
            let Some(entry) = self.queue.pop().filter(|_| !board.shapes.is_full()) else { break };
            let parent = !entry as u32;
            let Reached { state, toll, .. } = self.reached[parent as usize];
            self.expansions += 1;
            board.steps(&state, true, &mut self.steps);
            let mut has_sums = parent == 0;
            for &step in &self.steps {
                let child = board.after(&state, step);
                if child.is_won() {
                    let value = Value { odds: WON, drive: 0 };
                    return self.reached.push(Reached {
                        state: child,
                        value,
                        turns_up: false,
                        toll: 0,
                        parent,
                        step,
                    });
                }
                if self.seen.insert(child.hash()) {
                    if !std::mem::replace(&mut has_sums, true) {
                        sums = evaluator.table_sums(board, &state);
                    }
                    let value = evaluator.value(board, &child, &state, &sums);
                    let index = self.reached.len() as u32;
                    let toll = toll + a_move * Score::from(board.detours(&state, step));
                    let turns_up = board.blank_pile(&child).is_some();
                    if !turns_up {
                        self.queue.push(
                            i64::from(value.odds + value.drive - toll) << 32 | i64::from(!index),
                        );
                    }
                    self.reached.push(Reached {
                        state: child,
                        value,
                        turns_up,
                        toll,
                        parent,
                        step,
                    });
                }
            }
        }
    }

    /// Whether the last search came to every position in reach.
    pub fn is_exhausted(&self) -> bool {
        self.queue.is_empty()
    }

    /// Where the last search may stop, in the order found. With nothing left to draw, a stop must
    /// turn up a card, use a waste card or, failing a waste, send a card home.
    pub fn stops(&self) -> impl Iterator<Item = &Reached> {
        let root = &self.reached[0].state;
        let (is_any_good, has_no_talon) = (root.can_draw() || root.is_won(), root.talon == 0);
        self.reached.iter().filter(move |Reached { state, turns_up, .. }| {
            is_any_good
                || *turns_up
                || state.talon != root.talon
                || has_no_talon && state.homes != root.homes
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
