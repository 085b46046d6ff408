//! Chooses the state in which to make the next reveal, and the moves that lead there.

use crate::search::evaluation::{Evaluator, LOGIT, Score};
use crate::search::fair::choices::{Choice, choices};
use crate::search::fair::deferral::without_what_can_wait;
use crate::search::fair::expectation::Expectations;
use crate::search::fair::game::FairGame;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::outlook::{Outlook, outlook};
use crate::search::fair::route::shorter_route;

/// Expansions in the first search, which is enough where it finds odds of [`SURE`] or more.
const QUICK_BUDGET: usize = 300;
const SURE: Score = 5 * LOGIT;

pub struct Planner<G: FairGame> {
    lookahead: Lookahead<G>,
    expectations: Expectations,
}

impl<G: FairGame> Planner<G> {
    pub fn new() -> Self {
        Planner { lookahead: Lookahead::default(), expectations: Expectations::default() }
    }

    pub fn nodes(&self) -> u64 {
        self.lookahead.nodes()
    }

    /// The moves up to and including the next reveal. Empty if it finds none that make progress.
    pub fn plan(&mut self, view: &G::View, setup: &G::Setup) -> Vec<G::Move> {
        let Some((mut game, root)) = G::pack_view(view, setup) else { return Vec::new() };
        let position = G::stand_in(view);
        let automatic = game.unpack(position, &[]);
        if !automatic.is_empty() {
            return automatic;
        }
        let goal = match game.careful_evaluator() {
            Some(careful) => self.choose(careful, &mut game, &root),
            None => self.choose(game.evaluator(), &mut game, &root),
        };
        let Some(goal) = goal else { return Vec::new() };
        let mut steps = shorter_route(&mut game, &root, &goal.steps);
        if !goal.has_exposed && G::reveal_step(&goal.state).is_some() {
            steps = without_what_can_wait(&mut game, &root, &steps);
        }
        let mut line = without_cycles::<G>(position, &game.unpack(position, &steps));
        line.extend(G::reveal_move(&goal.state).filter(|_| !goal.has_exposed));
        line
    }

    /// `None` for a position too large to pack.
    pub fn outlook(&mut self, view: &G::View, setup: &G::Setup, budget: usize) -> Option<Outlook> {
        let (mut game, root) = G::pack_view(view, setup)?;
        Some(match game.careful_evaluator() {
            Some(careful) => outlook(&mut game, careful, &mut self.lookahead, &root, budget),
            None => {
                let evaluator = game.evaluator();
                outlook(&mut game, evaluator, &mut self.lookahead, &root, budget)
            }
        })
    }

    fn choose(
        &mut self,
        mut evaluator: impl Evaluator<G>,
        game: &mut G,
        root: &G::State,
    ) -> Option<Choice<G>> {
        let quick = self.lookahead.best(game, &mut evaluator, root, QUICK_BUDGET);
        if quick.is_none_or(|best| best.value.odds < SURE) && !self.lookahead.is_exhausted() {
            self.lookahead.deepen(game, &mut evaluator, game.deep_budget());
        }
        let mut choices = choices(game, &self.lookahead);
        if choices.len() < 2 {
            return choices.pop();
        }
        let Planner { lookahead, expectations } = self;
        choices.into_iter().min_by_key(|choice| {
            -(expectations.odds(game, &mut evaluator, lookahead, &choice.state) + choice.bonus)
        })
    }
}

/// Cuts out moves that return to an earlier position. From halfway through a step of several moves,
/// a search may go back in order to make the whole step.
fn without_cycles<G: FairGame>(start: &G::Position, line: &[G::Move]) -> Vec<G::Move> {
    let (mut position, mut kept) = (start.clone(), Vec::new());
    for &made in line {
        kept.push((position.clone(), made));
        G::play(&mut position, made);
        kept.truncate(
            kept.iter().position(|(before, _)| *before == position).unwrap_or(kept.len()),
        );
    }
    kept.into_iter().map(|(_, made)| made).collect()
}
