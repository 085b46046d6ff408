//! Looks for a win: a beam search with one level for each card turned, and then for each card that
//! leaves the waste.
//!
//! Within a level it is best-first, for so many expansions. Each time the beam runs dry it starts
//! again wider. It drops positions freely, so it never proves anything.

use std::collections::BinaryHeap;
use std::mem;

use crate::board::{Board, State, Step};
use crate::cards::mix;
use crate::network::{Evaluator, OPEN_STOCK, Score};
use crate::relaxed;
use crate::seen::Seen;

/// A level ends early once it has queued this many positions for each unit of width.
const QUEUED_A_UNIT: usize = 16;
/// For each unit of width: two levels' queues, tables and states, each with room to double.
const BYTES_A_UNIT: usize = 2 * 2 * (QUEUED_A_UNIT * (20 + 16) + 2 * 64);
const BYTES_A_TRACE: usize = 12;
/// The most by which a shaken round changes a score.
const SHAKE: u64 = 2000;

/// How a beam searches.
#[derive(Clone, Copy)]
pub struct Style {
    pub first_width: usize,
    /// What a move costs, unless every win must make it.
    pub toll: Score,
    /// Any but 0 shakes the scores, each in its own way.
    pub variant: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// The best score on the way here since the waste last changed.
    peak: Score,
    parent: u32,
    step: Step,
}

#[derive(Default)]
struct Level {
    /// A score above the index of a candidate.
    queue: BinaryHeap<i64>,
    candidates: Vec<Candidate>,
    seen: Seen<u64>,
}

impl Level {
    #[inline(always)]
    fn push(&mut self, score: Score, candidate: Candidate) {
        self.queue.push(i64::from(score) << 32 | self.candidates.len() as i64);
        self.candidates.push(candidate);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(Score, Candidate)> {
        self.queue
            .pop()
            .map(|entry| ((entry >> 32) as Score, self.candidates[entry as u32 as usize]))
    }
}

/// An expanded position, as the step from its parent.
#[derive(Clone, Copy)]
struct Trace {
    parent: u32,
    step: Step,
    detours: u16,
}

pub struct Beam {
    root: State,
    style: Style,
    evaluator: Evaluator<'static>,
    width: usize,
    widest: usize,
    /// Seeds this round's shaking, or is 0 for none.
    shake: u64,
    this: Level,
    next: Level,
    trail: Vec<Trace>,
    /// The expanded states of this level and of the one before, which are the end of the trail.
    expanded: Vec<State>,
    before: Vec<State>,
    steps: Vec<Step>,
    children: Vec<(State, u64)>,
}

/// The most expansions in one round, for each unit of width.
pub fn expansions_a_unit(root: &State) -> usize {
    let talon = root.talon.count_ones() as usize + 1;
    root.stock().count_ones() as usize + (usize::from(root.redeals) + 2) * talon + 2
}

impl Beam {
    pub fn new(root: State, memory: usize, style: Style) -> Beam {
        Beam {
            root,
            style,
            evaluator: Evaluator::new(&OPEN_STOCK),
            width: 0,
            widest: (memory / (BYTES_A_UNIT + BYTES_A_TRACE * expansions_a_unit(&root)))
                .clamp(1, 1 << 22),
            shake: mix(style.variant.into()),
            this: Level::default(),
            next: Level::default(),
            trail: Vec::new(),
            expanded: Vec::new(),
            before: Vec::new(),
            steps: Vec::new(),
            children: Vec::new(),
        }
    }

    /// Whether the next expansion begins a round.
    pub fn is_between_rounds(&self) -> bool {
        self.next.queue.is_empty() && self.is_level_over()
    }

