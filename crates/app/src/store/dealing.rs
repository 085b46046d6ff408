//! Which cards a new game gets.

use std::collections::HashSet;

use thieves_coach::deals::{self, Grade};
use thieves_rules::{DealNumber, RuleSet, Start, Transcript};

use super::device::Device;
use crate::game::{Game, Shared, Summary};

/// Short enough to read out to a friend.
const RANDOM_DEALS: u64 = 99_999_999;

#[derive(Clone, Debug)]
pub enum Deal {
    /// A winnable deal of a grade, or any shuffle where no grade is asked for or none is listed.
    Fresh(RuleSet, Option<Grade>),
    Daily(RuleSet, i32),
    /// A legal game that someone chose.
    Given(Transcript),
}

/// A grade belongs to a deal, however it is reached.
pub fn grade_of(start: &Start, fetched_deals: &str) -> Option<Grade> {
    let number = start.deal()?;
    Grade::ALL.into_iter().find(|grade| grade.deals(start.rules(), fetched_deals).contains(&number))
}

/// The day whose deal a game is, if that day is today somewhere.
pub fn day_of(Transcript { start, moves }: &Transcript, today: i32) -> Option<i32> {
    (today - 1..=today + 1).find(|&day| is_daily(start, day)).filter(|_| moves.is_empty())
}

pub fn is_daily(start: &Start, day: i32) -> bool {
    *start == Start::Deal(*start.rules(), deals::daily(start.rules(), day))
}

impl Deal {
    /// Another of a game's kind.
    pub fn like(game: &Game) -> Deal {
        let Summary { grade, daily, .. } = game.summary;
        Deal::Fresh(game.rules(), grade.or(daily.map(|_| Grade::Medium)))
    }

    fn rules(&self) -> RuleSet {
        match self {
            Deal::Fresh(rules, _) | Deal::Daily(rules, _) => *rules,
            Deal::Given(replay) => *replay.start.rules(),
        }
    }

    /// A graded deal is one that is not among `played`, while there is such a one.
    pub fn deal(self, device: &dyn Device, fetched_deals: &str, played: &[Shared]) -> Game {
        let rules = self.rules();
        let start = |number: DealNumber| Start::Deal(rules, number);
        let numbered = |number: DealNumber| Transcript { start: start(number), moves: Vec::new() };
        let (replay, grade, daily) = match self {
            Deal::Fresh(_, Some(grade))
                if let all = grade.deals(&rules, fetched_deals)
                    && !all.is_empty() =>
            {
                let (before, after) = all.split_at((device.random() % all.len() as u64) as usize);
                let played: HashSet<&str> = played.iter().map(|game| &*game.start).collect();
                let is_new = |&&number: &&DealNumber| !played.contains(&*start(number).to_string());
                let number = *after.iter().chain(before).find(is_new).unwrap_or(&after[0]);
                (numbered(number), Some(grade), None)
            }
            Deal::Fresh(..) => {
                let number = DealNumber::new(u128::from(device.random() % RANDOM_DEALS) + 1);
                (numbered(number.expect("in range")), None, None)
            }
            Deal::Daily(_, day) => (numbered(deals::daily(&rules, day)), None, Some(day)),
            Deal::Given(replay) => {
                let grade = grade_of(&replay.start, fetched_deals);
                (replay, grade, None)
            }
        };
        let mut game = Game::new(format!("{:016x}", device.random()), replay);
        (game.summary.grade, game.summary.daily) = (grade, daily);
        game
    }
}
