//! Which cards a new game gets.

use thieves_coach::deals::{self, Grade};
use thieves_rules::{DealNumber, Replay, RuleSet, Start};

use super::Device;
use crate::game::{Game, Summary};

/// Short enough to read out to a friend.
const RANDOM_DEALS: u64 = 99_999_999;
/// Tries at a graded deal that has not been played.
const TRIES: usize = 8;

pub enum Request {
    Graded(Grade),
    AnyShuffle,
    Daily(i32),
    /// A legal game that someone chose.
    Given(Replay),
}

impl Request {
    /// Another of a game's kind.
    pub fn like(game: &Summary) -> Request {
        let grade = game.grade.or(game.daily.map(|_| Grade::Medium));
        grade.map_or(Request::AnyShuffle, Request::Graded)
    }

    pub fn deal(self, device: &dyn Device, played: &[Summary]) -> Game {
        let start = |number: DealNumber| Start::Deal(RuleSet::FORTY_THIEVES, number);
        let numbered = |number: DealNumber| Replay { start: start(number), moves: Vec::new() };
        let (replay, grade, daily) = match self {
            Request::Graded(grade) => {
                let all = grade.deals();
                let pick = || all[(device.random() % all.len() as u64) as usize];
                let is_new = |&number: &DealNumber| {
                    let text = start(number).to_string();
                    played.iter().all(|game| game.start != text)
                };
                let number =
                    std::iter::repeat_with(pick).take(TRIES).find(is_new).unwrap_or_else(pick);
                (numbered(number), Some(grade), None)
            }
            Request::AnyShuffle => {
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
