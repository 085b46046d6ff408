//! Chooses the state in which to make the next reveal, and the moves that lead there.

use crate::search::evaluation::Evaluator;
use crate::search::fair::choices::{Choice, choices};
use crate::search::fair::deferral::without_what_can_wait;
use crate::search::fair::expectation::expected_odds;
use crate::search::fair::game::FairGame;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::outlook::{Outlook, outlook};
use crate::search::fair::route::shorter_route;

/// What it plans depends on the view alone.
pub struct Planner<G: FairGame> {
    lookahead: Lookahead<G>,
}

impl<G: FairGame> Default for Planner<G> {
    fn default() -> Self {
        Planner { lookahead: Lookahead::default() }
    }
}

impl<G: FairGame> Planner<G> {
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
        let mut line = game.unpack(position, &steps);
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
        let budget = game.deep_budget();
        self.lookahead.think(game, &mut evaluator, root, budget);
        let mut choices = choices(game, &self.lookahead);
        if choices.len() < 2 {
            return choices.pop();
        }
        choices.into_iter().min_by_key(|choice| {
            -(expected_odds(game, &mut evaluator, &mut self.lookahead, choice) + choice.bonus)
        })
    }
}
