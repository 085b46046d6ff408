//! A best-first search of the states that can be reached before the next reveal.

use std::collections::BinaryHeap;
use std::iter;
use std::ops::RangeInclusive;

use crate::search::evaluation::{Evaluator, LOGIT, Score, Value};
use crate::search::fair::game::{LookaheadGame, Style};
use crate::search::novelty::Novelty;
use crate::search::seen::Seen;
use thieves_net::simd;

/// Higher than any estimate, and low enough not to overflow in sums.
const WON: Value = Value { odds: 1 << 20, progress: 0 };
/// Odds above this count a quarter as much, since then a short game matters more.
const ODDS_CAP: Score = 4 * LOGIT;
/// The strength of the bonus for a rare state.
const NOVELTY: Score = 12_000;
/// A search also ends when it has reached so many states for each expansion of its budget, so that
/// a position with many moves takes no longer than one with few.
const STATES_PER_EXPANSION: usize = 5;
/// A plan's first search has this part of its budget, and judges how much more it is worth.
const FIRST_PART: usize = 8;
/// A plan has its whole budget between these odds. That halves with each factor of e beyond them,
/// since less and less can be gained.
const IN_DOUBT: RangeInclusive<Score> = -3 * LOGIT..=3 * LOGIT;
/// A plan that has found nowhere to stop goes on for so many times its budget.
const LAST_RESORT: usize = 4;

pub struct Reached<G: LookaheadGame> {
    pub state: G::State,
    pub value: Value,
    /// Whether something hidden is exposed here, so that the search can go no further.
    pub has_exposed: bool,
    /// How good it is to stop here.
    pub score: Score,
    /// How good it is to go on from here, but for its novelty.
    promise: Score,
    /// For the detours that lead here.
    move_penalty: Score,
    parent: u32,
    /// `None` at the root.
    step: Option<G::Step>,
}

impl<G: LookaheadGame> Reached<G> {
    #[inline(always)]
    fn new(state: G::State, value: Value, move_penalty: Score, style: &Style) -> Self {
        let odds = value.odds - (value.odds - ODDS_CAP).max(0) / 4 * 3;
        let score = odds + value.progress / style.progress_divisor - move_penalty;
        let promise = odds + value.progress - move_penalty;
        Reached {
            state,
            value,
            has_exposed: false,
            score,
            promise,
            move_penalty,
            parent: 0,
            step: None,
        }
    }
}

fn entry(priority: Score, index: u32) -> i64 {
    i64::from(priority) << 32 | i64::from(!index)
}

/// It is kept between searches only to reuse its allocations.
pub struct Lookahead<G: LookaheadGame> {
    /// The root comes first.
    reached: Vec<Reached<G>>,
    /// A score in the high half and the complement of an index in the low, so that ties go to the
    /// first found.
    queue: BinaryHeap<i64>,
    seen: Seen<u64>,
    novelty: Novelty,
    steps: Vec<G::Step>,
    /// Expansions in this search.
    spent: usize,
    nodes: u64,
}

impl<G: LookaheadGame> Default for Lookahead<G> {
    fn default() -> Self {
        let mut novelty = Novelty::new();
        novelty.set_bonuses(1, NOVELTY);
        Lookahead {
            reached: Vec::new(),
            queue: BinaryHeap::new(),
            seen: Seen::new(),
            novelty,
            steps: Vec::new(),
            spent: 0,
            nodes: 0,
        }
    }
}

impl<G: LookaheadGame> Lookahead<G> {
    /// The sizes of all its searches so far. A deepened search counts as a second one.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches for up to `budget` expansions, and returns the best state at which to stop.
    pub fn best(
        &mut self,
        game: &mut G,
        evaluator: &mut impl Evaluator<G>,
        root: &G::State,
        budget: usize,
    ) -> Option<&Reached<G>> {
        self.best_of(game, evaluator, &[*root], budget)
    }

    /// Searches for a plan, with up to `budget` expansions unless it finds nowhere to stop.
    pub fn think(
        &mut self,
        game: &mut G,
        evaluator: &mut impl Evaluator<G>,
        root: &G::State,
        budget: usize,
    ) {
        let first =
            self.best(game, evaluator, root, budget.div_ceil(FIRST_PART)).map(|it| it.value.odds);
        let odds = first.unwrap_or(0).max(self.root_odds());
        let beyond = (odds - odds.clamp(*IN_DOUBT.start(), *IN_DOUBT.end())).abs();
        let worth = budget >> (beyond as usize).div_ceil(LOGIT as usize).min(16);
        if worth > self.spent && !self.is_exhausted() && !self.has_won() {
            self.deepen(game, evaluator, worth);
        }
        if self.best_stop().is_none() && !self.is_exhausted() {
            self.deepen(game, evaluator, LAST_RESORT * budget);
        }
    }

    /// Like [`Self::best`], from several states at once. The first can reach the others.
    pub fn best_of(
        &mut self,
        game: &mut G,
        evaluator: &mut impl Evaluator<G>,
        roots: &[G::State],
        budget: usize,
    ) -> Option<&Reached<G>> {
        self.search(game, evaluator, roots, budget);
        self.best_stop()
    }

