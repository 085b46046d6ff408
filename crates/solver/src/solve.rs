//! A whole search in one call.

use std::ops::ControlFlow;
use std::time::Duration;

use thieves_rules::Position;

use crate::search::threads::{self, Budget};
use crate::setup::Setup;
use crate::solver::{Solver, Verdict};

/// The end of a search.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// What it found.
    pub verdict: Verdict,
    /// The positions that it expanded before it had a verdict or gave up.
    pub nodes: u64,
    /// The time that this took. Shortening a win comes after, within what is left of the budget.
    pub elapsed: Duration,
}

/// Searches until there is a verdict or the budget is spent, within `memory` bytes in all.
///
/// With several threads, one looks for a proof and the others for wins, each in its own way.
/// `watch` is told the count of nodes often, and may cancel the search.
pub fn solve(
    position: &Position,
    budget: Budget,
    memory: usize,
    threads: usize,
    watch: impl FnMut(u64) -> ControlFlow<()>,
) -> Outcome {
    let setup = Setup::shipped(position.rules());
    let start = |role, memory| Solver::in_role(&setup, position, memory, role);
    let (verdict, nodes, elapsed) = threads::run(budget, memory, threads, start, watch);
    Outcome { verdict: verdict.unwrap_or(Verdict::Unknown), nodes, elapsed }
}
