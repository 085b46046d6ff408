//! Why each question to the worker was asked, which says what to do with its answer.

use thieves_coach::Topic;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A hint with the stock open, which follows a win.
    OpenHint,
    Verdict,
    /// The answer that is kept on screen. A step was just played from this position, if any, which
    /// was not known to be lost.
    KeptVerdict(Option<usize>),
    Rescue,
    Show,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The fair hint, to be told after this sentence.
    Hint(&'static str),
    Plan,
    Chance,
    /// A review's chances, or the whole of it.
    Review(Topic),
    /// Whether the move that lost a reviewed game was a sound one.
    LosingMove,
    Trial,
    Debrief,
    /// What the hints make of the deal.
    Par,
    /// A search of the position after `at` moves.
    Search {
        at: usize,
        nodes: u64,
        goal: Goal,
    },
}

impl Reason {
    /// Nobody waits for the others, so their failure is no news.
    pub fn was_asked_by_the_player(self) -> bool {
        !matches!(self, Reason::Par | Reason::Chance | Reason::Debrief)
    }
}
