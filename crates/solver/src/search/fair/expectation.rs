//! Tells close choices apart by searching one reveal further: the expected chance of a win over
//! every outcome, or a greedy playout where the outcomes are known.

use std::collections::HashMap;

use crate::search::evaluation::{Evaluator, LOGIT, Score};
use crate::search::fair::game::ChanceGame;
use crate::search::fair::lookahead::Lookahead;

const MOST_CACHED: usize = 10_000;
/// Expansions for one choice, shared among its outcomes.
const BUDGET: usize = 4000;
const LEAST_PER_OUTCOME: usize = 100;
const MOST_PER_OUTCOME: usize = 600;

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

/// A cache, since all the hints between two reveals compare the same choices.
#[derive(Default)]
pub struct Expectations(HashMap<u128, Score>);

impl Expectations {
    /// The odds of a win from a state in which a reveal comes next. They are for comparing states
    /// that have the same outcomes ahead of them.
    pub fn odds<G: ChanceGame>(
        &mut self,
        game: &mut G,
        evaluator: &mut impl Evaluator<G>,
        lookahead: &mut Lookahead<G>,
        state: &G::State,
    ) -> Score {
        if self.0.len() > MOST_CACHED {
            self.0.clear();
        }
        *self.0.entry(game.cache_key(state)).or_insert_with(|| {
            // Symmetric states share a cache entry, so ties must break alike in all of them.
            let state = game.canonical(state);
            match game.outcomes(&state) {
                Some(outcomes) => odds(
                    sum_of_chances(game, evaluator, lookahead, &state, outcomes) / outcomes as i64,
                ),
                None => 10 * LOGIT * Score::from(wins_greedily(game, evaluator, lookahead, state)),
            }
        })
    }
}

/// The sum, over the outcomes of the next reveal, of the best chance of a win after each.
fn sum_of_chances<G: ChanceGame>(
    game: &mut G,
    evaluator: &mut impl Evaluator<G>,
    lookahead: &mut Lookahead<G>,
    state: &G::State,
    outcomes: usize,
) -> i64 {
    let (budget, mut sum) = ((BUDGET / outcomes).clamp(LEAST_PER_OUTCOME, MOST_PER_OUTCOME), 0);
    game.for_each_outcome(state, |game, revealed, count| {
        let best = lookahead.best(game, evaluator, revealed, budget);
        sum += count as i64 * best.map_or(0, |best| chance(best.value.odds));
    });
    sum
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
        match lookahead.best(game, evaluator, &state, LEAST_PER_OUTCOME) {
            Some(best) => state = best.state,
            None => return false,
        }
    }
    true
}
