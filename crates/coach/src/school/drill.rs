//! Drills: with the stock hidden, play the best turn. A turn is marked once it is whole.

use std::task::{Poll, ready};

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Replay, Start, Turn};

use super::weigher::{OwnMoves, Weigher};
use crate::analysis::Analyst;
use crate::habit::Habit;
use crate::plan::{Plan, after};
use crate::review::Decision;
use crate::trial::{Outcome, Ruling};

/// A turn is right if it costs less than this, and less than the move that tempts.
const TOLERANCE: f32 = 0.04;
/// A player's mistake is not kept if it took a longer turn than this to do better.
const MOST_MOVES_TO_MEND: usize = 10;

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
    /// Every card was known, so it is set as a puzzle.
    pub is_open: bool,
}

pub fn is_too_costly(best: &Plan, tried: &Plan) -> bool {
    best.chance.cost_of(tried.chance) >= TOLERANCE
}

/// Does a slice of the work. The last of the moves shows a card, and no other does. With no moves,
/// it gives the answer.
pub fn mark(analyst: &mut Analyst, turn: &Turn, moves: &[Move], tempting: Move) -> Poll<Ruling> {
    let best = ready!(analyst.best(turn));
    let tried = ready!(analyst.beginning_with(turn, moves));
    let tempted = ready!(analyst.beginning_with(turn, &[tempting]));
    let [cost, margin] = [&tried, &tempted].map(|plan| best.chance.cost_of(plan.chance));
    let (outcome, contrast) = if cost >= TOLERANCE || margin > 0.0 && cost >= margin {
        (Outcome::Wrong, costliest(analyst, turn, moves))
    } else {
        let is_apart = margin > 0.0 && tried.moves.first().is_some_and(|&first| first != tempting);
        let contrast = is_apart.then(|| Decision::new(0, turn.position(), tempted, tried.clone()));
        (if moves.is_empty() { Outcome::Shown } else { Outcome::Right }, contrast)
    };
    Poll::Ready(Ruling { outcome, best, tried, length: moves.len(), contrast })
}

fn costliest(analyst: &mut Analyst, turn: &Turn, moves: &[Move]) -> Option<Decision> {
    let game = Replay { start: Start::Position(turn.position().clone()), moves: moves.to_vec() };
    let weigher = Weigher::finished(analyst, &game, OwnMoves::ALL);
    weigher.faults.into_iter().max_by(|one, other| one.cost().total_cmp(&other.cost()))
}

/// Does a slice of the work. Of a game's faults, it keeps the costliest of each habit. A drill is
/// planned afresh, so each is weighed again in that way.
pub fn mistakes(analyst: &mut Analyst, game: &Replay, faults: &[Decision]) -> Poll<Vec<Mistake>> {
    let mut costly: Vec<_> = faults.iter().filter(|fault| fault.is_worth_showing()).collect();
    costly.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let mut mistakes = Vec::<Mistake>::new();
    for fault in costly {
        let (made, habit) = (fault.made(), fault.habit);
        if mistakes.iter().any(|known| known.habit == habit) {
            continue;
        }
        let turn = Turn::at(&after(&game.start.position(), &game.moves[..fault.after]), false);
        let (best, is_open) = (ready!(analyst.best(&turn)), turn.is_all_known());
        let played = ready!(analyst.beginning_with(&turn, &[made]));
        if best.chance.cost_of(played.chance) > 0.0
            && (is_open || best.moves.len() <= MOST_MOVES_TO_MEND)
        {
            let (cards, after) = (turn.position().to_string(), fault.after);
            let thousandths = (1000.0 * fault.cost()).round() as usize;
            mistakes.push(Mistake { cards, after, made, habit, thousandths, is_open });
        }
    }
    Poll::Ready(mistakes)
}
