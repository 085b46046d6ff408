//! Plays a drill out over many orders of its unseen cards, after its answer and after the tempting move.

use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use thieves_coach::after;
use thieves_coach::school::{Curriculum, Problem};
use thieves_net::LOGIT;
use thieves_rules::{Position, RuleSet, View};
use thieves_solver::greedy::{self, StateId};
use thieves_solver::{Player, Setup};

use crate::files::Log;
use crate::learner::sigmoid;
use crate::version::identity;

const QUICK: greedy::Options =
    greedy::Options { lookahead: 30, is_deep: true, sees_face_down: false };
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

#[derive(Clone, Copy, clap::Args)]
pub struct Options {
    /// How many drills
    #[arg(long, default_value_t = 200)]
    sample: usize,
    /// The orders of each one's unseen cards
    #[arg(long, default_value_t = 200)]
    stocks: usize,
    /// Leave a drill once its answer has won so many more, which is several times as fast
    #[arg(long)]
    lead: Option<i32>,
}

/// How many more orders the hints win after the answer than after the tempting move, and how many
/// they played. They are other orders than made the drill.
fn hinted_lead(drill: &Problem, options: Options) -> (i32, usize) {
    let (mut player, mut lead, mut played) = (Player::default(), 0, 0);
    for pair in pairs(drill, 2).take(options.stocks) {
        let [answered, tempted] = pair.map(|it| i32::from(player.play_until_decided(&it).1));
        (lead, played) = (lead + answered - tempted, played + 1);
        if Some(lead) == options.lead {
            break;
        }
    }
    (lead, played)
}

/// A larger sample begins with a smaller one, so it can go on from that one's log.
pub fn check(rules: &RuleSet, options: Options, log: &Path) -> Result<String> {
    let (curriculum, Options { sample, stocks, lead }) = (Curriculum::shipped(rules), options);
    let mut drills: Vec<_> = curriculum.drills().collect();
    Rng::with_seed(1).shuffle(&mut drills);
    drills.truncate(sample);
    let version = identity(&Setup::shipped(rules));
    let job =
        format!("drills of {} over {stocks} stocks, to a lead of {lead:?}; {version}", rules.name);
    let lines = Log::open(log, &job)?.complete(&drills, |drill| {
        let (lead, played) = hinted_lead(drill, options);
        format!("{} {lead} {played}", drill.id)
    })?;
    let read = |(drill, line): (&&Problem, &String)| {
        let (lead, played) = line.strip_prefix(&format!("{} ", drill.id))?.split_once(' ')?;
        lead.parse().ok().zip(played.parse().ok())
    };
    let results: Option<Vec<(i32, u32)>> = drills.iter().zip(&lines).map(read).collect();
    let results = results.with_context(|| format!("{} is of other drills", log.display()))?;
    let (lead, played) = results.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    Ok(format!(
        "the answer wins more in {} of {} drills, and {lead} more of all {played} stocks",
        results.iter().filter(|&&(lead, _)| lead > 0).count(),
        results.len()
    ))
}
