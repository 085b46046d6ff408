//! All that the statistics show of one kind of game.

use serde::{Deserialize, Serialize};
use thieves_rules::RuleSet;

use super::stats::{self, Stats};
use super::{Shared, Summary};

/// Enough for a chart and for the mean at its left edge.
const GAMES_CHARTED: usize = 70;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The name of the kind of game.
    pub kind: String,
    pub stats: Stats,
    /// Cards home in the latest games that are over, oldest first.
    pub scores: Vec<usize>,
    /// Newest first.
    pub latest: Vec<Summary>,
    pub has_more: bool,
}

impl Sheet {
    /// Takes the games of that kind as [`stats::played`] lists them.
    pub fn of(rules: RuleSet, played: &[Shared], listed: usize) -> Sheet {
        let mut scores = stats::scores(played);
        Sheet {
            kind: rules.name.to_owned(),
            stats: Stats::of(played),
            scores: scores.split_off(scores.len().saturating_sub(GAMES_CHARTED)),
            latest: played.iter().rev().take(listed).map(|game| Summary::clone(game)).collect(),
            has_more: played.len() > listed,
        }
    }
}
