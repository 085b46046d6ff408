//! The few states in which a plan might end that are worth comparing.

use std::ops::Range;

use crate::search::evaluation::{LOGIT, Score};
use crate::search::fair::deferral;
use crate::search::fair::game::ChanceGame;
use crate::search::fair::lookahead::{Lookahead, Reached};

/// Outside these odds the game is as good as decided, and no choices are compared.
const IN_DOUBT: Range<Score> = -4 * LOGIT..3 * LOGIT;
/// How far behind the best a choice may score and still be compared.
const MARGIN: Score = 800;
/// Added to the score for revealing at once, so that no move is made for a tiny gain.
const STAY_BONUS: Score = 40;

pub struct Choice<G: ChanceGame> {
    pub state: G::State,
    pub has_exposed: bool,
    /// What its score has beside its odds: its progress, less its move penalties.
    pub bonus: Score,
    pub steps: Vec<G::Step>,
    /// Where the next reveal would really be made, without the steps that can wait.
    pub pause: G::State,
}

/// The best stops of the last search that call for different steps, best first.
pub fn choices<G: ChanceGame>(game: &mut G, lookahead: &Lookahead<G>) -> Vec<Choice<G>> {
    let (ranked, root) = (close_stops(lookahead), lookahead.root());
    let Some(best) = ranked.first() else { return Vec::new() };
    let is_in_doubt = IN_DOUBT.contains(&best.value.odds);
    let wanted = if is_in_doubt { game.most_choices(&best.state) } else { 1 };
    let (mut choices, mut examined) = (Vec::<Choice<G>>::new(), Vec::new());
    for stop in ranked {
        if examined.iter().any(|state| game.are_alike(state, &stop.state)) {
            continue;
        }
        examined.push(stop.state);
        let steps = lookahead.steps_to(stop);
        let pause = if wanted > 1 { deferral::pause(game, root, &steps) } else { *root };
        if choices.iter().all(|choice| G::hash(&choice.pause) != G::hash(&pause)) {
            let &Reached { state, has_exposed, value, score, .. } = stop;
            choices.push(Choice { state, has_exposed, bonus: score - value.odds, steps, pause });
        }
        if choices.len() == wanted {
            break;
        }
    }
    choices
}

/// The stops within the margin of the best, by falling score and then in the order found.
fn close_stops<G: ChanceGame>(lookahead: &Lookahead<G>) -> Vec<&Reached<G>> {
    let scored = |(nth, stop): (usize, _)| {
        let Reached { state, score, .. }: &Reached<G> = stop;
        let stays = nth == 0 && G::reveal_step(state).is_some();
        (score + if stays { STAY_BONUS } else { 0 }, stop)
    };
    let mut stops: Vec<_> = lookahead.stops().enumerate().map(scored).collect();
    let most = stops.iter().map(|&(score, _)| score).max().unwrap_or(0);
    stops.retain(|&(score, _)| score > most - MARGIN);
    stops.sort_by_key(|&(score, _)| -score);
    stops.into_iter().map(|(_, stop)| stop).collect()
}
