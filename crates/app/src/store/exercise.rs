//! The problem that is on the table, so that a reload finds it as it was left.

use serde::{Deserialize, Serialize};
use thieves_rules::Move;

use crate::game::course::Setting;

pub(super) const KEY: &str = "thieves.exercise";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub id: String,
    /// A position file.
    pub cards: String,
    #[serde(default)]
    pub setting: Setting,
    /// The moves that have been tried, an undo step at a time.
    pub steps: Vec<Vec<Move>>,
    #[serde(default)]
    pub was_nudged: bool,
    pub has_seen_answer: bool,
    pub is_playing_on: bool,
}
