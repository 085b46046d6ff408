//! What the analysis yields: plans, and what each is worth.

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Position};

/// Less than this is within the error of an estimate.
pub const LEAST_COST: f32 = 0.015;

/// The chance of winning by following a plan, and the hints after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chance {
    /// The plan is a win.
    Won,
    /// Proved: no moves win.
    Lost,
    /// From 0 to 1, by what the player can see.
    Estimate(f32),
    /// Neither settled nor estimated.
    Unknown,
}

impl Chance {
    pub fn figure(self) -> Option<f32> {
        match self {
            Chance::Won => Some(1.0),
            Chance::Lost => Some(0.0),
            Chance::Estimate(chance) => Some(chance),
            Chance::Unknown => None,
        }
    }

    /// This chance, unless it is above one that the player prefers to it.
    pub(crate) fn at_most(self, preferred: Chance) -> Chance {
        match (self, preferred) {
            (Chance::Estimate(ours), Chance::Estimate(most)) => Chance::Estimate(ours.min(most)),
            _ => self,
        }
    }

    /// This figure and another's, if both are of one kind: an estimate beside a proof says only that
    /// one search went further.
    pub fn fall_to(self, other: Chance) -> Option<(f32, f32)> {
        match (self, other) {
            (Chance::Won, Chance::Lost) => Some((1.0, 0.0)),
            (Chance::Estimate(before), Chance::Estimate(after)) => Some((before, after)),
            _ => None,
        }
    }

    /// How much is given up in going from this to another.
    pub fn cost_of(self, other: Chance) -> f32 {
        self.fall_to(other).map_or(0.0, cost_of_fall)
    }
}

pub(crate) fn cost_of_fall((before, after): (f32, f32)) -> f32 {
    if before - after >= LEAST_COST { to_thousandths(before - after) } else { 0.0 }
}

pub(crate) fn to_thousandths(chance: f32) -> f32 {
    // Adding 0 turns -0 into 0.
    (1000.0 * chance).round() / 1000.0 + 0.0
}

/// Moves up to and including the next that shows an unknown card. With every card known, it is a
/// whole win or the next few moves of a best try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub chance: Chance,
}

/// Whether a move could not be wrong.
pub fn is_harmless(position: &Position, made: Move) -> bool {
    position.can_be_taken_back(made) || position.safe_moves_home().first() == Some(&made)
}

/// How many harmless moves a legal line begins with.
pub fn moves_to_get_ready(start: &Position, line: &[Move]) -> usize {
    let mut position = start.clone();
    line.iter()
        .take_while(|&&made| is_harmless(&position, made) && position.play(made).is_ok())
        .count()
}

/// The position after some legal moves.
pub fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    for &made in moves {
        position.play(made).expect("a legal move");
    }
    position
}
