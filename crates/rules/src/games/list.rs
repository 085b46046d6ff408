//! The list of games.

use super::forty_thieves::{self, records};
use super::record::{GameRecord, GradedDeals, Help, Kind};
use super::{castle, crescent, spider};
use crate::RuleSet;
use crate::play::MOST_PILES;

/// Every game, in the order in which players see them.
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
            assert!(all[index].piles as usize <= MOST_PILES);
            index += 1;
        }
        all
    };
}

impl GameRecord {
    /// The record of the game that the rules name. Panics unless it is among [`GAMES`].
    pub fn of(rules: &RuleSet) -> &'static GameRecord {
        GAMES.iter().find(|record| record.rules.name == rules.name).expect("a listed game")
    }

    /// The games of its family, the best known first.
    pub fn family(&self) -> impl Iterator<Item = &'static GameRecord> + use<> {
        let kind = self.kind;
        GAMES.iter().filter(move |game| game.kind == kind)
    }

    /// The game in words. They are no field of the record, so that the page's first download can
    /// leave them out.
    pub fn help(&self) -> Help {
        match self.kind {
            Kind::FortyThieves => forty_thieves::help::help(&self.rules),
            Kind::Spider => spider::help(&self.rules),
            Kind::Castle => castle::help(),
            Kind::Crescent => crescent::help(),
        }
    }
}

/// The file that the page fetches: every list, one after another.
pub fn fetched_deals() -> String {
    let fetched = |record: &GameRecord| match record.graded_deals {
        GradedDeals::Fetched(list) | GradedDeals::Embedded(list) => list,
    };
    GAMES.iter().map(fetched).collect()
}
