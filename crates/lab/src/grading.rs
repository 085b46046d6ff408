//! Grades deals by how soon the solver wins them, and checks the lists that ship.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;
use thieves_coach::deals::{Grade, WIN_WITHIN, dailies};
use thieves_rules::games::{GameRecord, fetched_deals};
use thieves_rules::{DealNumber, Position, RuleSet};
use thieves_solver::Setup;

use crate::files::{self, Log};
use crate::version::{deal, hints_win, identity, nodes_to_win};

/// Clear of the deals on which figures are reported.
const FIRST_DEAL: u64 = 10_001;
const DEALS_PER_LINE: usize = 100;

/// How long one game's list is.
#[derive(Clone, Copy)]
struct Scale {
    deals_per_grade: usize,
    /// An easy game has few hard deals, so its list ends here even if a grade is short.
    most_lines: usize,
}

fn scale(rules: &RuleSet) -> Scale {
    match *rules == RuleSet::FORTY_THIEVES {
        true => Scale { deals_per_grade: 2000, most_lines: 400 },
        false => Scale { deals_per_grade: 200, most_lines: 200 },
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct GradingOptions {
    /// The deals to find of each grade [default: 2000 in the classic game, 200 in the others]
    #[arg(long)]
    pub each: Option<usize>,
    /// Keep the shipped medium and hard deals, as is right after a change to the hints alone
    #[arg(long)]
    pub only_easy: bool,
}

/// A deal's grade, if it has one that is wanted. An easy deal is also won by the hints.
pub fn grade_of(setup: &Setup, deal: &Position, is_wanted: [bool; 3]) -> Option<Grade> {
    let limits = GameRecord::of(setup.rules()).grade_nodes;
    let hardest = is_wanted.iter().rposition(|&it| it)?;
    let nodes = nodes_to_win(setup, deal, limits[hardest])?;
    let grade = Grade::ALL.into_iter().find(|&grade| nodes <= limits[grade as usize])?;
    (is_wanted[grade as usize] && (grade != Grade::Easy || hints_win(setup, deal))).then_some(grade)
}

/// Writes the game's list into the folder, as `thieves_coach::deals` reads it, and sums it up.
pub fn grade(setup: &Setup, options: GradingOptions, folder: &Path) -> Result<String> {
    let (name, scale) = (setup.rules().name, scale(setup.rules()));
    let each = options.each.unwrap_or(scale.deals_per_grade);
    let kept = if options.only_easy { harder_deals(setup.rules()) } else { HashMap::new() };
    let job =
        format!("{each} deals of each grade in {name}, {} kept; {}", kept.len(), identity(setup));
    let mut log = Log::open(&folder.join(format!("{name}.grades.log")), &job)?;
    loop {
        let letters = log.lines().concat();
        let counts = Grade::ALL.map(|grade| letters.matches(char::from(grade.letter())).count());
        let is_wanted = counts.map(|count| count < each);
        if is_wanted == [false; 3] || log.lines().len() >= scale.most_lines {
            let list = format!("{name} {FIRST_DEAL}\n{}\n", log.lines().join("\n"));
            files::replace(&folder.join(format!("{name}.txt")), list)?;
            let [easy, medium, hard] = counts;
            return Ok(format!(
                "{easy} easy, {medium} medium and {hard} hard among {} deals",
                letters.len()
            ));
        }
        let letter = |nth: usize| {
            let number = FIRST_DEAL + (letters.len() + nth) as u64;
            let is_sought =
                if options.only_easy { [is_wanted[0], false, false] } else { is_wanted };
            let found = || grade_of(setup, &deal(setup.rules(), number), is_sought);
            char::from(kept.get(&number.into()).copied().or_else(found).map_or(b'.', Grade::letter))
        };
        let line = (0..DEALS_PER_LINE).into_par_iter().with_max_len(1).map(letter).collect();
        log.append(vec![line])?;
    }
}

fn harder_deals(rules: &RuleSet) -> HashMap<u128, Grade> {
    let of_grade = |grade: Grade| {
        grade.deals(rules, &fetched_deals()).into_iter().map(move |number| (number.get(), grade))
    };
    [Grade::Medium, Grade::Hard].into_iter().flat_map(of_grade).collect()
}

/// A line for each shipped deal, of one in every `stride`, that no longer has its grade.
pub fn misgraded(setup: &Setup, stride: usize) -> Vec<String> {
    let (rules, lists) = (*setup.rules(), fetched_deals());
    let of_grade = |grade: Grade| {
        let holds = |deal: &Position| grade_of(setup, deal, [true; 3]) == Some(grade);
        failures(rules, grade.deals(&rules, &lists), stride, holds, grade.name())
    };
    Grade::ALL.into_iter().flat_map(of_grade).collect()
}

/// The same for the daily deals, which are frozen and must stay within the solver's reach.
pub fn lost_dailies(setup: &Setup, stride: usize) -> Vec<String> {
    let rules = *setup.rules();
    let holds = |deal: &Position| nodes_to_win(setup, deal, WIN_WITHIN).is_some();
    failures(rules, dailies(&rules), stride, holds, "a daily deal that the solver wins")
}

fn failures(
    rules: RuleSet,
    numbers: Vec<DealNumber>,
    stride: usize,
    holds: impl Fn(&Position) -> bool + Sync,
    claim: &str,
) -> Vec<String> {
    let failed = numbers
        .into_par_iter()
        .step_by(stride)
        .filter(|&number| !holds(&Position::deal(rules, number)));
    failed.map(|number| format!("{} {number} is no longer {claim}", rules.name)).collect()
}
