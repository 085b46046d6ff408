//! A pupil's games, kept in logs: whether each was won, and how the coach weighed its decisions.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use thieves_coach::school::{Assessment, OwnMoves, Weigher, Weighing};
use thieves_coach::{Analyst, Habit};
use thieves_rules::RuleSet;
use thieves_solver::Setup;

use super::pupil::Pupil;
use crate::files::Log;
use crate::version::identity;

/// A line for each deal, from the log or else from `work`.
fn logged(
    (rules, pupil, deals): (&RuleSet, Pupil, Range<u64>),
    folder: &Path,
    what: &str,
    work: impl Fn(u64) -> String + Sync,
) -> Result<Vec<String>> {
    let path = folder.join(format!("{}.{pupil}.{}.{what}.log", rules.name, deals.start));
    let job = format!(
        "{what} of {pupil} from deal {}; {}",
        deals.start,
        identity(&Setup::shipped(rules))
    );
    Log::open(&path, &job)?.complete(&deals.collect::<Vec<_>>(), |&deal| work(deal))
}

/// The share of the deals that the pupil wins.
pub fn win_rate(rules: &RuleSet, pupil: Pupil, deals: Range<u64>, folder: &Path) -> Result<f32> {
    let is_won = |deal| pupil.play(rules, deal).end().is_ok_and(|end| end.is_won()).to_string();
    let lines = logged((rules, pupil, deals), folder, "wins", is_won)?;
    Ok(lines.iter().filter(|line| *line == "true").count() as f32 / lines.len() as f32)
}

/// The log has each weighing, so that another way to sum them up can be tried without playing again.
pub fn assessments(
    rules: &RuleSet,
    pupil: Pupil,
    deals: Range<u64>,
    folder: &Path,
) -> Result<Vec<Assessment>> {
    let weigh = |deal| {
        let weigher =
            Weigher::finished(&mut Analyst::default(), &pupil.play(rules, deal), OwnMoves::ALL);
        weigher.weighings.iter().map(write).collect::<Vec<_>>().join(" ")
    };
    let assess = |line: &String| {
        let weighings: Option<Vec<_>> = line.split_whitespace().map(|it| read(it, rules)).collect();
        Ok(Assessment::of(&weighings.with_context(|| format!("{pupil}'s log cannot be read"))?))
    };
    logged((rules, pupil, deals), folder, "weighings", weigh)?.iter().map(assess).collect()
}

fn write(Weighing { habit, rough, fall }: &Weighing) -> String {
    let fall = fall.map(|(best, played)| format!(":{best}:{played}"));
    format!("{}:{rough}{}", habit.name(), fall.unwrap_or_default())
}

fn read(word: &str, rules: &RuleSet) -> Option<Weighing> {
    let mut parts = word.split(':');
    let name = parts.next()?;
    let habit = Habit::all_in(rules).into_iter().find(|habit| habit.name() == name)?;
    let mut chance = || parts.next()?.parse().ok();
    Some(Weighing { habit, rough: chance()?, fall: chance().zip(chance()) })
}

/// So many of the games, drawn with replacement: those that some player might have played.
pub fn sample(games: &[Assessment], count: usize, dice: &mut Rng) -> Vec<Assessment> {
    (0..count).filter_map(|_| dice.choice(games).cloned()).collect()
}
