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
