//! `thieves habits`: a player's costliest habits, and their skill.

mod games;

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use thieves_app::words::sentence;
use thieves_coach::school::{Assessment, RECENT_GAMES, Report, Weigher};
use thieves_coach::words::{habits, skill};
use thieves_coach::{Analyst, Habit};
use thieves_rules::RuleSet;

use crate::failure::Failure;
use crate::progress;
use games::{Games, Played};

pub const EXAMPLES: &str = "Examples:
  thieves habits thieves-export.json     the file from Statistics > Export
  thieves survey --deals 1..20 --player taught | thieves habits - --json";

#[derive(clap::Args)]
pub struct Options {
    /// The page's export, or JSON Lines with game, deal and played; - for standard input
    file: PathBuf,
    /// Print one JSON object for each kind of game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Output {
    version: u32,
    game: &'static str,
    games: usize,
    skill: Option<f32>,
    level: Option<&'static str>,
    habits: Vec<Told>,
}

#[derive(Serialize)]
struct Told {
    name: Habit,
    times: usize,
    cost: f32,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let Games { played, is_export } = games::read(&options.file)?;
    let bar = progress::bar(played.len() as u64, "{wide_bar} {human_pos} of {human_len} games");
    let assessed: Vec<_> = played.par_iter().map(|game| assess(game, &bar)).collect();
    bar.finish_and_clear();
    let mut texts = Vec::new();
    for rules in RuleSet::ALL {
        let of_kind = played.iter().zip(&assessed).filter(|(it, _)| it.game.start.rules() == rules);
        let mut games: Vec<&Assessment> = of_kind.map(|(_, assessment)| assessment).collect();
        if games.is_empty() {
            continue;
        }
        if is_export {
            games.retain(|game| game.decisions > 0);
            games.drain(..games.len().saturating_sub(RECENT_GAMES));
        }
        let report = Report::of(rules, games);
        texts.push(if options.json { json(rules, &report) } else { describe(rules, &report) });
    }
    Ok(writeln!(io::stdout(), "{}", texts.join(if options.json { "\n" } else { "\n\n" }))?)
}

fn assess(played: &Played, bar: &ProgressBar) -> Assessment {
    let assessment = played.assessment.clone().unwrap_or_else(|| {
        let weigher = Weigher::finished(&mut Analyst::default(), &played.game, played.own.clone());
        Assessment::of(&weigher.weighings)
    });
    bar.inc(1);
    assessment
}

fn json(rules: &RuleSet, report: &Report) -> String {
    let habits = report.habits.iter();
    let output = Output {
        version: 1,
        game: rules.name,
        games: report.games,
        skill: report.skill.map(|skill| (1000.0 * skill).round() / 1000.0),
        level: report.level(rules).map(skill::level),
        habits: habits
            .map(|it| Told { name: it.name, times: it.times, cost: it.thousandths as f32 / 1000.0 })
            .collect(),
    };
    serde_json::to_string(&output).expect("plain data")
}

fn describe(rules: &RuleSet, report: &Report) -> String {
    let plural = if report.games == 1 { "" } else { "s" };
    let mut lines = vec![format!("{}, {} game{plural}", rules.title(), report.games)];
    let estimate = report.level(rules).zip(skill::estimate(report, rules));
    lines.extend(estimate.map(|(level, estimate)| format!("{}. {estimate}", skill::level(level))));
    for habit in &report.habits {
        let (toll, cure) = (habits::toll(habit, report.games), habits::cure(habit.name, rules));
        lines.push(format!("{}. {toll} {}", habits::title(habit.name), sentence(cure)));
    }
    if !rules.hides_cards() {
        lines.push("It hides no cards, so it has no chances to judge a player by.".to_owned());
    } else if report.habits.is_empty() {
        lines.push("No move of the player's own cost anything.".to_owned());
    }
    lines.join("\n")
}
