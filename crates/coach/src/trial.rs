//! Rules on moves that the player tries apart from the game.

use std::task::{Poll, ready};

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Turn};

use crate::analysis::Analyst;
use crate::plan::{Chance, Plan, after, is_harmless};
use crate::review::Decision;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// Nothing is decided yet, so the player may move again.
    GoOn,
    Right,
    Wrong,
    /// The coach cannot tell.
    Unsure,
    /// The player asked for the answer.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub outcome: Outcome,
    /// The best plan from where the trial began.
    pub best: Plan,
    /// The best that begins with the moves tried.
    pub tried: Plan,
    /// How many moves were tried.
    pub length: usize,
    /// In a drill: the move that cost most or, if none was wrong, the tempting one that was avoided.
    pub contrast: Option<Decision>,
}

/// Does a slice of the work. With no moves, it gives the answer.
pub fn rule(analyst: &mut Analyst, turn: &Turn, moves: &[Move]) -> Poll<Ruling> {
    let best = ready!(analyst.best(turn));
    let tried = ready!(analyst.beginning_with(turn, moves));
    let outcome = match moves.split_last() {
        None => Outcome::Shown,
        Some((&last, earlier)) => {
            let before = after(turn.position(), earlier);
            match (best.chance, tried.chance) {
                _ if before.is_won_by(&[last]) => Outcome::Right,
                _ if is_harmless(&before, last) && !before.reveals(last) => Outcome::GoOn,
                (best, tried) if best.cost_of(tried) > 0.0 => Outcome::Wrong,
                (Chance::Lost, _) => Outcome::Unsure,
                (_, Chance::Lost) if turn.is_all_known() => Outcome::Wrong,
                (_, Chance::Won) | (Chance::Estimate(_), Chance::Estimate(_)) => Outcome::Right,
                _ if best.moves.starts_with(moves) => Outcome::Right,
                _ => Outcome::Unsure,
            }
        }
    };
    Poll::Ready(Ruling { outcome, best, tried, length: moves.len(), contrast: None })
}
