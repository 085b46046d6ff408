//! The lists of winnable deals: `deals check` finds every win again, and `deals grade FILE` writes
//! a new `graded.txt`, or goes on with one that is unfinished.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use rayon::prelude::*;
use thieves_coach::deals::{self, Grade};
use thieves_rules::DealNumber;

/// Clear of the deals on which figures are reported.
const FIRST: u32 = 10_001;
const A_GRADE: usize = 2000;
const A_LINE: u32 = 100;

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [command] if command == "check" => Ok(check()),
        [command, file] if command == "grade" => grade(file).map(|()| ExitCode::SUCCESS),
        _ => Err(io::Error::other("usage: deals check | deals grade FILE")),
    }
}

fn check() -> ExitCode {
    let lists = Grade::ALL
        .map(|grade| (Some(grade), grade.deals()))
        .into_iter()
        .chain([(None, deals::dailies())]);
    let mut faults = 0;
    for (grade, numbers) in lists {
        let holds = |number| match grade {
            Some(Grade::Easy) => {
                Grade::by_search(number) == grade && deals::is_won_by_hints(number)
            }
            Some(_) => Grade::by_search(number) == grade,
            None => deals::is_found_again(number),
        };
        let name = grade.map_or("Daily", Grade::name);
        let failed: Vec<_> = numbers.par_iter().filter(|&&number| !holds(number)).collect();
        failed.iter().for_each(|number| println!("deal {number} is no longer {name}"));
        println!("{name}: {} of {} hold", numbers.len() - failed.len(), numbers.len());
        faults += failed.len();
    }
    ExitCode::from(u8::from(faults > 0))
}

fn grade(path: &str) -> io::Result<()> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let mut line = if text.is_empty() { format!("{FIRST}\n") } else { String::new() };
    loop {
        file.write_all(line.as_bytes())?;
        text += &line;
        let count = |grade: Grade| text.bytes().filter(|&letter| letter == grade.letter()).count();
        let is_wanted = Grade::ALL.map(|grade| count(grade) < A_GRADE);
        if is_wanted == [false; 3] {
            return Ok(());
        }
        let graded = |number: u32| {
            let number = DealNumber::new(number.into())?;
            let grade = Grade::by_search(number).filter(|&grade| is_wanted[grade as usize])?;
            (grade != Grade::Easy || deals::is_won_by_hints(number)).then_some(grade.letter())
        };
        let first = FIRST + A_LINE * (text.lines().count() as u32 - 1);
        let numbers = (first..first + A_LINE).into_par_iter().with_max_len(1);
        line = numbers.map(|number| char::from(graded(number).unwrap_or(b'.'))).collect::<String>()
            + "\n";
    }
}
