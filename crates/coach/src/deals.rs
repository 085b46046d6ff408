//! Deals that are known to be winnable. Only their numbers ship: the solver finds each win again.
//!
//! A list is a line with its game and the number of its first deal, and then a letter for each
//! deal in turn, which packs far smaller than the numbers would.

use serde::{Deserialize, Serialize};
use thieves_rules::games::{GameRecord, GradedDeals};
use thieves_rules::{DealNumber, RuleSet};
use thieves_words::say;

/// Every listed deal must be won within this, in every release.
pub const WIN_WITHIN: u64 = 100_000;

/// Frozen: a change would give old dates other cards.
const DAILY: &str = include_str!("../deals/daily.txt");
/// Frozen too. A line has a game's name, and then how far each number is from the one before.
const OTHER_DAILIES: &str = include_str!("../deals/daily-others.txt");
/// 1 January 2026, in days since 1970.
const FIRST_DAY: i32 = 20_454;
const DAILY_LETTER: u8 = b'd';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    /// In the player's language.
    pub fn title(self) -> &'static str {
        [say!(easy), say!(medium), say!(hard)][self as usize]
    }

    pub fn letter(self) -> u8 {
        b"emh"[self as usize]
    }

    /// An easy game has few hard deals. `fetched` holds the lists, once the page has them.
    pub fn deals(self, rules: &RuleSet, fetched: &str) -> Vec<DealNumber> {
        let lists = match GameRecord::of(rules).graded_deals {
            GradedDeals::Embedded(start) if fetched.is_empty() => start,
            _ => fetched,
        };
        listed(lists, rules, self.letter())
    }
}

/// In order: ten years of the classic game's, and a year of any other's.
pub fn dailies(rules: &RuleSet) -> Vec<DealNumber> {
    let named = |line: &'static str| line.strip_prefix(rules.name)?.strip_prefix(' ');
    let Some(steps) = OTHER_DAILIES.lines().find_map(named) else {
        return listed(DAILY, rules, DAILY_LETTER);
    };
    let next = |number: &mut u128, step: &str| {
        *number += u128::from(step.parse::<u32>().ok()?);
        DealNumber::new(*number)
    };
    steps.split(' ').scan(0, next).collect()
}

/// The deal of a calendar date, given in days since 1970. The list wraps both ways.
pub fn daily(rules: &RuleSet, day: i32) -> DealNumber {
    let all = dailies(rules);
    all[(i64::from(day) - i64::from(FIRST_DAY)).rem_euclid(all.len() as i64) as usize]
}

fn listed(lists: &str, rules: &RuleSet, wanted: u8) -> Vec<DealNumber> {
    let mut lines = lists.lines();
    let heading = |line: &str| line.strip_prefix(rules.name)?.trim().parse::<u32>().ok();
    let Some(first) = lines.find_map(heading) else { return Vec::new() };
    let letters = lines.take_while(|line| !line.contains(' ')).flat_map(str::bytes);
    let numbers = (first..).zip(letters).filter(|&(_, letter)| letter == wanted);
    numbers.filter_map(|(number, _)| DealNumber::new(number.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grade_has_enough_deals() {
        for (rules, grade) in
            RuleSet::ALL.iter().flat_map(|rules| Grade::ALL.map(|grade| (rules, grade)))
        {
            let deals = grade.deals(rules, &thieves_rules::games::fetched_deals());
            let least = match (rules.name, grade) {
                _ if matches!(GameRecord::of(rules).graded_deals, GradedDeals::Embedded("")) => 0,
                ("forty-thieves", _) => 2000,
                ("lucas", Grade::Medium) => 51,
                ("lucas", Grade::Hard) => 19,
                ("number-ten", Grade::Hard) => 150,
                ("rank-and-file", Grade::Hard) => 154,
                ("indian", Grade::Hard) => 4,
                _ => 200,
            };
            assert!(deals.len() >= least, "{} {grade:?}", rules.name);
        }
    }

    #[test]
    fn the_dailies_are_frozen() {
        let all = dailies(&RuleSet::FORTY_THIEVES);
        assert_eq!(
            (all.len(), all.iter().map(|number| number.get()).sum::<u128>()),
            (3652, 93_511_242)
        );
        assert_eq!(
            [FIRST_DAY, FIRST_DAY + 3652, FIRST_DAY - 1]
                .map(|day| daily(&RuleSet::FORTY_THIEVES, day)),
            [all[0], all[0], all[3651]]
        );
        let others = Vec::from_iter(RuleSet::ALL[1..].iter().flat_map(dailies));
        let sum = others.iter().map(|number| number.get()).sum::<u128>();
        assert_eq!((others.len(), sum), (365 * (RuleSet::ALL.len() - 1), 61_091_604));
    }
}
