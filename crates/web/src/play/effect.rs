//! What the state machines ask the page to do.

use thieves_coach::Question;
use thieves_rules::Place;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Draws the table. It comes before an event's other effects, and once at most.
    Draw {
        motion: Motion,
        is_laid_out_anew: bool,
    },
    /// Tells a screen reader what others can see.
    Speak(String),
    Sound(Sound),
    Celebrate,
    Focus(Focus),
    /// Takes a link out of the address, so that a reload does not open it again.
    ClearLink,
    Download {
        name: &'static str,
        text: String,
    },
    /// Fetches the lists of winnable deals that the page does not embed.
    FetchDeals,
    /// Replaces any timer of the same kind. None is ever cancelled: a needless one does nothing.
    StartTimer(Timer, u32),
    StartWorker,
    /// Replaces the lane's question, and starts the worker if need be.
    Ask {
        lane: Lane,
        id: u32,
        question: Question,
    },
    Withdraw(Lane),
    StopWorker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motion {
    None,
    Move,
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Turn,
    Place,
    Home,
    Refusal,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Place(Place),
    Dock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// For the next slice of the search for a dead end.
    DeadEnd,
    /// For a pause in play, in which the worker is readied or asked for the answer kept on screen.
    Idle,
    /// For the next move of a win that is being shown.
    NextMove,
    /// For the longest that the worker may stay silent.
    Silence,
}

impl Timer {
    pub const ALL: [Timer; 4] = [Timer::DeadEnd, Timer::Idle, Timer::NextMove, Timer::Silence];
}

/// The worker holds one question in each lane, and answers a hint before it goes on with a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Hints,
    Searches,
}
