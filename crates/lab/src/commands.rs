//! The command line.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Context, Result};
use thieves_rules::RuleSet;

use crate::audit::audit;
use crate::calibration::{CalibrationOptions, calibrate};
use crate::gate::{GateOptions, gate};
use crate::grading::{self, GradingOptions};
use crate::learner::Errors;
use crate::make::Make;
use crate::recipe::Recipe;
use crate::self_play::self_play;
use crate::training::{Training, learn_from_files};
use crate::version::{Changes, read_weights};
use crate::{files, losing_move, samples, school};

/// Trains and measures the solver's networks. A command that takes a folder or a log goes on from
/// it when it is run again. RAYON_NUM_THREADS sets the number of threads.
#[derive(clap::Parser)]
#[command(bin_name = "cargo lab")]
pub enum Command {
    /// Train a network, gate it against the shipped one, and calibrate and grade a game with it
    Make(Make),
    /// Train a network from its recipe, into FOLDER/network.net
    Train { recipe: PathBuf, folder: PathBuf },
    /// Play deals with a network as its recipe says, and print the share won
    SelfPlay {
        recipe: PathBuf,
        network: PathBuf,
        #[arg(long, default_value = "100000")]
        first: NonZeroU32,
        #[arg(long, default_value = "256")]
        deals: NonZeroU32,
        /// A file for the samples
        #[arg(long)]
        out: Option<PathBuf>,
    },
    /// Learn a network from files of samples
    Learn {
        recipe: PathBuf,
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// A file for the network
        #[arg(long)]
        out: PathBuf,
    },
    /// Print how far each network is from the targets in a file of samples
    Errors {
        recipe: PathBuf,
        samples: PathBuf,
        #[arg(required = true)]
        networks: Vec<PathBuf>,
    },
    /// Play an old version and a new one on the same deals, until a sequential test decides
    Gate {
        game: RuleSet,
        log: PathBuf,
        #[command(flatten)]
        new: Changes,
        /// Like --network, for the old version
        #[arg(long, value_name = "FILE")]
        old_network: Vec<PathBuf>,
        /// Like --set, for the old version
        #[arg(long, value_name = "NAME=VALUE")]
        old_set: Vec<String>,
        #[command(flatten)]
        options: GateOptions,
    },
    /// Fit a game's chance of winning, and check it on other deals
    Calibrate {
        game: RuleSet,
        folder: PathBuf,
        #[command(flatten)]
        changes: Changes,
        #[command(flatten)]
        options: CalibrationOptions,
    },
    /// Make a game's list of winnable deals, as FOLDER/GAME.txt
    Grade {
        game: RuleSet,
        folder: PathBuf,
        #[command(flatten)]
        changes: Changes,
        #[command(flatten)]
        options: GradingOptions,
    },
    /// Check every deal of a game's shipped list, and its daily deals
    CheckDeals {
        game: RuleSet,
        #[command(flatten)]
        changes: Changes,
    },
    #[command(flatten)]
    School(school::Command),
    /// Check the coach's hints, reviews and reasons, in games of the hints and of hasty play
    Audit {
        game: RuleSet,
        #[arg(long, default_value = "1")]
        first: NonZeroU32,
        #[arg(long, default_value_t = 20)]
        deals: u32,
    },
    /// Measure how often a review proves the losing move of a hasty game
    LosingMove {
        #[arg(long, default_value = "1")]
        first: NonZeroU32,
        #[arg(long, default_value_t = 100)]
        games: u32,
        /// For each game
        #[arg(long, default_value_t = 10)]
        seconds: u64,
    },
}

impl Command {
    /// Returns false where a gate refuses or a check fails.
    pub fn run(self) -> Result<bool> {
        match self {
            Command::Make(make) => return make.run(),
            Command::Train { recipe, folder } => {
                Training::open(&Recipe::read(&recipe)?, &folder)?.finish()?;
            }
            Command::SelfPlay { recipe, network, first, deals, out } => {
                let (recipe, [first, deals]) =
                    (Recipe::read(&recipe)?, [first, deals].map(|it| u64::from(it.get())));
                let weights = read_weights(&network, &[recipe.architecture])?;
                let played = self_play(&recipe, &weights, first..first + deals);
                println!(
                    "{:.1}% of {deals} deals from {first} won",
                    100.0 * played.wins / deals as f64
                );
                out.map_or(Ok(()), |out| {
                    samples::write(&out, recipe.architecture, &played.groups)
                })?;
            }
            Command::Learn { recipe, samples, out } => {
                files::replace(
                    &out,
                    learn_from_files(&Recipe::read(&recipe)?, &samples)?.to_bytes(),
                )?;
            }
            Command::Errors { recipe, samples, networks } => {
                let architecture = Recipe::read(&recipe)?.architecture;
                let groups = samples::read(&samples, architecture)?;
                for path in networks {
                    let weights = read_weights(&path, &[architecture])?;
                    println!("{}: {}", path.display(), Errors::of(&weights, &groups));
                }
            }
            Command::Gate { game, log, new, old_network, old_set, options } => {
                let old = Changes { networks: old_network, settings: old_set };
                let decision =
                    gate(&old.applied_to(&game)?, &new.applied_to(&game)?, options, &log)?;
                println!("{decision}");
                return Ok(decision.has_passed);
            }
            Command::Calibrate { game, folder, changes, options } => {
                let report = calibrate(&changes.applied_to(&game)?, options, &folder)?;
                println!(
                    "{}",
                    report.context("nothing is hidden in this game, so it has no chance")?
                );
            }
            Command::Grade { game, folder, changes, options } => {
                println!("{}", grading::grade(&changes.applied_to(&game)?, options, &folder)?);
            }
            Command::CheckDeals { game, changes } => {
                let setup = changes.applied_to(&game)?;
                return Ok(report(
                    &[grading::misgraded(&setup, 1), grading::lost_dailies(&setup, 1)].concat(),
                ));
            }
            Command::School(command) => return command.run(),
            Command::Audit { game, first, deals } => {
                let audit = audit(game, first.get()..first.get().saturating_add(deals));
                println!("{audit}");
                return Ok(report(&audit.faults));
            }
            Command::LosingMove { first, games, seconds } => {
                println!("{}", losing_move::measure(first.get().into(), games.into(), seconds));
            }
        }
        Ok(true)
    }
}

/// Prints a check's failures, and says whether it passed.
pub(crate) fn report(failures: &[String]) -> bool {
    failures.iter().for_each(|failure| println!("{failure}"));
    println!("{} failures", failures.len());
    failures.is_empty()
}
