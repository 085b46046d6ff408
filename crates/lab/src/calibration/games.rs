//! Games that the hints have played, kept in a log.

use std::path::Path;

use anyhow::{Context, Result};
use thieves_rules::{Move, Position, RuleSet, parse_moves};
use thieves_solver::{Player, Setup};

use crate::files::Log;
use crate::version::{deal, identity};

/// A hasty opening has fewer moves than this.
const MOST_HASTY_MOVES: u64 = 100;

/// How a game is played until the hints take over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Hinted,
    Hasty,
}

impl Opening {
    fn end(self, rules: &RuleSet, number: u64) -> Position {
        let mut position = deal(rules, number);
        for _ in 0..if self == Opening::Hasty { number % MOST_HASTY_MOVES } else { 0 } {
            let Some(made) = position.hasty_move() else { break };
            position.play(made).expect("a hasty move is legal");
        }
        position
    }
}

#[derive(Clone)]
pub struct HintedGame {
    pub number: u64,
    pub start: Position,
    /// Up to where its result was certain.
    pub moves: Vec<Move>,
    pub is_won: bool,
}

/// Plays the deals that the log lacks.
pub fn hinted_games(
    setup: &Setup,
    opening: Opening,
    first: u64,
    deals: u32,
    path: &Path,
) -> Result<Vec<HintedGame>> {
    let (rules, numbers) = (setup.rules(), first..first + u64::from(deals));
    let job =
        format!("the hints in {}, {opening:?} from deal {first}; {}", rules.name, identity(setup));
    let log = Log::open(path, &job)?;
    let play = |&number: &u64| {
        let (moves, is_won) =
            Player::with(setup.clone()).play_until_decided(&opening.end(rules, number));
        let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
        format!("{number} {is_won} {}", moves.join(" "))
    };
    let lines = log.complete(&numbers.clone().collect::<Vec<_>>(), play)?;
    let read = |(number, line): (u64, &String)| {
        read_game(number, opening.end(rules, number), line)
            .with_context(|| format!("{} has no readable game of deal {number}", path.display()))
    };
    numbers.zip(&lines).map(read).collect()
}

fn read_game(number: u64, start: Position, line: &str) -> Option<HintedGame> {
    let (is_won, moves) = line.strip_prefix(&format!("{number} "))?.split_once(' ')?;
    let (moves, mut position) = (parse_moves(moves).ok()?, start.clone());
    moves.iter().try_for_each(|&made| position.play(made).map(drop)).ok()?;
    Some(HintedGame { number, start, moves, is_won: is_won.parse().ok()? })
}
