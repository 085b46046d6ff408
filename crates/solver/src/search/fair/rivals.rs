//! Stops that a search nearly chose. Playing them on shows a learner how much the choice mattered.

use crate::search::evaluation::{LOGIT, Score};
use crate::search::fair::game::LookaheadGame;
use crate::search::fair::lookahead::{Lookahead, Reached};
use crate::search::hash::mix;

/// Rivals are no further behind the best stop than this.
const MARGIN: Score = 3 * LOGIT / 2;
/// The most that chance adds to the score of the second rival.
const MOST_NOISE: u64 = 2048;

/// Of the last search's other stops: the best that is unlike the chosen one, and another at random.
pub fn rivals<G: LookaheadGame>(
    lookahead: &Lookahead<G>,
    seed: u64,
    are_alike: impl Fn(&G::State, &G::State) -> bool,
) -> Vec<&Reached<G>> {
    let Some(best) = lookahead.best_stop() else { return Vec::new() };
    let mut close: Vec<_> =
        lookahead.stops().filter(|stop| stop.score > best.score - MARGIN).collect();
    close.retain(|&stop| !std::ptr::eq(stop, best));
    let unlike = close.iter().copied().filter(|stop| !are_alike(&stop.state, &best.state));
    let unlike = unlike.max_by_key(|stop| stop.score);
    close.retain(|&stop| unlike.is_none_or(|unlike| !std::ptr::eq(stop, unlike)));
    let noise = |stop: &Reached<G>| (mix(seed ^ G::hash(&stop.state)) % MOST_NOISE) as Score;
    unlike
        .into_iter()
        .chain(close.into_iter().max_by_key(|stop| stop.score + noise(stop)))
        .collect()
}
