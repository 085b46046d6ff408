//! Why each question to the worker was asked, which says what to do with its answer.

use crate::play::core::effect::Lane;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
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
    Hint,
    /// A further press on Hint.
    NextPlan,
    Trial,
    Chance,
    Review,
    /// The longer search for the losing move.
    Narrow,
    LosingMove,
    /// A search of the position after `at` moves.
    Search {
        at: usize,
        nodes: u64,
        goal: Goal,
    },
    ThinkAhead,
    /// What the hints make of the deal.
    Par,
    Debrief,
}

impl Reason {
    pub fn lane(self) -> Lane {
        match self {
            Reason::Hint | Reason::NextPlan | Reason::Trial => Lane::Hints,
            Reason::Chance | Reason::Review => Lane::Chances,
            Reason::Search { .. } | Reason::Narrow | Reason::LosingMove => Lane::Searches,
            Reason::ThinkAhead => Lane::Thinking,
            Reason::Par => Lane::Par,
            Reason::Debrief => Lane::Background,
        }
    }

    /// Nobody waits for the others, so their failure is no news.
    pub fn was_asked_by_the_player(self) -> bool {
        !matches!(self, Reason::Chance | Reason::ThinkAhead | Reason::Par | Reason::Debrief)
    }
}
