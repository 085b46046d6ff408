//! Runs searches within a budget, on one thread or several. WebAssembly has neither threads nor a
//! clock, so there the caller advances a search itself.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crate::search::schedule::Role;

/// Nodes between looks at the clock: about a quarter of a millisecond.
const SLICE: u64 = 256;
/// With less memory than this, one more thread is of no use.
const BYTES_PER_THREAD: usize = 8 << 20;

/// When to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// After this long.
    Time(Duration),
    /// After this many positions, over all threads. On one thread the outcome is repeatable.
    Nodes(u64),
}

/// The search that one thread runs.
pub trait Resumable {
    type Answer: Clone + Send + Sync;

    /// Expands up to so many more nodes, and returns how many it did expand.
    fn resume(&mut self, nodes: u64) -> u64;

    /// `None` until the position is settled.
    fn answer(&self) -> Option<&Self::Answer>;

    /// Whether more nodes could neither bring an answer nor improve it.
    fn is_finished(&self) -> bool;
}

/// What the threads share.
struct Shared<Answer> {
    budget: Budget,
    began: Instant,
    nodes: AtomicU64,
    is_cancelled: AtomicBool,
    /// The nodes and the time at which the first answer came.
    settled_at: OnceLock<(u64, Duration)>,
    answer: OnceLock<Answer>,
}

impl<Answer: Clone> Shared<Answer> {
    /// `None` once the budget is spent.
    fn next_slice(&self) -> Option<u64> {
        match self.budget {
            Budget::Time(limit) => (self.began.elapsed() < limit).then_some(SLICE),
            Budget::Nodes(limit) => {
                let left = limit.saturating_sub(self.nodes.load(Relaxed));
                (left > 0).then_some(left.min(SLICE))
            }
        }
    }

    fn work(
        &self,
        mut search: impl Resumable<Answer = Answer>,
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) {
        let mut was_first = false;
        // The thread that finds a win goes on alone to shorten it.
        while !search.is_finished()
            && !self.is_cancelled.load(Relaxed)
            && (was_first || self.settled_at.get().is_none())
            && let Some(slice) = self.next_slice()
        {
            let spent = search.resume(slice);
            let total = self.nodes.fetch_add(spent, Relaxed) + spent;
            if !was_first && search.answer().is_some() {
                was_first = self.settled_at.set((total, self.began.elapsed())).is_ok();
            }
            self.is_cancelled.fetch_or(watch(total).is_break(), Relaxed);
        }
        if was_first && let Some(answer) = search.answer() {
            self.answer.get_or_init(|| answer.clone());
        }
    }
}

/// Returns the answer, with the nodes and the time that it took to find or to give up.
///
/// `start` makes a thread's search from its role and its share of the memory. `watch` is told the
/// count of nodes often, and may cancel the search.
pub fn run<S: Resumable>(
    budget: Budget,
    memory: usize,
    threads: usize,
    start: impl Fn(Role, usize) -> S + Sync,
    watch: impl FnMut(u64) -> ControlFlow<()>,
) -> (Option<S::Answer>, u64, Duration) {
    let shared = Shared {
        budget,
        began: Instant::now(),
        nodes: AtomicU64::new(0),
        is_cancelled: AtomicBool::new(false),
        settled_at: OnceLock::new(),
        answer: OnceLock::new(),
    };
    let finders = threads.min(memory / BYTES_PER_THREAD).saturating_sub(1);
    thread::scope(|scope| {
        let (shared, start) = (&shared, &start);
        for seed in 0..finders as u32 {
            scope.spawn(move || {
                let search = start(Role::Finding(seed), memory / 4 / finders);
                shared.work(search, |_| ControlFlow::Continue(()));
            });
        }
        match finders {
            0 => shared.work(start(Role::Alone, memory), watch),
            _ => shared.work(start(Role::Proving, memory / 4 * 3), watch),
        }
    });
    let at_end = (shared.nodes.into_inner(), shared.began.elapsed());
    let (nodes, elapsed) = shared.settled_at.into_inner().unwrap_or(at_end);
    (shared.answer.into_inner(), nodes, elapsed)
}
