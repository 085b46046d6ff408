//! Why each question to the worker was asked, which says what to do with its answer.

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
pub enum Enquiry {
    /// The fair hint, to be told after this sentence.
    Hint(&'static str),
    /// The fair hint at the point where a reviewed game was lost.
    HintForReview,
    /// What the hints make of the deal.
    Par,
    /// A search of the position after `at` moves.
    Search { at: usize, nodes: u64, goal: Goal },
}
