//! Which cards a new game gets.

use std::collections::HashSet;

use thieves_coach::deals::{self, Grade};
use thieves_rules::{DealNumber, Replay, RuleSet, Start};

use super::device::Device;
use crate::game::{Game, Shared, Summary};

/// Short enough to read out to a friend.
const RANDOM_DEALS: u64 = 99_999_999;

#[derive(Clone, Debug)]
pub enum Request {
    /// A winnable deal of a grade, or any shuffle where no grade is asked for or none is listed.
    Fresh(RuleSet, Option<Grade>),
    Daily(i32),
    /// A legal game that someone chose.
    Given(Replay),
}

/// A grade belongs to a deal, however it is reached.
pub fn grade_of(start: &Start, fetched_deals: &str) -> Option<Grade> {
    let number = start.deal()?;
    Grade::ALL.into_iter().find(|grade| grade.deals(start.rules(), fetched_deals).contains(&number))
}

impl Request {
    /// Another of a game's kind.
    pub fn like(game: &Game) -> Request {
        let Summary { grade, daily, .. } = game.summary;
        Request::Fresh(game.rules(), grade.or(daily.map(|_| Grade::Medium)))
    }

    /// The daily deal, if these are its cards on a date that is today somewhere.
    pub fn or_daily(self, today: i32) -> Request {
        let Request::Given(Replay { start, moves }) = &self else { return self };
        let is_its = |&day: &i32| *start == Start::Deal(RuleSet::FORTY_THIEVES, deals::daily(day));
        let day = (today - 1..=today + 1).find(is_its).filter(|_| moves.is_empty());
        day.map_or(self, Request::Daily)
    }

    pub fn rules(&self) -> RuleSet {
        match self {
            Request::Fresh(rules, _) => *rules,
            Request::Daily(_) => RuleSet::FORTY_THIEVES,
            Request::Given(replay) => *replay.start.rules(),
        }
    }

    /// A graded deal is one that is not among `played`, while there is such a one.
    pub fn deal(self, device: &dyn Device, fetched_deals: &str, played: &[Shared]) -> Game {
        let rules = self.rules();
        let start = |number: DealNumber| Start::Deal(rules, number);
        let numbered = |number: DealNumber| Replay { start: start(number), moves: Vec::new() };
        let (replay, grade, daily) = match self {
            Request::Fresh(_, Some(grade))
                if let all = grade.deals(&rules, fetched_deals)
                    && !all.is_empty() =>
            {
                let (before, after) = all.split_at((device.random() % all.len() as u64) as usize);
                let played: HashSet<&str> = played.iter().map(|game| &*game.start).collect();
                let is_new = |&&number: &&DealNumber| !played.contains(&*start(number).to_string());
                let number = *after.iter().chain(before).find(is_new).unwrap_or(&after[0]);
                (numbered(number), Some(grade), None)
            }
            Request::Fresh(..) => {
                let number = DealNumber::new(u128::from(device.random() % RANDOM_DEALS) + 1);
                (numbered(number.expect("in range")), None, None)
            }
            Request::Daily(day) => (numbered(deals::daily(day)), None, Some(day)),
            Request::Given(replay) => {
                let grade = grade_of(&replay.start, fetched_deals);
                (replay, grade, None)
            }
        };
        let mut game = Game::new(format!("{:016x}", device.random()), replay);
        (game.summary.grade, game.summary.daily) = (grade, daily);
        game
    }
}
