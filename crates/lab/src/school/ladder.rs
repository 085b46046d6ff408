//! Fits the slope from a player's losses to their rate of wins, on a ladder of players whose true
//! rates are measured, and checks it on other deals.

use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use thieves_coach::school::{Assessment, RECENT_GAMES, skill_by};
use thieves_rules::RuleSet;
use thieves_rules::games::GameRecord;

use super::pupil::Pupil;
use super::records::{assessments, sample, win_rate};

const FIRST_FITTED: u64 = 100_000;
const FIRST_CHECKED: u64 = 1;
const STEEPEST: u16 = 5000;
const SAMPLES: usize = 1000;
/// An estimate should be within so much, and should tell players apart who differ by so much.
const NEAR: f32 = 0.05;
const APART: f32 = 0.08;

#[derive(clap::Args)]
pub struct Options {
    /// The players: hasty, taught-STEPS, or slipping-RATE for the hints with so many slips in 100 moves
    #[arg(long, value_delimiter = ',')]
    pupils: Vec<Pupil>,
    /// The deals that measure each player's true rate
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
    /// The games of each that are assessed, from which sets of 20 are drawn
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Check the game's present slope, and fit none
    #[arg(long)]
    no_fit: bool,
    /// Fit a slope, and check none
    #[arg(long, conflicts_with = "no_fit")]
    no_check: bool,
}

struct Rung {
    pupil: Pupil,
    rate: f32,
    /// Each is the sum of a set of its games.
    samples: Vec<Assessment>,
}

fn usual_pupils(rules: &RuleSet) -> Vec<Pupil> {
    let (steps, slips): (&[u8], &[u8]) = match *rules == RuleSet::FORTY_THIEVES {
        true => (&[2, 3, 5], &[20, 8, 3, 1, 0]),
        false => (&[], &[12, 6, 3, 1, 0]),
    };
    let taught = steps.iter().copied().map(Pupil::Taught);
    [Pupil::Hasty]
        .into_iter()
        .chain(taught)
        .chain(slips.iter().copied().map(Pupil::Slipping))
        .collect()
}

fn ladder(rules: &RuleSet, folder: &Path, options: &Options, first: u64) -> Result<Vec<Rung>> {
    let dice = &mut Rng::with_seed(1);
    let rung = |pupil: Pupil| {
        let rate = win_rate(rules, pupil, first..first + u64::from(options.deals), folder)?;
        let games = assessments(rules, pupil, first..first + u64::from(options.games), folder)?;
        let samples = (0..SAMPLES).map(|_| Assessment::sum(&sample(&games, RECENT_GAMES, dice)));
        Ok(Rung { pupil, rate, samples: samples.collect() })
    };
    let pupils =
        if options.pupils.is_empty() { usual_pupils(rules) } else { options.pupils.clone() };
    pupils.into_iter().map(rung).collect()
}

/// The slope at which the estimates are right on average, found by halving.
fn fit(rules: &RuleSet, ladder: &[Rung]) -> u16 {
    let is_too_kind = |&slope: &u16| {
        let errors = |rung: &Rung| {
            rung.samples.iter().map(|it| skill_by(slope, rules, it) - rung.rate).sum::<f32>()
        };
        ladder.iter().map(errors).sum::<f32>() > 0.0
    };
    Vec::from_iter(0..STEEPEST).partition_point(is_too_kind) as u16
}

fn per_cent(results: impl Iterator<Item = bool>) -> f32 {
    100.0 * results.filter(|&result| result).count() as f32 / SAMPLES as f32
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

fn check(rules: &RuleSet, slope: u16, ladder: &[Rung]) -> Vec<String> {
    let estimates =
        |rung: &Rung| Vec::from_iter(rung.samples.iter().map(|it| skill_by(slope, rules, it)));
    let (mut lines, mut near, mut ranked) = (Vec::new(), Vec::new(), Vec::new());
    for rung in ladder {
        let (pupil, said) = (rung.pupil, estimates(rung));
        let within = per_cent(said.iter().map(|said| (said - rung.rate).abs() <= NEAR));
        let [rate, average] = [rung.rate, mean(&said)].map(|share| 100.0 * share);
        lines.push(format!(
            "{pupil}: wins {rate:.1}%, is told {average:.1}%, within 5 points in {within:.0}%"
        ));
        near.push(within);
        for weaker in ladder.iter().filter(|other| rung.rate - other.rate >= APART) {
            let pairs = said.iter().zip(estimates(weaker));
            ranked.push((
                per_cent(pairs.map(|(ours, theirs)| *ours > theirs)),
                pupil,
                weaker.pupil,
            ));
        }
    }
    lines.push(format!("within 5 points: {:.0}% in all", mean(&near)));
    let in_all = mean(&Vec::from_iter(ranked.iter().map(|pair| pair.0)));
    lines.extend(ranked.iter().min_by(|one, other| one.0.total_cmp(&other.0)).map(|(least, one, other)| {
        format!("ranked rightly, where 8 points apart: {in_all:.1}% in all, and {least:.0}% at worst ({one} over {other})")
    }));
    lines
}

pub fn measure(rules: &RuleSet, folder: &Path, options: &Options) -> Result<String> {
    let slope = match options.no_fit {
        true => GameRecord::of(rules).skill_slope.context("this game has no slope yet")?,
        false => fit(rules, &ladder(rules, folder, options, FIRST_FITTED)?),
    };
    let mut lines = vec![format!("the slope is {slope}")];
    if !options.no_check {
        lines.extend(check(rules, slope, &ladder(rules, folder, options, FIRST_CHECKED)?));
    }
    Ok(lines.join("\n"))
}
