//! Plays two versions on the same deals, until a sequential test tells whether the new one gains.

use std::fmt;
use std::num::NonZeroU32;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;
use thieves_solver::Setup;

use crate::files::Log;
use crate::sprt::{Bounds, Tally};
use crate::version::{deal, hints_win, identity, nodes_to_win};

/// The deals that are played between writes to the log, for each thread.
const DEALS_PER_THREAD: usize = 16;
const DEALS_PER_REPORT: u64 = 500;

#[derive(Clone, Copy, clap::Args)]
pub struct GateOptions {
    /// The gains to tell apart, in points: 0,2 asks "better?" and -2,0 asks "no worse?"
    #[arg(long, default_value = "0,2", value_name = "LOW,HIGH", allow_hyphen_values = true)]
    pub bounds: Bounds,
    /// Count the wins that the solver finds within so many nodes, and not those of the hints
    #[arg(long)]
    pub nodes: Option<NonZeroU32>,
    /// The first deal
    #[arg(long, default_value = "100000")]
    pub first: NonZeroU32,
}

impl GateOptions {
    fn player(&self) -> String {
        self.nodes.map_or("the hints".to_owned(), |nodes| format!("the solver at {nodes} nodes"))
    }
}

pub struct Decision {
    pub has_passed: bool,
    pub tally: Tally,
    options: GateOptions,
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = if self.has_passed { "passed" } else { "refused" };
        let Decision { tally, options, .. } = self;
        write!(
            f,
            "{word} at {}, by {} from deal {}, after {tally}",
            options.bounds,
            options.player(),
            options.first
        )
    }
}

/// The log has a line for each deal: its number, and 1 or 0 for each version. The test reads them
/// in order, so it stops at the same deal however often it is resumed.
pub fn gate(old: &Setup, new: &Setup, options: GateOptions, path: &Path) -> Result<Decision> {
    let (rules, first) = (old.rules(), u64::from(options.first.get()));
    let job = format!(
        "{} by {} from deal {first}; old: {}; new: {}",
        rules.name,
        options.player(),
        identity(old),
        identity(new)
    );
    let play = |number: u64| {
        let deal = deal(rules, number);
        let [old, new] = [old, new].map(|setup| match options.nodes {
            Some(nodes) => nodes_to_win(setup, &deal, nodes.get().into()).is_some(),
            None => hints_win(setup, &deal),
        });
        format!("{number} {} {}", u8::from(old), u8::from(new))
    };
    let (mut log, mut tally) = (Log::open(path, &job)?, Tally::default());
    loop {
        let (index, number) = (tally.deals() as usize, first + tally.deals());
        if index == log.lines().len() {
            let batch = (0..DEALS_PER_THREAD * rayon::current_num_threads()).into_par_iter();
            log.append(batch.with_max_len(1).map(|nth| play(number + nth as u64)).collect())?;
        }
        let (old_won, new_won) = read_line(&log.lines()[index], number).with_context(|| {
            format!("line {} of {} is not a result of deal {number}", index + 2, path.display())
        })?;
        tally.add(old_won, new_won);
        if let Some(has_passed) = tally.decision(options.bounds) {
            return Ok(Decision { has_passed, tally, options });
        }
        if tally.deals().is_multiple_of(DEALS_PER_REPORT) {
            eprintln!("{tally}; evidence {:+.2} of ±1", tally.evidence(options.bounds));
        }
    }
}

fn read_line(line: &str, number: u64) -> Option<(bool, bool)> {
    match line.strip_prefix(&format!("{number} "))?.as_bytes() {
        &[old @ (b'0' | b'1'), b' ', new @ (b'0' | b'1')] => Some((old == b'1', new == b'1')),
        _ => None,
    }
}
