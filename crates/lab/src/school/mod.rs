//! Makes what the school teaches with, and measures how well it knows a player.

pub mod drills;
pub mod habits;
pub mod ladder;
pub mod lessons;
pub mod playouts;
pub mod pupil;
pub mod puzzles;
mod records;
pub mod strategy;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use thieves_coach::school::Curriculum;
use thieves_rules::RuleSet;

use crate::commands::report;
use crate::files;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print what the taught strategy wins, with each rule left out and with other advice added
    Strategy {
        #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
        deals: u32,
    },
    /// Measure how often a player's one bad habit is named first
    Habits {
        game: RuleSet,
        folder: PathBuf,
        /// The games of each habit, from which sets of 15 are drawn
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
    /// Fit a game's measure of skill on a ladder of players, and check it on other deals
    Ladder {
        game: RuleSet,
        folder: PathBuf,
        #[command(flatten)]
        options: ladder::Options,
    },
    /// Make a game's drills, as FOLDER/drills.txt
    MakeDrills {
        game: RuleSet,
        folder: PathBuf,
        #[arg(long, default_value_t = 1020)]
        count: usize,
    },
    /// Have the hints play a sample of the shipped drills out, after the answer and the tempting move
    CheckDrills {
        game: RuleSet,
        log: PathBuf,
        #[command(flatten)]
        options: playouts::Options,
    },
    /// Make a game's puzzles
    MakePuzzles {
        game: RuleSet,
        file: PathBuf,
        /// Of each grade
        #[arg(long, default_value_t = 100)]
        each: usize,
        /// The most deals to try
        #[arg(long, default_value_t = 10_000)]
        deals: u32,
    },
    /// Prove each shipped puzzle again
    CheckPuzzles,
    /// Choose the positions of a game's lessons from its shipped drills and puzzles
    MakeLessons { game: RuleSet, file: PathBuf },
}

fn write_lines(path: &Path, lines: &[impl Display]) -> Result<()> {
    files::replace(path, lines.iter().map(|line| format!("{line}\n")).collect::<String>())
}

impl Command {
    /// Returns false where a check fails.
    pub fn run(self) -> Result<bool> {
        match self {
            Command::Strategy { deals } => print!("{}", strategy::table(deals)),
            Command::Habits { game, folder, games } => {
                print!("{}", habits::measure(&game, &folder, games)?)
            }
            Command::Ladder { game, folder, options } => {
                println!("{}", ladder::measure(&game, &folder, &options)?)
            }
            Command::MakeDrills { game, folder, count } => {
                let drills = drills::make(&game, count, &folder.join("drills.log"))?;
                write_lines(&folder.join("drills.txt"), &drills)?
            }
            Command::CheckDrills { game, log, options } => {
                println!("{}", playouts::check(&game, options, &log)?)
            }
            Command::MakePuzzles { game, file, each, deals } => {
                write_lines(&file, &puzzles::make(game, each, deals))?
            }
            Command::CheckPuzzles => {
                let all: Vec<_> = RuleSet::ALL.iter().map(Curriculum::shipped).collect();
                let all: Vec<_> = all.iter().flat_map(Curriculum::puzzles).collect();
                let failed = all.into_par_iter().filter(|puzzle| !puzzles::holds(puzzle));
                let lines: Vec<_> =
                    failed.map(|it| format!("puzzle {} does not hold", it.id)).collect();
                return Ok(report(&lines));
            }
            Command::MakeLessons { game, file } => {
                write_lines(&file, &lessons::make(&game, &Curriculum::shipped(&game)))?
            }
        }
        Ok(true)
    }
}

/// Progress in every game is saved in one list, and the classic game's ids came first.
fn problem_id(rules: &RuleSet, deal: impl Display, place: usize) -> String {
    match *rules == RuleSet::FORTY_THIEVES {
        true => format!("{deal}-{place}"),
        false => format!("{}-{deal}-{place}", rules.name),
    }
}
