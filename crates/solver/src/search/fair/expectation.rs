//! Tells close choices apart by searching one reveal further: the expected chance of a win over
//! every outcome, or a greedy playout where the outcomes are known.

use crate::search::evaluation::{Evaluator, LOGIT, Score};
use crate::search::fair::choices::Choice;
use crate::search::fair::game::ChanceGame;
use crate::search::fair::lookahead::Lookahead;

/// Expansions for one choice, shared among its outcomes.
const BUDGET: usize = 4000;
const LEAST_PER_OUTCOME: usize = 40;
const MOST_PER_OUTCOME: usize = 600;
const PER_KNOWN_TURN: usize = 100;

/// The chance of a win in 65,536ths, for each whole logarithm of the odds from -10 up.
const CHANCES: [i64; 21] = [
    3, 8, 22, 60, 162, 439, 1179, 3108, 7812, 17625, 32768, 47911, 57724, 62428, 64357, 65097,
    65374, 65476, 65514, 65528, 65533,
];

/// The logistic function, scaled up. It is interpolated from a table, since `exp` differs between
/// targets.
fn chance(odds: Score) -> i64 {
    let place = (odds + 10 * LOGIT).clamp(0, 20 * LOGIT - 1);
    let (whole, part) = ((place / LOGIT) as usize, place % LOGIT);
    CHANCES[whole] * i64::from(LOGIT - part) + CHANCES[whole + 1] * i64::from(part)
}

/// The inverse of [`chance`].
fn odds(chance: i64) -> Score {
    let whole = CHANCES[1..20].partition_point(|&at| at * i64::from(LOGIT) <= chance);
    let part = (chance - CHANCES[whole] * i64::from(LOGIT)) / (CHANCES[whole + 1] - CHANCES[whole]);
    (whole as Score - 10) * LOGIT + part as Score
}

/// The odds of a win after a choice. They are for comparing choices that have the same outcomes
/// ahead of them.
pub fn expected_odds<G: ChanceGame>(
    game: &mut G,
    evaluator: &mut impl Evaluator<G>,
    lookahead: &mut Lookahead<G>,
    choice: &Choice<G>,
) -> Score {
    let Some(outcomes) = game.outcomes(&choice.state) else {
        return 10 * LOGIT * Score::from(wins_greedily(game, evaluator, lookahead, choice.state));
    };
    let (budget, mut sum) = ((BUDGET / outcomes).clamp(LEAST_PER_OUTCOME, MOST_PER_OUTCOME), 0);
    // The steps that were put off may still be made, or may give way to better ones.
    game.for_each_outcome([choice.pause, choice.state], |game, revealed, count| {
        let best = lookahead.best_of(game, evaluator, &revealed, budget);
        sum += count as i64 * best.map_or(0, |best| chance(best.value.odds));
    });
    odds(sum / outcomes as i64)
}

fn wins_greedily<G: ChanceGame>(
    game: &mut G,
    evaluator: &mut impl Evaluator<G>,
    lookahead: &mut Lookahead<G>,
    mut state: G::State,
) -> bool {
    while !G::is_won(&state) {
        if let Some(reveal) = G::reveal_step(&state) {
            state = game.after(&state, reveal);
        }
        match lookahead.best(game, evaluator, &state, PER_KNOWN_TURN) {
            Some(best) => state = best.state,
            None => return false,
        }
    }
    true
}
