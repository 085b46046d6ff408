//! The public form of a search that can be paused.

use thieves_rules::{Move, Position};

use crate::games::{self, AnySearch};
use crate::search::schedule::{Conclusion, Role};
use crate::setup::Setup;

/// What is known of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Winnable(Vec<Move>),
    /// Proved: no moves win.
    Unwinnable,
    /// The search has not settled it.
    Unknown,
}

/// What a search spends its time on. It may come upon the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A win.
    Win,
    /// A proof that there is none.
    Proof,
}

/// A search that runs only while it is asked to: stop calling it to pause, and drop it to cancel.
///
/// Its answers depend on the position, the memory cap and the total of nodes. How the nodes are
/// portioned out makes no difference, and nor does the machine.
pub struct Solver {
    /// `None` where some card is unknown. Its stand-in must not decide a verdict.
    search: Option<AnySearch>,
    verdict: Verdict,
}

impl Solver {
    /// Prepares a search that keeps within `memory` bytes, or about 4 MiB if that is more.
    /// When a proof outgrows its share, the search for a win goes on alone.
    pub fn new(position: &Position, memory: usize) -> Solver {
        Solver::with(&Setup::shipped(position.rules()), position, memory)
    }

    /// The same, with other networks or settings. It panics if they are for another game.
    pub fn with(setup: &Setup, position: &Position, memory: usize) -> Solver {
        assert_eq!(setup.rules(), position.rules(), "the solver is set up for another game");
        Solver::in_role(setup, position, memory, Role::Alone)
    }

    /// Like [`Solver::new`], for a position whose verdict can be guessed.
    pub fn aimed(position: &Position, memory: usize, aim: Aim) -> Solver {
        let role = if aim == Aim::Win { Role::Finding(0) } else { Role::Proving };
        Solver::in_role(&Setup::shipped(position.rules()), position, memory, role)
    }

    /// Why a position cannot be searched, as a clause. No dealt game comes to that.
    pub fn limit_passed(position: &Position) -> Option<String> {
        games::limit_passed(position)
    }

    pub(crate) fn in_role(setup: &Setup, position: &Position, memory: usize, role: Role) -> Solver {
        let search =
            (position.unknown_cards() == 0).then(|| games::search(position, setup, memory, role));
        Solver { search, verdict: Verdict::Unknown }
    }

    /// The positions expanded so far.
    pub fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| search.nodes())
    }

    /// Whether more nodes could still bring a verdict, or a shorter win.
    pub fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_searching())
    }

    /// Expands up to so many more positions, and returns the verdict so far.
    pub fn advance(&mut self, nodes: u64) -> &Verdict {
        match self.search.as_mut().and_then(|search| search.advance(nodes)) {
            Some(Conclusion::Win(line)) => self.verdict = Verdict::Winnable(line),
            Some(Conclusion::NoWin) => self.verdict = Verdict::Unwinnable,
            None => {}
        }
        &self.verdict
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl crate::search::threads::Resumable for Solver {
    type Answer = Verdict;

    fn resume(&mut self, nodes: u64) -> u64 {
        let before = self.nodes();
        self.advance(nodes);
        self.nodes() - before
    }

    fn answer(&self) -> Option<&Verdict> {
        (self.verdict != Verdict::Unknown).then_some(&self.verdict)
    }

    fn is_finished(&self) -> bool {
        !self.is_searching()
    }
}
