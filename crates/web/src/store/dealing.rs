//! Which cards a new game gets.

use thieves_coach::deals::{self, Grade};
use thieves_rules::{DealNumber, Replay, RuleSet, Start};

use super::Device;
use crate::game::{Game, Summary};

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

impl Request {
    /// Another of a game's kind.
    pub fn like(game: &Game) -> Request {
        let Summary { grade, daily, .. } = game.summary;
        Request::Fresh(game.rules(), grade.or(daily.map(|_| Grade::Medium)))
    }

    pub fn rules(&self) -> RuleSet {
        match self {
            Request::Fresh(rules, _) => *rules,
            Request::Daily(_) => RuleSet::FORTY_THIEVES,
            Request::Given(replay) => *replay.start.rules(),
        }
    }

    /// A graded deal is one that is not among `played`, while there is such a one.
    pub fn deal(self, device: &dyn Device, fetched_deals: &str, played: &[Summary]) -> Game {
        let rules = self.rules();
        let start = |number: DealNumber| Start::Deal(rules, number);
        let numbered = |number: DealNumber| Replay { start: start(number), moves: Vec::new() };
        let (replay, grade, daily) = match self {
            Request::Fresh(_, Some(grade))
                if let all = grade.deals(&rules, fetched_deals)
                    && !all.is_empty() =>
            {
                let (before, after) = all.split_at((device.random() % all.len() as u64) as usize);
                let is_new = |&&number: &&DealNumber| {
                    let text = start(number).to_string();
                    played.iter().all(|game| game.start != text)
                };
                let number = *after.iter().chain(before).find(is_new).unwrap_or(&after[0]);
                (numbered(number), Some(grade), None)
            }
            Request::Fresh(..) => {
                let number = DealNumber::new(u128::from(device.random() % RANDOM_DEALS) + 1);
                (numbered(number.expect("in range")), None, None)
            }
            Request::Daily(day) => (numbered(deals::daily(day)), None, Some(day)),
            Request::Given(replay) => (replay, None, None),
        };
        let mut game = Game::new(format!("{:016x}", device.random()), replay);
        (game.summary.grade, game.summary.daily) = (grade, daily);
        game
    }
}
