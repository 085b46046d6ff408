//! What a move costs, on what the player could see.
//!
//! A position is worth the mean chance over every card that could show next, once the hints have
//! played up to that card. So a move that only reorders their plan is worth exactly what the plan is.

use std::collections::HashMap;

use thieves_rules::{Draw, Move, Position, View};
use thieves_solver::Player;

/// Less than this is within the error of the estimate.
pub const LEAST_COST: f32 = 0.015;
const MOST_CACHED: usize = 2000;

#[derive(Default)]
pub struct Judge {
    pub player: Player,
    expected: HashMap<(View, Move), f32>,
}

/// A position's worth before a move and after it.
#[derive(Clone, Copy)]
pub struct Weighed {
    pub before: f32,
    pub after: f32,
}

impl Weighed {
    pub fn cost(self) -> f32 {
        Some(self.before - self.after).filter(|&cost| cost >= LEAST_COST).unwrap_or(0.0)
    }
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

impl Judge {
    /// The mean chance after a move that reveals a card.
    fn expected(&mut self, view: View, made: Move) -> Option<f32> {
        // A row has too many outcomes to count, so Spider's network values unseen cards itself.
        if view.stand_in().rules().draw == Draw::DealRow {
            return self.player.chance_before_seeing(&view, made);
        }
        if self.expected.len() > MOST_CACHED {
            self.expected.clear();
        }
        let key = (view, made);
        if !self.expected.contains_key(&key) {
            let (mut sum, mut cards) = (0.0, 0.0);
            for (outcome, copies) in key.0.outcomes(made) {
                sum += self.player.chance(&outcome)? * f32::from(copies);
                cards += f32::from(copies);
            }
            self.expected.insert(key.clone(), sum / cards);
        }
        Some(self.expected[&key])
    }

    /// Of these moves and then the hints, up to the first that reveals a card. `None` in a game
    /// that has no chances.
    pub fn worth(&mut self, start: &Position, moves: &[Move]) -> Option<f32> {
        let (mut position, mut moves) = (View::of(start).stand_in().clone(), moves.iter().copied());
        self.player.chance(&View::of(&position))?;
        while let Some(next) = moves.next().or_else(|| self.player.next_move(&View::of(&position)))
        {
            if position.reveals(next) {
                return self.expected(View::of(&position), next);
            }
            position.play(next).ok()?;
        }
        Some(f32::from(position.is_won()))
    }

    /// Weighs the first `count` of some moves. The rest are how the player went on, which may show
    /// that those were better than the hints would make them.
    pub fn weigh(&mut self, position: &Position, moves: &[Move], count: usize) -> Option<Weighed> {
        let (before, mut after) =
            (self.worth(position, &[])?, self.worth(position, &moves[..count])?);
        if before - after >= LEAST_COST && count < moves.len() {
            after = after.max(self.worth(position, moves)?);
        }
        Some(Weighed { before, after })
    }
}

/// The hints' way from a position, as far as its first move that cannot be taken back.
pub fn better_way(player: &mut Player, position: &Position) -> Vec<Move> {
    let (mut after, mut plan) = (position.clone(), player.plan(&View::of(position)));
    let is_decisive = |&made: &Move| {
        let is_decisive = !after.can_be_taken_back(made);
        after.play(made).is_err() || is_decisive
    };
    if let Some(last) = plan.iter().position(is_decisive) {
        plan.truncate(last + 1);
    }
    plan
}
