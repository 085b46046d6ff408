//! Looks for a win by beam search. It drops states freely, so it never proves anything.
//!
//! The game says which steps lead to the next *level*. Within a level the search is best-first, for
//! as many expansions as the beam is wide. A *round* runs from the root until no state is left, and
//! each round is wider than the last.

mod game;
mod level;
mod trail;

use std::mem;

use crate::search::evaluation::{Evaluated, Evaluator, Score};
use crate::search::hash::mix;
use crate::search::novelty::{Novelty, Rarest};
pub use game::{Arrival, BeamGame};
use level::{Candidate, Level};
use thieves_net::simd;
use trail::{LINK_BYTES, Link, Trail};

/// A level ends early once it has queued this many states for each unit of width.
const QUEUED_PER_WIDTH: usize = 16;
/// A candidate with its entry in the queue, and its share of the table of seen states.
const QUEUED_BYTES: usize = 28 + 16;
/// The most that noise adds to a score.
const MOST_NOISE: u64 = 2000;

#[derive(Clone, Copy)]
pub struct BeamSettings {
    pub first_width: usize,
    /// What each detour takes off a score.
    pub move_penalty: Score,
    /// Higher odds count as this.
    pub odds_cap: Score,
    /// The strength of the bonus for a rare state.
    pub novelty: Score,
    /// Any but 0 adds noise to the scores from the first round on.
    pub seed: u32,
}

/// The state that is being expanded.
struct Node<G: BeamGame> {
    state: G::State,
    link: Link<G::Step>,
    rarest: Rarest,
    /// The best score on the way here, its own included, since the peak was last reset.
    peak: Score,
    is_peak: bool,
}

pub struct Beam<G: BeamGame, E = <G as Evaluated>::Evaluator> {
    root: G::State,
    settings: BeamSettings,
    evaluator: E,
    novelty: Novelty,
    /// The detours of the last win. The search goes on only for wins with fewer.
    bound: u16,
    width: usize,
    /// The greatest width that fits in memory.
    widest: usize,
    /// Seeds this round's noise, or is 0 for none.
    noise: u64,
    this: Level<G::Step>,
    next: Level<G::Step>,
    trail: Trail<G>,
    /// The steps from the current node, and the state and hash that each leads to.
    steps: Vec<G::Step>,
    children: Vec<(G::State, u64)>,
}

impl<G: BeamGame, E: Evaluator<G>> Beam<G, E> {
    pub fn new(evaluator: E, root: G::State, memory: usize, settings: BeamSettings) -> Self {
        // Two levels are held at once, in lists that double as they grow.
        let levels = 2 * 2 * (QUEUED_PER_WIDTH * QUEUED_BYTES + 2 * G::STATE_BYTES);
        let bytes_per_width = levels + LINK_BYTES * G::most_levels(&root);
        Beam {
            root,
            settings,
            evaluator,
            novelty: Novelty::new(),
            bound: u16::MAX,
            width: 0,
            widest: (memory / bytes_per_width).clamp(1, 1 << 22),
            noise: mix(settings.seed.into()),
            this: Level::new(),
            next: Level::new(),
            trail: Trail::new(),
            steps: Vec::new(),
            children: Vec::new(),
        }
    }

    /// Whether the next expansion begins a round.
    pub fn is_between_rounds(&self) -> bool {
        self.next.is_empty() && self.is_level_over()
    }

    /// Abandons the round for a freshly packed game, after the old one filled up. Later rounds are
    /// half as wide, so that they are less likely to fill it.
    pub fn restart_narrower(&mut self, evaluator: E) {
        (self.this, self.next) = (Level::new(), Level::new());
        self.evaluator = evaluator;
        self.widest = self.width.div_ceil(2);
    }

    /// Expands one state, and returns the steps of a win if that finds one.
    pub fn advance(&mut self, game: &mut G) -> Option<Vec<G::Step>> {
        simd::dispatch(
            #[inline(always)]
            || self.expand_next(game),
        )
    }

    #[inline(always)]
    fn expand_next(&mut self, game: &mut G) -> Option<Vec<G::Step>> {
        if self.is_level_over() {
            self.begin_level();
        }
        let node = match self.take_best(game) {
            Some(node) => node,
            None => self.begin_round(game),
        };
        let index = self.trail.push(node.state, node.link);
        if node.link.detours >= self.bound {
            return None;
        }
        if G::is_won(&node.state) {
            self.bound = node.link.detours;
            return Some(self.trail.steps_to(index));
        }
        self.list_steps(game, &node);
        if let Some((last, detours)) = self.make_children(game, &node) {
            self.bound = detours;
            return Some([self.trail.steps_to(index), vec![last]].concat());
        }
        self.queue_children(game, &node, index);
        None
    }

