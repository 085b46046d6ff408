//! Chooses the state in which to make the next reveal, and the moves that lead there.

use std::ops::Range;

use crate::search::evaluation::{LOGIT, Score};
use crate::search::fair::expectation::Expectations;
use crate::search::fair::game::FairGame;
use crate::search::fair::lookahead::{Lookahead, Reached};
use crate::search::fair::route::shorter_route;

/// Expansions in the first search, which is enough where it finds odds of [`SURE`] or more.
const QUICK_BUDGET: usize = 300;
const SURE: Score = 5 * LOGIT;
/// Outside these odds the game is as good as decided, and no choices are compared.
const IN_DOUBT: Range<Score> = -4 * LOGIT..4 * LOGIT;
/// How far behind the best a choice may score and still be compared.
const MARGIN: Score = 3000;
/// Added to the score for revealing at once, so that no move is made for a tiny gain.
const STAY_BONUS: Score = 40;

/// A state in which a plan might end.
struct Choice<G: FairGame> {
    state: G::State,
    has_exposed: bool,
    steps: Vec<G::Step>,
}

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
    pub fn plan(&mut self, view: &G::View, tuning: G::Tuning) -> Vec<G::Move> {
        let Some((mut game, root)) = G::pack_view(view, tuning) else { return Vec::new() };
        let position = G::stand_in(view);
        let automatic = game.unpack(position, &[]);
        if !automatic.is_empty() {
            return automatic;
        }
        let Some(goal) = self.choose(&mut game, &root) else { return Vec::new() };
        let steps = shorter_route(&mut game, &root, &goal.steps);
        let mut line = without_cycles::<G>(position, &game.unpack(position, &steps));
        line.extend(G::reveal_move(&goal.state).filter(|_| !goal.has_exposed));
        line
    }

    fn choose(&mut self, game: &mut G, root: &G::State) -> Option<Choice<G>> {
        let mut evaluator = game.evaluator();
        let quick = self.lookahead.best(game, &mut evaluator, root, QUICK_BUDGET);
        if quick.is_none_or(|best| best.value.odds < SURE) && !self.lookahead.is_exhausted() {
            self.lookahead.deepen(game, &mut evaluator, game.deep_budget());
        }
        let mut choices = self.choices(game);
        if choices.len() < 2 {
            return choices.pop();
        }
        let states = choices.iter().map(|choice| choice.state);
        let best = self.expectations.best(game, &mut evaluator, &mut self.lookahead, states);
        Some(choices.swap_remove(best))
    }

    /// The few best stops of the last search that are not alike, best first.
    fn choices(&self, game: &G) -> Vec<Choice<G>> {
        let ranked = self.close_stops();
        let Some(best) = ranked.first() else { return Vec::new() };
        let is_in_doubt = IN_DOUBT.contains(&best.value.odds);
        let wanted = if is_in_doubt { game.most_choices(&best.state) } else { 1 };
        let mut choices: Vec<Choice<G>> = Vec::new();
        for stop in ranked {
            if choices.len() < wanted
                && !choices.iter().any(|choice| game.are_alike(&choice.state, &stop.state))
            {
                let steps = self.lookahead.steps_to(stop);
                choices.push(Choice { state: stop.state, has_exposed: stop.has_exposed, steps });
            }
        }
        choices
    }

    /// The stops within the margin of the best, by falling score and then in the order found.
    fn close_stops(&self) -> Vec<&Reached<G>> {
        let scored = |(nth, stop): (usize, _)| {
            let Reached { state, .. }: &Reached<G> = stop;
            let stays = nth == 0 && G::reveal_step(state).is_some();
            (stop.stop_score() + if stays { STAY_BONUS } else { 0 }, stop)
        };
        let mut stops: Vec<_> = self.lookahead.stops().enumerate().map(scored).collect();
        let most = stops.iter().map(|&(score, _)| score).max().unwrap_or(0);
        stops.retain(|&(score, _)| score > most - MARGIN);
        stops.sort_by_key(|&(score, _)| -score);
        stops.into_iter().map(|(_, stop)| stop).collect()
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