    /// Expands one position, and returns the steps of a win if that finds one.
    #[allow(unsafe_code)]
    pub fn advance(&mut self, board: &mut Board) -> Option<Vec<Step>> {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_wide_vectors(beam: &mut Beam, board: &mut Board) -> Option<Vec<Step>> {
                beam.expand_next(board)
            }
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                // SAFETY: the processor has every feature that the function was compiled for.
                return unsafe { with_wide_vectors(self, board) };
            }
        }
        self.expand_next(board)
    }

    #[inline(always)]
    fn expand_next(&mut self, board: &mut Board) -> Option<Vec<Step>> {
        if self.is_level_over() {
            self.begin_level();
        }
        let (state, trace, peak, is_peak, is_only_drawn) = match self.this.pop() {
            Some((score, Candidate { peak, parent, step })) => {
                let from = self.state_of(parent);
                let state = board.after(from, step);
                let detours = self.trail[parent as usize].detours.saturating_add(detours(step));
                let is_only_drawn = step == Step::DRAW && state.talon == from.talon;
                (
                    state,
                    Trace { parent, step, detours },
                    peak.max(score),
                    score > peak,
                    is_only_drawn,
                )
            }
            None => {
                self.begin_round();
                (
                    self.root,
                    Trace { parent: 0, step: Step::DRAW, detours: 0 },
                    Score::MIN,
                    true,
                    false,
                )
            }
        };
        let parent = self.trail.len() as u32;
        self.trail.push(trace);
        self.expanded.push(state);
        if state.is_won() {
            return Some(self.steps_to(parent));
        }

        // The table was searched a level ago, and is worth another look only if the new card may play.
        self.steps.clear();
        if !is_only_drawn || relaxed::may_play_waste(board, &state) {
            board.steps(&state, true, &mut self.steps);
        }
        // Moves on the table can as well wait until after the draw, so only a gain is passed on.
        if state.can_draw() && is_peak {
            self.steps.push(Step::DRAW);
        }
        let ends_level =
            |step: Step| step == Step::DRAW || step.from == Step::WASTE && !state.can_draw();
        self.children.clear();
        for &step in &self.steps {
            let child = board.after(&state, step);
            if child.is_won() {
                return Some([self.steps_to(parent), vec![step]].concat());
            }
            let hash = child.hash();
            if ends_level(step) { &self.next } else { &self.this }.seen.prefetch(hash);
            self.children.push((child, hash));
        }
        let sums = self.evaluator.table_sums(board, &state);
        for (&step, (child, hash)) in self.steps.iter().zip(&self.children) {
            let level = if ends_level(step) { &mut self.next } else { &mut self.this };
            if level.seen.insert(*hash) {
                let value = self.evaluator.value(board, child, &state, &sums);
                let toll =
                    self.style.toll * (Score::from(trace.detours) + Score::from(detours(step)));
                let shake = (((child.talon as u64).wrapping_mul(self.shake) >> 48) * SHAKE) >> 16;
                let peak = if step == Step::DRAW || child.talon != state.talon {
                    Score::MIN
                } else {
                    peak
                };
                level.push(
                    value.odds + value.drive - toll + shake as Score,
                    Candidate { peak, parent, step },
                );
            }
        }
        None
    }

    #[inline(always)]
    fn is_level_over(&self) -> bool {
        // Unpacking the waste takes longer series of moves than anything before it.
        let is_ending = self.expanded.last().is_some_and(|state| !state.can_draw());
        self.this.queue.is_empty()
            || self.expanded.len() >= self.width << u8::from(is_ending)
            || self.this.candidates.len().max(self.next.candidates.len())
                > QUEUED_A_UNIT * (self.width + 32)
    }

    /// Drops the round in progress, whose piles' numbers no longer mean anything.
    pub fn forget_shapes(&mut self) {
        (self.this, self.next) = Default::default();
        self.evaluator = Evaluator::new(&OPEN_STOCK);
        self.widest = self.width.div_ceil(2);
    }

    fn begin_level(&mut self) {
        mem::swap(&mut self.this, &mut self.next);
        mem::swap(&mut self.expanded, &mut self.before);
        self.expanded.clear();
        self.next.queue.clear();
        self.next.candidates.clear();
        self.next.seen.clear();
    }

    fn begin_round(&mut self) {
        // Once it can grow no wider, only shaking makes a round differ from the last.
        if self.shake != 0 || self.width >= self.widest {
            self.shake = mix(self.shake.wrapping_add(1));
        }
        self.width = (self.width * 13 / 5).max(self.style.first_width).min(self.widest);
        // The old trail goes first, so that two are never held at once.
        self.trail = Vec::new();
        self.trail.reserve_exact(self.width * expansions_a_unit(&self.root));
        self.before.clear();
    }

    #[inline(always)]
    fn state_of(&self, index: u32) -> &State {
        let from_end = self.trail.len() - index as usize;
        match self.expanded.len().checked_sub(from_end) {
            Some(index) => &self.expanded[index],
            None => &self.before[self.before.len() + self.expanded.len() - from_end],
        }
    }

    fn steps_to(&self, mut index: u32) -> Vec<Step> {
        let mut steps = Vec::new();
        while index != 0 {
            steps.push(self.trail[index as usize].step);
            index = self.trail[index as usize].parent;
        }
        steps.reverse();
        steps
    }
}

/// The moves that a step adds to the least that any win takes.
#[inline(always)]
fn detours(step: Step) -> u16 {
    if step == Step::DRAW || step.to == Step::HOME { 0 } else { 2 * u16::from(step.count) - 1 }
}
