//! The list of games.

use super::forty_thieves::{records, tuning};
use super::record::{GameRecord, GradedDeals};
use super::search::Search;
use crate::RuleSet;

/// In the order in which players see them.
pub const GAMES: &[GameRecord] = &[
    records::FORTY_THIEVES,
    records::JOSEPHINE,
    records::LIMITED,
    records::LUCAS,
    records::SAN_JUAN_HILL,
    records::FORTY_AND_EIGHT,
    records::SIXTY_THIEVES,
    records::STREETS,
    records::MARIA,
    records::NUMBER_TEN,
    records::RANK_AND_FILE,
    records::INDIAN,
];

impl RuleSet {
    /// The games that can be asked for by name, the classic one first.
    pub const ALL: &[RuleSet] = &{
        let mut all = [RuleSet::FORTY_THIEVES; GAMES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = GAMES[index].rules;
            index += 1;
        }
        all
    };
}

impl GameRecord {
    /// Panics unless the rules are among [`RuleSet::ALL`], as all that are read from text are.
    pub fn of(rules: &RuleSet) -> &'static GameRecord {
        GameRecord::find(rules).expect("a listed game")
    }

    pub fn find(rules: &RuleSet) -> Option<&'static GameRecord> {
        GAMES.iter().find(|record| record.rules == *rules)
    }
}

impl Search {
    /// Outside code can alter a rule set's fields, so this takes unlisted rules too.
    pub fn of(rules: &RuleSet) -> Search {
        GameRecord::find(rules)
            .map_or(Search::FortyThieves(tuning::suiting(rules)), |record| record.search)
    }
}

/// The file that the page fetches: every list that it does not embed, one after another.
pub fn fetched_deals() -> String {
    let fetched = |record: &GameRecord| match record.graded_deals {
        GradedDeals::Fetched(list) => list,
        GradedDeals::Embedded(_) => "",
    };
    GAMES.iter().map(fetched).collect()
}
