//! Looks for a win: a beam search with one level for each card turned, and then for each card that
//! leaves the waste.
//!
//! Within a level it is best-first, for so many expansions. Each time the beam runs dry it starts
//! again wider. It drops positions freely, so it never proves anything.

use std::collections::BinaryHeap;
use std::mem;

use crate::board::Board;
use crate::cards::mix;
use crate::crowd::{Crowd, Rarest, Traits};
use crate::network::{Evaluator, Score};
use crate::seen::Seen;
use crate::state::State;
use crate::step::Step;
use crate::{relaxed, vectors};

/// A level ends early once it has queued this many positions for each unit of width.
const QUEUED_A_UNIT: usize = 16;
/// For each unit of width: two levels' queues, tables and states, each with room to double.
const BYTES_A_UNIT: usize = 2 * 2 * (QUEUED_A_UNIT * (28 + 16) + 2 * 64);
const BYTES_A_TRACE: usize = 12;
/// The most by which a shaken round changes a score.
const SHAKE: u64 = 2000;

/// How a beam searches.
#[derive(Clone, Copy)]
pub struct Style {
    pub first_width: usize,
    /// What a move costs, unless every win must make it.
    pub toll: Score,
    /// Odds above this count for no more.
    pub enough: Score,
    /// The strength of the bonus for a rare position.
    pub variety: Score,
    /// Any but 0 shakes the scores, each in its own way.
    pub variant: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    score: Score,
    rarest: Rarest,
    /// The best score on the way here since the waste last changed.
    peak: Score,
    parent: u32,
    step: Step,
}

#[derive(Default)]
struct Level {
    /// A score with its bonus, above the index of a candidate.
    queue: BinaryHeap<i64>,
    candidates: Vec<Candidate>,
    seen: Seen<u64>,
}

impl Level {
    #[inline(always)]
    fn push(&mut self, crowd: &Crowd, candidate: Candidate) {
        let priority = candidate.score + crowd.bonus(candidate.rarest);
        self.queue.push(i64::from(priority) << 32 | self.candidates.len() as i64);
        self.candidates.push(candidate);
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
    crowd: Crowd,
    /// The detours of its last win. It goes on only in search of fewer.
    bound: u16,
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
    pub fn new(board: &Board, root: State, memory: usize, style: Style) -> Beam {
        Beam {
            root,
            style,
            evaluator: Evaluator::new(board.family.network()),
            crowd: Crowd::new(board),
            bound: u16::MAX,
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
    pub fn advance(&mut self, board: &mut Board) -> Option<Vec<Step>> {
        vectors::widest(
            #[inline(always)]
            || self.expand_next(board),
        )
    }

    /// Takes the best candidate. Bonuses only fall, so each is brought up to date when it gets to the front.
    #[inline(always)]
    fn pop(&mut self, board: &mut Board) -> Option<(Candidate, State, Traits, Rarest)> {
        loop {
            let index = *self.this.queue.peek()? as u32 as usize;
            let candidate = self.this.candidates[index];
            let mut rarest = self.crowd.recount(candidate.rarest);
            if self.crowd.loss(candidate.rarest, rarest).is_none() {
                let state = board.after(self.state_of(candidate.parent), candidate.step);
                let traits = self.crowd.traits(board, &state);
                rarest = self.crowd.rarest(&traits);
                if self.crowd.loss(candidate.rarest, rarest).is_none() {
                    self.this.queue.pop();
                    return Some((candidate, state, traits, rarest));
                }
            }
            *self.this.queue.peek_mut()? -=
                i64::from(self.crowd.loss(candidate.rarest, rarest)?) << 32;
            self.this.candidates[index].rarest = rarest;
        }
    }

    #[inline(always)]
    fn expand_next(&mut self, board: &mut Board) -> Option<Vec<Step>> {
        if self.is_level_over() {
            self.begin_level();
        }
        let (state, trace, peak, rarest, is_peak, is_only_drawn) = match self.pop(board) {
            Some((Candidate { score, peak, parent, step, .. }, state, traits, rarest)) => {
                self.crowd.add(&traits);
                let detours = self.trail[parent as usize]
                    .detours
                    .saturating_add(board.detours(self.state_of(parent), step));
                let is_only_drawn =
                    step == Step::DRAW && state.talon == self.state_of(parent).talon;
                (
                    state,
                    Trace { parent, step, detours },
                    peak.max(score),
                    rarest,
                    score > peak,
                    is_only_drawn,
                )
            }
            None => {
                self.begin_round();
                let rarest = self.crowd.rarest(&self.crowd.traits(board, &self.root));
                (
                    self.root,
                    Trace { parent: 0, step: Step::DRAW, detours: 0 },
                    Score::MIN,
                    rarest,
                    true,
                    false,
                )
            }
        };
        let parent = self.trail.len() as u32;
        self.trail.push(trace);
        self.expanded.push(state);
        if trace.detours >= self.bound {
            return None;
        }
        if state.is_won() {
            self.bound = trace.detours;
            return Some(self.steps_to(parent));
        }

        if trace.step == Step::DRAW && relaxed::is_hopeless(board, &state) {
            return None;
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
            let detours = || trace.detours.saturating_add(board.detours(&state, step));
            if child.is_won() && detours() < self.bound {
                self.bound = detours();
                return Some([self.steps_to(parent), vec![step]].concat());
            }
            let hash = child.hash();
            if ends_level(step) { &self.next } else { &self.this }.seen.prefetch(hash);
            self.children.push((child, hash));
        }
        let mut sums = None;
        for (&step, (child, hash)) in self.steps.iter().zip(&self.children) {
            let level = if ends_level(step) { &mut self.next } else { &mut self.this };
            if level.seen.insert(*hash) {
                let sums = match &mut sums {
                    Some(sums) => sums,
                    None => sums.insert(self.evaluator.table_sums(board, &state)),
                };
                let value = self.evaluator.value(board, child, &state, sums);
                let toll = self.style.toll
                    * (Score::from(trace.detours) + Score::from(board.detours(&state, step)));
                let shake = (((child.talon as u64).wrapping_mul(self.shake) >> 48) * SHAKE) >> 16;
                let peak = if step == Step::DRAW || child.talon != state.talon {
                    Score::MIN
                } else {
                    peak
                };
                // The next level has no crowd yet, so its parent's standing is the best guess.
                let rarest = if ends_level(step) {
                    rarest
                } else {
                    self.crowd.rarest(&self.crowd.traits(board, child))
                };
                let score = value.odds.min(self.style.enough) + value.drive - toll + shake as Score;
                level.push(&self.crowd, Candidate { score, rarest, peak, parent, step });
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
    pub fn forget_shapes(&mut self, board: &Board) {
        (self.this, self.next) = Default::default();
        self.evaluator = Evaluator::new(board.family.network());
        self.widest = self.width.div_ceil(2);
    }

    fn begin_level(&mut self) {
        mem::swap(&mut self.this, &mut self.next);
        mem::swap(&mut self.expanded, &mut self.before);
        self.expanded.clear();
        self.crowd.clear();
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
        self.crowd.fit_to(self.width, self.style.variety);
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
