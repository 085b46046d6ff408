//! A game's chances, what luck and play did to them, and the moves that mattered.

mod findings;
pub mod graph;
mod reviewer;

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Position};

use crate::facts::{Fact, difference};
use crate::habit::Habit;
use crate::plan::{Chance, Plan};
pub use findings::{Blame, Finding, LosingMove};
pub use reviewer::Reviewer;

/// A decision that cost less is not worth stopping at.
pub(crate) const LEAST_COST_SHOWN: f32 = 0.025;

/// It holds nothing that the player could not have known at the time, until proofs are added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each position, the start included.
    pub chances: Vec<Chance>,
    /// What the cards that were turned added to the chance. `None` in a game with no estimates.
    pub luck: Option<f32>,
    /// Every move that cost something, the costliest first.
    pub decisions: Vec<Decision>,
    /// The best move that was hard to find. Here `played` is the tempting move that was not made.
    pub best_find: Option<Decision>,
}

/// Two ways on from one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// How many moves had been made before it.
    pub after: usize,
    /// The move that was made, and the best that could follow it.
    pub played: Plan,
    pub better: Plan,
    /// What is true of where the better plan ends, and not of where the other does.
    pub fact: Option<Fact>,
    /// How many of the better plan's moves that takes.
    pub soon: usize,
    pub habit: Habit,
}

impl Decision {
    /// Both plans have a move. A win is cut short at the point that shows the difference.
    pub fn new(after: usize, position: &Position, played: Plan, mut better: Plan) -> Decision {
        let difference = difference(position, &better.moves, &played.moves);
        better.moves.truncate(difference.length);
        let habit = Habit::of(position, played.moves[0]);
        Decision { after, played, better, fact: difference.fact, soon: difference.soon, habit }
    }

    pub fn made(&self) -> Move {
        self.played.moves[0]
    }

    pub fn cost(&self) -> f32 {
        self.better.chance.cost_of(self.played.chance)
    }

    pub fn is_worth_showing(&self) -> bool {
        self.cost() >= LEAST_COST_SHOWN
    }
}

impl Review {
    /// The last chance less the first, where both are known.
    fn change(&self) -> Option<f32> {
        Some(self.chances.last()?.figure()? - self.chances.first()?.figure()?)
    }

    /// What the player's own moves added to the chance.
    pub fn play(&self) -> Option<f32> {
        Some(crate::plan::to_thousandths(self.change()? - self.luck?))
    }

    /// Whether it has a chance for positions in which cards were hidden.
    pub fn has_estimates(&self) -> bool {
        matches!(self.chances.first(), Some(Chance::Estimate(_)))
    }
}
