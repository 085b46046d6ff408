//! The puzzles: `puzzles make FILE` writes the list, and `puzzles check` proves each one again.

use std::error::Error;
use std::fs;

use rayon::prelude::*;
use thieves_coach::deals::Grade;
use thieves_coach::puzzles::{self, Puzzle};
use thieves_rules::DealNumber;

const FIRST_DEAL: u128 = 200_000;
const A_GRADE: usize = 100;
const BATCH: u128 = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [command, file] if command == "make" => Ok(fs::write(
            file,
            make().iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>(),
        )?),
        [command] if command == "check" => check(),
        _ => Err("usage: puzzles make FILE | puzzles check".into()),
    }
}

fn make() -> Vec<Puzzle> {
    let (mut shelves, mut next) = (Grade::ALL.map(|_| Vec::new()), FIRST_DEAL);
    while shelves.iter().any(|shelf| shelf.len() < A_GRADE) {
        let deals = (next..next + BATCH).into_par_iter().filter_map(DealNumber::new);
        for puzzle in deals.flat_map_iter(puzzles::of_deal).collect::<Vec<_>>() {
            shelves[puzzle.grade as usize].push(puzzle);
        }
        next += BATCH;
        eprintln!("{:?} before deal {next}", shelves.each_ref().map(Vec::len));
    }
    shelves.into_iter().flat_map(|shelf| shelf.into_iter().take(A_GRADE)).collect()
}

fn check() -> Result<(), Box<dyn Error>> {
    let all = puzzles::all();
    let failed: Vec<_> = all.par_iter().filter(|puzzle| !puzzles::holds(puzzle)).collect();
    failed.iter().for_each(|puzzle| println!("puzzle {} does not hold", puzzle.id));
    println!("{} of {} hold", all.len() - failed.len(), all.len());
    if failed.is_empty() { Ok(()) } else { Err("some puzzles do not hold".into()) }
}