    /// Novelty bonuses only fall, so a candidate's is updated only when it gets to the front.
    #[inline(always)]
    fn take_best(&mut self, game: &mut G) -> Option<Node<G>> {
        loop {
            let Candidate { score, rarest: queued, peak, parent, step } = self.this.best()?;
            // Recounting one feature is cheap, and often spares making the state.
            let mut rarest = self.novelty.recount(queued);
            if self.novelty.loss(queued, rarest).is_none() {
                let before = self.trail.state(parent);
                let state = game.after(before, step);
                let slots = game.novelty_slots(&state);
                rarest = self.novelty.rarest(&slots);
                if self.novelty.loss(queued, rarest).is_none() {
                    self.this.remove_best();
                    self.novelty.add(&slots);
                    let detours =
                        self.trail.detours(parent).saturating_add(game.detours(before, step));
                    let link = Link { parent, step: Some(step), detours };
                    let (peak, is_peak) = (peak.max(score), score > peak);
                    return Some(Node { state, link, rarest, peak, is_peak });
                }
            }
            self.this.demote_best(rarest, self.novelty.loss(queued, rarest)?);
        }
    }

    #[inline(always)]
    fn list_steps(&mut self, game: &G, node: &Node<G>) {
        let from = node.link.step.map(|step| (self.trail.state(node.link.parent), step));
        self.steps.clear();
        game.beam_steps(&node.state, Arrival { from, is_peak: node.is_peak }, &mut self.steps);
    }

    /// Makes all the children before any is looked up, so that their cache misses overlap. Stops at
    /// a step that wins within the bound, and returns it with the win's detours.
    #[inline(always)]
    fn make_children(&mut self, game: &mut G, node: &Node<G>) -> Option<(G::Step, u16)> {
        self.children.clear();
        for &step in &self.steps {
            let child = game.after(&node.state, step);
            if G::is_won(&child) {
                let detours = node.link.detours.saturating_add(game.detours(&node.state, step));
                if detours < self.bound {
                    return Some((step, detours));
                }
            }
            let hash = G::hash(&child);
            let level = if G::ends_level(&node.state, step) { &self.next } else { &self.this };
            level.seen.prefetch(hash);
            self.children.push((child, hash));
        }
        None
    }

    /// Scores and queues the children that their level has not seen.
    #[inline(always)]
    fn queue_children(&mut self, game: &G, node: &Node<G>, parent: u32) {
        let (state, mut base) = (&node.state, None);
        for (&step, (child, hash)) in self.steps.iter().zip(&self.children) {
            let ends_level = G::ends_level(state, step);
            let level = if ends_level { &mut self.next } else { &mut self.this };
            if !level.seen.insert(*hash) {
                continue;
            }
            let base = match &mut base {
                Some(base) => base,
                None => base.insert(self.evaluator.base(game, state)),
            };
            let value = self.evaluator.value(game, child, state, base);
            let detours = Score::from(node.link.detours) + Score::from(game.detours(state, step));
            let noise = ((G::noise_key(child).wrapping_mul(self.noise) >> 48) * MOST_NOISE) >> 16;
            let score = value.odds.min(self.settings.odds_cap) + value.progress
                - self.settings.move_penalty * detours
                + noise as Score;
            let peak = if G::resets_peak(state, step, child) { Score::MIN } else { node.peak };
            // Nothing has been counted in the next level yet, so the parent's rarity stands in.
            let rarest = match ends_level {
                true => node.rarest,
                false => self.novelty.rarest(&game.novelty_slots(child)),
            };
            level.push(&self.novelty, Candidate { score, rarest, peak, parent, step });
        }
    }

    #[inline(always)]
    fn is_level_over(&self) -> bool {
        let expanded = self.trail.this_level();
        let is_double = expanded.last().is_some_and(G::needs_double_width);
        self.this.is_empty()
            || expanded.len() >= self.width << u8::from(is_double)
            || self.this.total().max(self.next.total()) > QUEUED_PER_WIDTH * (self.width + 32)
    }

    fn begin_level(&mut self) {
        mem::swap(&mut self.this, &mut self.next);
        self.next.clear();
        self.trail.begin_level();
        self.novelty.clear();
    }

    /// Widens the beam, and returns the root.
    fn begin_round(&mut self, game: &G) -> Node<G> {
        // Once the beam can grow no wider, only noise makes a round differ from the last.
        if self.noise != 0 || self.width >= self.widest {
            self.noise = mix(self.noise.wrapping_add(1));
        }
        self.width = (self.width * 13 / 5).max(self.settings.first_width).min(self.widest);
        self.novelty.set_bonuses(self.width, self.settings.novelty);
        self.trail.begin_round(self.width * G::most_levels(&self.root));
        Node {
            state: self.root,
            link: Link { parent: 0, step: None, detours: 0 },
            rarest: self.novelty.rarest(&game.novelty_slots(&self.root)),
            peak: Score::MIN,
            is_peak: true,
        }
    }
}
