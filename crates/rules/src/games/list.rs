//! The list of games.

use super::forty_thieves::{self, records, tuning};
use super::record::{GameRecord, GradedDeals, Help};
use super::search::Search;
use super::{castle, crescent, spider};
use crate::{Kind, RuleSet};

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
    spider::FOUR_SUITS,
    spider::TWO_SUITS,
    spider::ONE_SUIT,
    castle::RECORD,
    crescent::RECORD,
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

    /// It is no field of the record, so that the page's first download can leave the words out.
    pub fn help(&self) -> Help {
        match self.rules.kind {
            Kind::FortyThieves => forty_thieves::help::help(&self.rules),
            Kind::Spider(_) => spider::help(&self.rules),
            Kind::Castle => castle::help(),
            Kind::Crescent => crescent::help(),
        }
    }

    pub fn find(rules: &RuleSet) -> Option<&'static GameRecord> {
        GAMES.iter().find(|record| record.rules == *rules)
    }
}

impl Search {
    /// Outside code can alter a rule set's fields. Only a relative of Forty Thieves then has a search.
    pub fn of(rules: &RuleSet) -> Option<Search> {
        let relative = tuning::suiting(rules).filter(|_| rules.kind == Kind::FortyThieves);
        GameRecord::find(rules).map(|record| record.search).or(relative.map(Search::FortyThieves))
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