    /// Of the last search. Of equals, it is the first that was found.
    pub fn best_stop(&self) -> Option<&Reached<G>> {
        self.stops().min_by_key(|stop| -stop.score)
    }

    /// Goes on with the last search, which found no win, as if it had been given this budget.
    fn deepen(&mut self, game: &mut G, evaluator: &mut impl Evaluator<G>, budget: usize) {
        self.search(game, evaluator, &[], budget);
    }

    /// Without roots, it goes on with the last search.
    fn search(
        &mut self,
        game: &mut G,
        evaluator: &mut impl Evaluator<G>,
        roots: &[G::State],
        budget: usize,
    ) {
        simd::dispatch(
            #[inline(always)]
            || {
                if !roots.is_empty() {
                    self.begin(game, evaluator, roots);
                }
                let style = game.style(self.reached[0].value.odds);
                while self.spent < budget
                    && self.reached.len() < STATES_PER_EXPANSION * budget
                    && let Some(index) = self.take_best(game).filter(|_| !game.is_full())
                {
                    self.spent += 1;
                    if self.expand(game, evaluator, index, &style) {
                        break;
                    }
                }
            },
        );
        self.nodes += self.spent as u64;
    }

    /// A state is queued as if it were new, and goes back if it is stale when it gets to the front.
    #[inline(always)]
    fn take_best(&mut self, game: &G) -> Option<u32> {
        loop {
            let best = self.queue.pop()?;
            let Reached { state, promise, .. } = &self.reached[!best as u32 as usize];
            let slots = game.novelty_slots(state);
            let priority = promise - self.novelty.staleness(self.novelty.rarest(&slots));
            if priority >= (best >> 32) as Score {
                self.novelty.add(&slots);
                return Some(!best as u32);
            }
            self.queue.push(entry(priority, !best as u32));
        }
    }

    #[inline(always)]
    fn begin(&mut self, game: &G, evaluator: &mut impl Evaluator<G>, roots: &[G::State]) {
        self.reached.clear();
        self.queue.clear();
        self.seen.clear();
        self.novelty.clear();
        self.spent = 0;
        for root in roots {
            if self.seen.insert(G::hash(root)) {
                let base = evaluator.base(game, root);
                let value =
                    if G::is_won(root) { WON } else { evaluator.value(game, root, root, &base) };
                let reached = Reached::new(*root, value, 0, &game.style(value.odds));
                self.queue.push(entry(reached.promise, self.reached.len() as u32));
                self.reached.push(reached);
            }
        }
    }

    /// Says whether a child wins.
    #[inline(always)]
    fn expand(
        &mut self,
        game: &mut G,
        evaluator: &mut impl Evaluator<G>,
        parent: u32,
        style: &Style,
    ) -> bool {
        let mut base = None;
        let Reached { state: before, move_penalty, .. } = self.reached[parent as usize];
        game.open_steps(&before, &mut self.steps);
        for &step in &self.steps {
            let state = game.after(&before, step);
            let reached = |value, has_exposed, move_penalty| Reached {
                has_exposed,
                parent,
                step: Some(step),
                ..Reached::new(state, value, move_penalty, style)
            };
            if G::is_won(&state) {
                self.reached.push(reached(WON, false, 0));
                return true;
            }
            if !self.seen.insert(G::hash(&state)) {
                continue;
            }
            let base = match &mut base {
                Some(base) => base,
                None => base.insert(evaluator.base(game, &before)),
            };
            let value = evaluator.value(game, &state, &before, base);
            let move_penalty =
                move_penalty + style.move_penalty * Score::from(game.detours(&before, step));
            let reached = reached(value, game.has_exposed(&state), move_penalty);
            if !reached.has_exposed {
                self.queue.push(entry(reached.promise, self.reached.len() as u32));
            }
            self.reached.push(reached);
        }
        false
    }

    fn has_won(&self) -> bool {
        self.reached.last().is_some_and(|last| G::is_won(&last.state))
    }

    pub fn root(&self) -> &G::State {
        &self.reached[0].state
    }

    pub fn root_odds(&self) -> Score {
        self.reached[0].value.odds
    }

    /// Whether the last search came to every state in reach.
    pub fn is_exhausted(&self) -> bool {
        self.queue.is_empty()
    }

    /// Where the last search may stop, in the order found. Without a reveal step to follow it, a
    /// stop must make progress itself, or play would never end.
    pub fn stops(&self) -> impl Iterator<Item = &Reached<G>> {
        let root = self.root();
        let may_stop_anywhere = G::reveal_step(root).is_some() || G::is_won(root);
        self.reached.iter().filter(move |stop| {
            may_stop_anywhere || stop.has_exposed || G::has_progressed(root, &stop.state)
        })
    }

    /// The steps by which the last search came to a state.
    pub fn steps_to(&self, stop: &Reached<G>) -> Vec<G::Step> {
        let back = iter::successors(Some(stop), |child| Some(&self.reached[child.parent as usize]));
        let mut steps: Vec<_> = back.map_while(|reached| reached.step).collect();
        steps.reverse();
        steps
    }
}
