//! Drills: with the stock hidden, play the best turn. A turn is marked once it is whole.

use std::task::{Poll, ready};

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Replay, Start, Turn};
use thieves_solver::finish;

use super::weigher::{OwnMoves, Weigher};
use crate::analysis::Analyst;
use crate::habit::Habit;
use crate::plan::{Plan, after};
use crate::review::Decision;
use crate::trial::{Outcome, Ruling};

/// A turn that costs less than this is right.
pub const TOLERANCE: f32 = 0.04;
/// Nobody can be asked to find a longer turn.
pub const MOST_MOVES: usize = 14;
/// A move of the player's must have cost so much to become a drill.
const LEAST_COST_OF_A_MISTAKE: f32 = 0.05;
const MOST_MISTAKES_OF_A_GAME: usize = 3;

/// A costly move from one of the player's games, as a drill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// A position file, with the unseen cards sorted.
    pub cards: String,
    /// How many moves had been made before it.
    pub after: usize,
    pub made: Move,
    pub habit: Habit,
    /// Of the chance of winning.
    pub thousandths: usize,
}

pub fn is_too_costly(best: &Plan, tried: &Plan) -> bool {
    best.chance.cost_of(tried.chance) >= TOLERANCE
}

/// Does a slice of the work. The last of the moves shows a card, and no other does. With no moves,
/// it gives the answer.
pub fn mark(analyst: &mut Analyst, turn: &Turn, moves: &[Move], tempting: Move) -> Poll<Ruling> {
    let best = ready!(analyst.best(turn));
    let tried = ready!(analyst.beginning_with(turn, moves));
    let (outcome, contrast) = if is_too_costly(&best, &tried) {
        (Outcome::Wrong, costliest(analyst, turn, moves))
    } else {
        let tempted = ready!(analyst.beginning_with(turn, &[tempting]));
        let is_apart = tried.moves.first().is_some_and(|&first| first != tempting)
            && is_too_costly(&best, &tempted);
        let contrast = is_apart.then(|| Decision::new(0, turn.position(), tempted, tried.clone()));
        (if moves.is_empty() { Outcome::Shown } else { Outcome::Right }, contrast)
    };
    Poll::Ready(Ruling { outcome, best, tried, length: moves.len(), contrast })
}

fn costliest(analyst: &mut Analyst, turn: &Turn, moves: &[Move]) -> Option<Decision> {
    let game = Replay { start: Start::Position(turn.position().clone()), moves: moves.to_vec() };
    let mut weigher = Weigher::new(&game, OwnMoves::ALL);
    finish(|| weigher.work(analyst));
    weigher.faults.into_iter().max_by(|one, other| one.cost().total_cmp(&other.cost()))
}

/// Does a slice of the work. Of a game's faults, it keeps the costliest of each habit. A drill is
/// planned afresh, so each is weighed again in that way.
pub fn mistakes(analyst: &mut Analyst, game: &Replay, faults: &[Decision]) -> Poll<Vec<Mistake>> {
    let mut costly: Vec<_> =
        faults.iter().filter(|it| it.cost() >= LEAST_COST_OF_A_MISTAKE).collect();
    costly.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let mut mistakes = Vec::<Mistake>::new();
    for fault in costly {
        let (made, habit) = (fault.made(), fault.habit);
        let turn = Turn::at(&after(&game.start.position(), &game.moves[..fault.after]), false);
        if turn.is_all_known() || mistakes.iter().any(|known| known.habit == habit) {
            continue;
        }
        let best = ready!(analyst.best(&turn));
        let played = ready!(analyst.beginning_with(&turn, &[made]));
        if is_too_costly(&best, &played) && best.moves.len() <= MOST_MOVES {
            let (cards, after) = (turn.position().to_string(), fault.after);
            let thousandths = (1000.0 * fault.cost()).round() as usize;
            mistakes.push(Mistake { cards, after, made, habit, thousandths });
        }
        if mistakes.len() == MOST_MISTAKES_OF_A_GAME {
            break;
        }
    }
    Poll::Ready(mistakes)
}
