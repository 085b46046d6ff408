//! How good a view is for the fair player, as the odds that its network gives.

use crate::search::evaluation::{Evaluator, Score};
use crate::search::fair::game::FairGame;
use crate::search::fair::lookahead::Lookahead;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// A win is in sight, with nothing more to be revealed.
    Won,
    /// Every line has been followed to its end.
    Lost,
    /// Of the best state that was found in which to make the next reveal.
    Odds(Score),
}

pub fn outlook<G: FairGame>(
    game: &mut G,
    mut evaluator: impl Evaluator<G>,
    lookahead: &mut Lookahead<G>,
    root: &G::State,
    budget: usize,
) -> Outlook {
    lookahead.best(game, &mut evaluator, root, budget);
    if lookahead.stops().any(|stop| G::is_won(&stop.state)) {
        return Outlook::Won;
    }
    let can_go_on =
        G::reveal_step(root).is_some() || lookahead.stops().any(|stop| stop.has_exposed);
    let best = lookahead.stops().map(|stop| stop.value.odds).max();
    match can_go_on || !lookahead.is_exhausted() {
        true => Outlook::Odds(best.unwrap_or(lookahead.root_odds())),
        false => Outlook::Lost,
    }
}
