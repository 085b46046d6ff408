//! A version of one game's searches: the shipped one, with other networks or settings in places.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use thieves_coach::SEARCH_MEMORY;
use thieves_net::{Architecture, Weights};
use thieves_rules::{DealNumber, Position, RuleSet, Start};
use thieves_solver::{Player, Settings, Setup, Solver, Verdict};

use crate::files;

/// What differs from the shipped version.
#[derive(Default, clap::Args)]
pub struct Changes {
    /// A network to use in place of the shipped one of its architecture
    #[arg(long = "network", value_name = "FILE")]
    pub networks: Vec<PathBuf>,
    /// A setting to change, such as lookahead=2500
    #[arg(long = "set", value_name = "NAME=VALUE")]
    pub settings: Vec<String>,
}

impl Changes {
    pub fn applied_to(&self, rules: &RuleSet) -> Result<Setup> {
        let mut setup = Setup::shipped(rules);
        for path in &self.networks {
            setup.set_weights(&read_weights(path, &setup.architectures())?);
        }
        for assignment in &self.settings {
            assign(&mut setup.settings, assignment)?;
        }
        Ok(setup)
    }
}

pub fn read_weights(path: &Path, wanted: &[&'static Architecture]) -> Result<Weights> {
    Weights::read(&files::read(path)?, wanted)
        .with_context(|| format!("{} is refused", path.display()))
}

/// Each setting with its name, and the values that the searches' arithmetic can take.
fn named(settings: &mut Settings) -> [(&'static str, &mut u16, RangeInclusive<u16>); 7] {
    let Settings {
        beam_move_penalty,
        beam_novelty,
        lookahead,
        choices,
        move_penalty,
        progress_divisor,
        trust,
    } = settings;
    [
        ("beam-move-penalty", beam_move_penalty, 0..=10_000),
        ("beam-novelty", beam_novelty, 0..=u16::MAX),
        ("lookahead", lookahead, 1..=u16::MAX),
        ("choices", choices, 1..=100),
        ("move-penalty", move_penalty, 0..=10_000),
        ("progress-divisor", progress_divisor, 1..=1000),
        ("trust", trust, 1..=1000),
    ]
}

fn assign(settings: &mut Settings, assignment: &str) -> Result<()> {
    let (name, value) = assignment.split_once('=').unwrap_or((assignment, ""));
    let present = describe(*settings);
    let Some((_, setting, range)) = named(settings).into_iter().find(|(known, ..)| *known == name)
    else {
        bail!("there is no setting \"{name}\"; this game has {present}");
    };
    *setting = value.parse().ok().filter(|value| range.contains(value)).with_context(|| {
        format!(
            "{name} takes a whole number from {} to {}, not \"{value}\"",
            range.start(),
            range.end()
        )
    })?;
    Ok(())
}

fn describe(mut settings: Settings) -> String {
    named(&mut settings).map(|(name, value, _)| format!("{name}={value}")).join(" ")
}

/// One line that differs between versions, so that their results are never mixed.
pub fn identity(setup: &Setup) -> String {
    let ((shallow, deep), mut hasher) = (setup.networks(), DefaultHasher::new());
    (&shallow.rows, shallow.output).hash(&mut hasher);
    if let Some(deep) = deep {
        deep.rows.hash(&mut hasher);
        deep.head.flattened().iter().for_each(|weight| weight.to_bits().hash(&mut hasher));
    }
    format!("weights={:016x} {}", hasher.finish(), describe(setup.settings))
}

/// `number` is not 0.
pub fn start(rules: &RuleSet, number: u64) -> Start {
    Start::Deal(*rules, DealNumber::new(number.into()).expect("a deal's number"))
}

pub fn deal(rules: &RuleSet, number: u64) -> Position {
    start(rules, number).position()
}

pub fn hints_win(setup: &Setup, deal: &Position) -> bool {
    Player::with(setup.clone()).play_until_decided(deal).1
}

/// The nodes after which the solver has a win, if it has one within so many.
pub fn nodes_to_win(setup: &Setup, deal: &Position, most: u64) -> Option<u64> {
    let mut solver = Solver::with(setup, deal, SEARCH_MEMORY);
    // One at a time, since any that were left after a win would go into shortening it.
    while *solver.advance(1) == Verdict::Unknown && solver.nodes() < most && solver.is_searching() {
    }
    matches!(solver.advance(0), Verdict::Winnable(_)).then(|| solver.nodes())
}
