//! A whole search within a budget, on one thread or several. WebAssembly has neither threads nor
//! a clock, so there the caller drives a [`Solver`] itself.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use thieves_rules::Position;

use crate::solver::{Role, Solver, Verdict};

/// Nodes between looks at the clock: about a quarter of a millisecond.
const SLICE: u64 = 256;

/// When to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// After this long.
    Time(Duration),
    /// After this many positions, over all threads. On one thread the outcome is repeatable.
    Nodes(u64),
}

/// The end of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
    mut watch: impl FnMut(u64) -> ControlFlow<()>,
) -> Outcome {
    let began = Instant::now();
    let (nodes, settled_at, verdict) = (AtomicU64::new(0), OnceLock::new(), OnceLock::new());
    let is_cancelled = AtomicBool::new(false);
    let run = |role: Role, memory: usize, watch: &mut dyn FnMut(u64) -> ControlFlow<()>| {
        let (mut solver, mut was_first) = (Solver::in_role(position, memory, role), false);
        // The thread that finds a win goes on alone to shorten it.
        while solver.is_searching()
            && !is_cancelled.load(Relaxed)
            && (was_first || settled_at.get().is_none())
        {
            let slice = match budget {
                Budget::Time(limit) if began.elapsed() < limit => SLICE,
                Budget::Nodes(limit) if nodes.load(Relaxed) < limit => {
                    limit.saturating_sub(nodes.load(Relaxed)).min(SLICE)
                }
                _ => break,
            };
            let before = solver.nodes();
            let is_settled = *solver.advance(slice) != Verdict::Unknown;
            let spent = solver.nodes() - before;
            let total = nodes.fetch_add(spent, Relaxed) + spent;
            was_first = was_first || is_settled && settled_at.set((total, began.elapsed())).is_ok();
            is_cancelled.fetch_or(watch(total).is_break(), Relaxed);
        }
        if was_first {
            verdict.get_or_init(|| solver.advance(0).clone());
        }
    };
    // A thread needs room to be of any use.
    let finders = threads.min(memory >> 23).saturating_sub(1);
    thread::scope(|scope| {
        for variant in 0..finders as u32 {
            scope.spawn(move || {
                run(
                    Role::Finding(variant),
                    memory / 2 / finders,
                    &mut |_| ControlFlow::Continue(()),
                )
            });
        }
        match finders {
            0 => run(Role::Alone, memory, &mut watch),
            _ => run(Role::Proving, memory / 2, &mut watch),
        }
    });
    let (nodes, elapsed) = settled_at.into_inner().unwrap_or((nodes.into_inner(), began.elapsed()));
    Outcome { verdict: verdict.into_inner().unwrap_or(Verdict::Unknown), nodes, elapsed }
}
