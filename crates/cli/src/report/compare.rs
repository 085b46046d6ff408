//! `thieves report --compare`: how much more often one survey wins than another, deal by deal.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::tally::Group;
use super::{intervals, tally_of};
use crate::failure::Failure;
use crate::row::Verdict;
use crate::source;

#[derive(Serialize)]
struct Comparison {
    deals: usize,
    gain: f64,
    low: f64,
    high: f64,
}

/// A file's one game and player.
struct Survey {
    file: String,
    heading: String,
    group: Group,
}

impl Survey {
    fn read(path: &Path) -> Result<Survey, Failure> {
        let (file, mut groups) = (source::name_of(path), tally_of(&[path])?.groups);
        if groups.len() > 1 {
            let all = groups.into_keys().collect::<Vec<_>>().join("; ");
            return Err(Failure::BadInput(format!(
                "{file} holds more than one game or player ({all}): compare files that hold one each"
            )));
        }
        let (heading, group) = groups.pop_first().expect("a tally has rows");
        Ok(Survey { file, heading, group })
    }
}

/// Of the deals that both surveys hold, how many each wins.
#[derive(Default)]
struct Counts {
    deals: usize,
    both: usize,
    only_first: usize,
    only_second: usize,
}

fn count(first: &Survey, second: &Survey) -> Result<Counts, Failure> {
    let refuse =
        |cause: String| Failure::BadInput(format!("{} and {} {cause}", first.file, second.file));
    if first.group.game != second.group.game {
        let games = format!("{} and {}", first.group.game, second.group.game);
        return Err(refuse(format!("are of different games, {games}")));
    }
    let mut counts = Counts::default();
    for (deal, entry) in &first.group.deals {
        let Some(other) = second.group.deals.get(deal) else { continue };
        counts.deals += 1;
        match (entry.verdict, other.verdict) {
            (Verdict::Winnable, Verdict::Unwinnable) | (Verdict::Unwinnable, Verdict::Winnable) => {
                return Err(refuse(format!(
                    "contradict each other on whether deal {deal} can be won"
                )));
            }
            (Verdict::Winnable, Verdict::Winnable) => counts.both += 1,
            (Verdict::Winnable, _) => counts.only_first += 1,
            (_, Verdict::Winnable) => counts.only_second += 1,
            _ => {}
        }
    }
    if counts.deals == 0 { Err(refuse("have no deal in common".to_owned())) } else { Ok(counts) }
}

pub fn run(first: &Path, second: &Path, as_json: bool) -> Result<(), Failure> {
    let (first, second) = (Survey::read(first)?, Survey::read(second)?);
    let Counts { deals, both, only_first, only_second } = count(&first, &second)?;
    let gain = (only_second as f64 - only_first as f64) / deals as f64;
    let (low, high) = intervals::paired_gain(only_second, only_first, deals);
    if as_json {
        let json =
            serde_json::to_string(&Comparison { deals, gain, low, high }).expect("plain data");
        return Ok(writeln!(io::stdout(), "{json}")?);
    }
    let line = |letter: char, survey: &Survey, alone: usize| {
        let (Survey { file, heading, group }, wins) = (survey, both + alone);
        let (share, budgets) = (100.0 * wins as f64 / deals as f64, group.budgets());
        format!(
            "{letter}: {file}: {heading} (budget {budgets})\n  wins {wins} ({share:.1}%), {alone} of them alone"
        )
    };
    let conclusion = match () {
        _ if low > 0.0 => "B wins more often.",
        _ if high < 0.0 => "A wins more often.",
        _ => "These deals do not show which wins more often.",
    };
    let [gain, low, high] = [gain, low, high].map(|share| 100.0 * share);
    Ok(writeln!(
        io::stdout(),
        "Deals in common: {deals}\n{}\n{}\nB less A: {gain:+.1} points, with a paired 95% interval of {low:+.1} to {high:+.1}\n{conclusion}",
        line('A', &first, only_first),
        line('B', &second, only_second),
    )?)
}
