//! The lists of winnable deals: `deals check GAME` finds every win again, and `deals grade GAME FILE`
//! writes a new list, or goes on with one that is unfinished.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};

use rayon::prelude::*;
use thieves_coach::deals::{self, Grade};
use thieves_rules::games::fetched_deals;
use thieves_rules::{DealNumber, Position, RuleSet};

/// Clear of the deals on which figures are reported.
const FIRST: u32 = 10_001;
const A_LINE: u32 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [command, game] if command == "check" => check(game.parse()?),
        [command, game, file] if command == "grade" => Ok(grade(game.parse()?, file)?),
        _ => Err("usage: deals check GAME | deals grade GAME FILE".into()),
    }
}

fn check(rules: RuleSet) -> Result<(), Box<dyn Error>> {
    let graded = Grade::ALL.map(|grade| (Some(grade), grade.deals(&rules, &fetched_deals())));
    let dailies = (rules == RuleSet::FORTY_THIEVES).then(|| (None, deals::dailies()));
    let mut faults = 0;
    for (grade, numbers) in graded.into_iter().chain(dailies) {
        let holds = |number| match grade {
            Some(_) => Grade::of(&Position::deal(rules, number), |_| true) == grade,
            None => deals::is_found_again(number),
        };
        let name = grade.map_or("Daily", Grade::name);
        let failed: Vec<_> = numbers.par_iter().filter(|&&number| !holds(number)).collect();
        failed.iter().for_each(|number| println!("deal {number} is no longer {name}"));
        println!("{name}: {} of {} hold", numbers.len() - failed.len(), numbers.len());
        faults += failed.len();
    }
    if faults == 0 { Ok(()) } else { Err(format!("{faults} deals do not hold").into()) }
}

fn grade(rules: RuleSet, path: &str) -> io::Result<()> {
    let (a_grade, most_lines) =
        if rules == RuleSet::FORTY_THIEVES { (2000, 400) } else { (200, 200) };
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let mut line =
        if text.is_empty() { format!("{} {FIRST}\n", rules.name) } else { String::new() };
    loop {
        file.write_all(line.as_bytes())?;
        text += &line;
        let count = |grade: Grade| {
            text.lines()
                .skip(1)
                .flat_map(str::bytes)
                .filter(|&letter| letter == grade.letter())
                .count()
        };
        let is_wanted = Grade::ALL.map(|grade| count(grade) < a_grade);
        let lines = text.lines().count() as u32 - 1;
        if is_wanted == [false; 3] || lines >= most_lines {
            return Ok(());
        }
        let letter = |number: u32| {
            let deal = DealNumber::new(number.into()).map(|number| Position::deal(rules, number));
            let grade = deal.and_then(|deal| Grade::of(&deal, |grade| is_wanted[grade as usize]));
            char::from(grade.map_or(b'.', Grade::letter))
        };
        let first = FIRST + A_LINE * lines;
        let numbers = (first..first + A_LINE).into_par_iter().with_max_len(1);
        line = numbers.map(letter).collect::<String>() + "\n";
    }
}
