//! What the state machines ask the page to do.

use thieves_coach::Question;
use thieves_rules::Place;

use super::timer::Timer;
use crate::play::view::dialog::ToDialogs;
use crate::store::archive::Request;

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
    Dialogs(ToDialogs),
    Archive(Request),
    /// Asks the browser never to clear its storage unasked.
    AskToKeep,
    /// Fetches the lists of winnable deals that the page does not embed.
    FetchDeals,
    /// Fetches the lists of drills, puzzles and lessons.
    FetchSchool,
    /// Replaces any timer of the same kind. None is ever cancelled: a needless one does nothing.
    StartTimer(Timer, u32),
    /// Replaces the lane's question, and starts the worker if need be.
    Ask {
        lane: Lane,
        id: u32,
        question: Box<Question>,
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
    Deal,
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

/// The worker holds one question in each lane, and always works on the first that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Hints,
    Chances,
    Searches,
    /// Getting ready for what may be asked.
    Thinking,
    /// The questions in this lane and the next outlast any change to the game.
    Par,
    Background,
}
