//! Deals that are known to be winnable. Only their numbers ship: the solver finds each win again.
//!
//! A list is a line with its game and the number of its first deal, and then a letter for each
//! deal in turn, which packs far smaller than the numbers would.

use serde::{Deserialize, Serialize};
use thieves_rules::games::{GameRecord, GradedDeals};
use thieves_rules::{DealNumber, Position, RuleSet};
use thieves_solver::{Player, Solver, Verdict};

use crate::verdicts::SEARCH_MEMORY;

/// Every listed deal must be won within this, in every release.
pub const WIN_WITHIN: u64 = 100_000;

/// Frozen: a change would give old dates other cards.
const DAILY: &str = include_str!("../deals/daily.txt");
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

    pub fn letter(self) -> u8 {
        b"emh"[self as usize]
    }

    /// An easy game has few hard deals. `fetched` holds the lists that the page does not embed.
    pub fn deals(self, rules: &RuleSet, fetched: &str) -> Vec<DealNumber> {
        let lists = match GameRecord::of(rules).graded_deals {
            GradedDeals::Embedded(list) => list,
            GradedDeals::Fetched(_) => fetched,
        };
        listed(lists, rules, self.letter())
    }

    /// A deal's grade, if it has one that is wanted.
    pub fn of(deal: &Position, is_wanted: impl Fn(Grade) -> bool) -> Option<Grade> {
        let mut solver = Solver::new(deal, SEARCH_MEMORY);
        let nodes = GameRecord::of(deal.rules()).grade_nodes;
        let hardest = Grade::ALL.into_iter().rposition(&is_wanted)?;
        let mut grades = Grade::ALL.into_iter().take(hardest + 1);
        let grade = grades.find(|&grade| wins_within(&mut solver, nodes[grade as usize]))?;
        (is_wanted(grade) && (grade != Grade::Easy || is_won_by_hints(deal.clone())))
            .then_some(grade)
    }
}

fn wins_within(solver: &mut Solver, nodes: u64) -> bool {
    // In small steps, since what is left after a win would go into shortening it.
    while *solver.advance(0) == Verdict::Unknown && solver.nodes() < nodes && solver.is_searching()
    {
        solver.advance((nodes - solver.nodes()).min(100));
    }
    matches!(solver.advance(0), Verdict::Winnable(_))
}

fn is_won_by_hints(mut position: Position) -> bool {
    Player::default().play_out(&mut position);
    position.is_won()
}

pub fn is_found_again(number: DealNumber) -> bool {
    wins_within(
        &mut Solver::new(&Position::deal(RuleSet::FORTY_THIEVES, number), SEARCH_MEMORY),
        WIN_WITHIN,
    )
}

/// Ten years of them, in order.
pub fn dailies() -> Vec<DealNumber> {
    listed(DAILY, &RuleSet::FORTY_THIEVES, DAILY_LETTER)
}

/// The deal of a calendar date, given in days since 1970. The list wraps both ways.
pub fn daily(day: i32) -> DealNumber {
    let all = dailies();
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
    fn a_sample_of_each_grade_is_what_it_claims() {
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
            for &number in deals.iter().step_by(260) {
                let found = Grade::of(&Position::deal(*rules, number), |_| true);
                assert_eq!(found, Some(grade), "{} {number}", rules.name);
            }
        }
    }

    #[test]
    fn the_dailies_are_frozen_and_winnable() {
        let all = dailies();
        assert_eq!(
            (all.len(), all.iter().map(|number| number.get()).sum::<u128>()),
            (3652, 93_511_242)
        );
        assert_eq!(
            [FIRST_DAY, FIRST_DAY + 3652, FIRST_DAY - 1].map(daily),
            [all[0], all[0], all[3651]]
        );
        assert!(all.into_iter().step_by(50).all(is_found_again));
    }
}
