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
    /// What the decisions cost in the latest games without hints, in points, oldest first.
    pub costs: Vec<usize>,
    /// Newest first.
    pub latest: Vec<Summary>,
    pub has_more: bool,
}

impl Sheet {
    pub fn of(rules: RuleSet, games: Vec<Shared>, listed: usize) -> Sheet {
        let played = stats::played(games.into_iter().filter(|game| game.is_of(rules)));
        let charted = |mut all: Vec<usize>| all.split_off(all.len().saturating_sub(GAMES_CHARTED));
        let unhinted = played
            .iter()
            .filter(|game| game.hints == 0 && !game.open_stock && game.linked_moves == 0);
        let costs = unhinted.filter_map(|game| Some((game.cost_of_decisions()? + 5) / 10));
        Sheet {
            kind: rules.name.to_owned(),
            stats: Stats::of(&played),
            scores: charted(stats::scores(&played)),
            costs: charted(costs.collect()),
            latest: played.iter().rev().take(listed).map(|game| Summary::clone(game)).collect(),
            has_more: played.len() > listed,
        }
    }
}
