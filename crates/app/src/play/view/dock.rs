//! What the controls under the table are told. `captions` puts it into words.

use serde::{Deserialize, Serialize};
use thieves_coach::Outcome;
use thieves_coach::review::{Finding, Review};

use crate::game::course::Setting;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum DockKind {
    #[default]
    Show,
    Review,
    /// The player tries a move that they had in mind in place of the hint.
    WhyNot,
    /// The player looks for a better move at a decision of a review.
    Retry,
    /// One of the school's problems.
    Puzzle,
    /// The player says which card came up.
    Naming,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dock {
    pub kind: DockKind,
    /// The line that is stepped through, as a game file.
    pub line: String,
    pub cursor: usize,
    pub length: usize,
    /// A show is playing, or the coach is thinking.
    pub is_running: bool,
    pub speed: String,
    pub review: ReviewState,
    pub trial: Trial,
    pub asking: Asking,
}

/// Which card came up?
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asking {
    /// The name of the kind of game.
    pub kind: String,
    /// Where it comes to lie, unless that is the waste.
    pub pile: Option<u8>,
    pub possible: Vec<thieves_rules::Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReviewState {
    /// Empty until the coach has answered.
    pub review: Review,
    pub findings: Vec<Finding>,
    pub open_from: usize,
    pub lost_from: usize,
    /// Whether the better move at the cursor is shown.
    pub is_answered: bool,
    pub is_weighing: bool,
    /// Whether thinking longer has left the proofs where they were.
    pub was_in_vain: bool,
    pub has_failed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// Of the school's problem, if it is one.
    pub id: String,
    pub setting: Setting,
    /// `None` before the first ruling.
    pub outcome: Option<Outcome>,
    pub text: String,
    pub can_play_on: bool,
    pub can_undo: bool,
}
