//! The states that wait to be expanded in one level of the beam.

use std::collections::BinaryHeap;

use crate::search::evaluation::Score;
use crate::search::novelty::{Novelty, Rarest};
use crate::search::seen::Seen;

/// A waiting state. To save memory it is stored as the step from its parent.
#[derive(Clone, Copy)]
pub struct Candidate<Step> {
    pub score: Score,
    pub rarest: Rarest,
    /// The best score among its ancestors since the peak was last reset.
    pub peak: Score,
    /// An index into the trail.
    pub parent: u32,
    pub step: Step,
}

pub struct Level<Step> {
    /// The score with its novelty bonus in the high half, and a candidate's index in the low half.
    queue: BinaryHeap<i64>,
    candidates: Vec<Candidate<Step>>,
    pub seen: Seen<u64>,
}

impl<Step: Copy> Level<Step> {
    pub fn new() -> Self {
        Level { queue: BinaryHeap::new(), candidates: Vec::new(), seen: Seen::new() }
    }

    pub fn clear(&mut self) {
        self.queue.clear();
        self.candidates.clear();
        self.seen.clear();
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// How many candidates it has had, expanded ones included.
    #[inline(always)]
    pub fn total(&self) -> usize {
        self.candidates.len()
    }

    #[inline(always)]
    pub fn push(&mut self, novelty: &Novelty, candidate: Candidate<Step>) {
        let priority = candidate.score + novelty.bonus(candidate.rarest);
        self.queue.push(i64::from(priority) << 32 | self.candidates.len() as i64);
        self.candidates.push(candidate);
    }

    #[inline(always)]
    pub fn best(&self) -> Option<Candidate<Step>> {
        Some(self.candidates[*self.queue.peek()? as u32 as usize])
    }

    #[inline(always)]
    pub fn remove_best(&mut self) {
        self.queue.pop();
    }

    /// Moves the best candidate back in the queue, because its novelty bonus has fallen by `loss`.
    #[inline(always)]
    pub fn demote_best(&mut self, rarest: Rarest, loss: Score) {
        if let Some(mut entry) = self.queue.peek_mut() {
            self.candidates[*entry as u32 as usize].rarest = rarest;
            *entry -= i64::from(loss) << 32;
        }
    }
}
