//! All that the statistics show of one kind of game.

use serde::{Deserialize, Serialize};
use thieves_rules::RuleSet;

use super::stats::{self, Averages, Stats};
use super::{Shared, Summary};

/// Enough for a chart and for the mean at its left edge.
const GAMES_CHARTED: usize = 70;
const GAMES_IN_TREND: usize = 220;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The name of the kind of game.
    pub kind: String,
    pub stats: Stats,
    pub averages: Averages,
    /// The cards that counted in the latest games that are over, oldest first.
    pub scores: Vec<usize>,
    /// Whether each of the latest games that are over was won, oldest first.
    pub outcomes: Vec<bool>,
    /// When the statistics were reset, if they were.
    pub counted_from: Option<u64>,
    /// Newest first.
    pub latest: Vec<Summary>,
    pub has_more: bool,
}

impl Sheet {
    /// Takes the games of that kind as [`stats::played`] lists them.
    pub fn of(
        rules: RuleSet,
        played: &[Shared],
        listed: usize,
        counted_from: Option<u64>,
    ) -> Sheet {
        let (scores, outcomes) = (stats::scores(played, &rules), stats::outcomes(played));
        let charted = &scores[scores.len().saturating_sub(GAMES_CHARTED)..];
        Sheet {
            kind: rules.name.to_owned(),
            stats: Stats::of(played),
            averages: Averages::of(played, &rules),
            scores: charted.iter().map(|score| score.cards()).collect(),
            outcomes: outcomes[outcomes.len().saturating_sub(GAMES_IN_TREND)..].to_vec(),
            counted_from,
            latest: played.iter().rev().take(listed).map(|game| Summary::clone(game)).collect(),
            has_more: played.len() > listed,
        }
    }
}
