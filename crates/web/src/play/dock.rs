//! What the controls under the table show.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DockKind {
    Show,
    Review,
}

/// The controls under the table, while a win is shown or a game reviewed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dock {
    pub cursor: usize,
    pub length: usize,
    pub caption: String,
    /// What the cursor's place means.
    pub place: String,
    /// A show is playing, or a review thinking.
    pub is_running: bool,
    pub speed: String,
    /// What a review knows of the position at the cursor.
    pub standing: String,
    /// In thousandths of a review's line: where it stops being winnable, and where it is lost.
    pub open_from: usize,
    pub lost_from: usize,
    /// Every position of a review's line has a verdict.
    pub is_settled: bool,
}
