//! Plays a drill out over many orders of its unseen cards, after its answer and after the tempting move.

use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use thieves_coach::after;
use thieves_coach::school::{Curriculum, Problem};
use thieves_net::LOGIT;
use thieves_rules::{Position, RuleSet, View};
use thieves_solver::greedy::{Options, StateId};
use thieves_solver::{Player, Setup};

use crate::files::Log;
use crate::learner::sigmoid;
use crate::version::identity;

const QUICK: Options = Options { lookahead: 30, is_deep: true, sees_face_down: false };
/// Quick play stops at these odds, either way, and counts for its chance.
const DECIDED: i32 = 3 * LOGIT;

/// For each order, where the answer leads and where the tempting move does.
fn pairs(drill: &Problem, seed: u64) -> impl Iterator<Item = [Position; 2]> {
    let (view, mut dice) = (View::of(&drill.position()), Rng::with_seed(seed));
    let mut unseen = view.unseen();
    std::iter::repeat_with(move || {
        dice.shuffle(&mut unseen);
        let position = view.with_unseen(&unseen);
        [after(&position, &drill.answer), after(&position, &[drill.tempting])]
    })
}

/// The share of so many orders that the answer gains, in quick play by the network.
pub fn quick_gain(drill: &Problem, setup: &Setup, stocks: usize) -> f32 {
    let gain =
        |[answered, tempted]: [Position; 2]| quickly(&answered, setup) - quickly(&tempted, setup);
    pairs(drill, 1).take(stocks).map(gain).sum::<f32>() / stocks as f32
}

fn quickly(position: &Position, setup: &Setup) -> f32 {
    let (mut greedy, mut state) = (setup.greedy(position, QUICK), StateId::START);
    loop {
        match greedy.turn(state) {
            None => return 0.0,
            Some(turn) if turn.is_won => return 1.0,
            Some(turn) if turn.odds.abs() > DECIDED => {
                return sigmoid(turn.odds as f32 / LOGIT as f32);
            }
            Some(turn) => state = greedy.reveal(turn.stop),
        }
    }
}

/// The hints' wins after the answer and after the tempting move, on other orders than made the drill.
fn hinted_wins(drill: &Problem, stocks: usize) -> [usize; 2] {
    let mut player = Player::default();
    let results =
        pairs(drill, 2).take(stocks).map(|pair| pair.map(|it| player.play_until_decided(&it).1));
    results.fold([0, 0], |[answered, tempted], won| {
        [answered + usize::from(won[0]), tempted + usize::from(won[1])]
    })
}

/// A larger sample begins with a smaller one, so it can go on from that one's log.
pub fn check(rules: &RuleSet, sample: usize, stocks: usize, log: &Path) -> Result<String> {
    let curriculum = Curriculum::shipped(rules);
    let mut drills: Vec<_> = curriculum.drills().collect();
    Rng::with_seed(1).shuffle(&mut drills);
    let job = format!(
        "{} drills of {} over {stocks} stocks; {}",
        drills.len(),
        rules.name,
        identity(&Setup::shipped(rules))
    );
    drills.truncate(sample);
    let lines = Log::open(log, &job)?.complete(&drills, |drill| {
        let [answered, tempted] = hinted_wins(drill, stocks);
        format!("{} {answered} {tempted}", drill.id)
    })?;
    let gain = |(drill, line): (&&Problem, &String)| {
        let (answered, tempted) = line.strip_prefix(&format!("{} ", drill.id))?.split_once(' ')?;
        Some(answered.parse::<i32>().ok()? - tempted.parse::<i32>().ok()?)
    };
    let gains: Option<Vec<i32>> = drills.iter().zip(&lines).map(gain).collect();
    let gains = gains.with_context(|| format!("{} is of other drills", log.display()))?;
    Ok(format!(
        "the answer wins more in {} of {} drills, and by {:.1} points on average",
        gains.iter().filter(|&&gain| gain > 0).count(),
        gains.len(),
        100.0 * gains.iter().sum::<i32>() as f32 / (gains.len() * stocks) as f32
    ))
}
