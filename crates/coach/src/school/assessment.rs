//! What one game says of the player: how much each real decision lost, and which habits cost most.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::weigher::Weighing;
use crate::habit::Habit;
use crate::plan::cost_of_fall;

/// Outside this chance, the game is as good as decided, and a move says little of the player.
const IN_DOUBT: RangeInclusive<f32> = 0.02..=0.98;
/// In the logarithm of the odds. So much of any loss is the coach's own error, and is taken off it.
const NOISE: f32 = 0.1;
/// One blunder should not outweigh a whole game.
const MOST_LOSS: f32 = 1.0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// The player's own moves that could have been wrong, in a game that was still in doubt.
    pub decisions: usize,
    /// What those lost in all, in thousandths of the logarithm of the odds. Unlike points of chance,
    /// that is much the same in a kind deal as in a cruel one.
    pub loss: usize,
    /// The costliest first.
    pub habits: Vec<HabitCost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitCost {
    pub name: Habit,
    pub times: usize,
    /// Of the chance of winning.
    pub thousandths: usize,
}

fn log_odds(chance: f32) -> f32 {
    (chance / (1.0 - chance)).ln()
}

impl Assessment {
    pub fn of(weighings: &[Weighing]) -> Assessment {
        let mut assessment = Assessment::default();
        for &Weighing { habit, rough, fall } in weighings {
            if IN_DOUBT.contains(&rough) {
                let loss = fall.map_or(0.0, |(best, played)| log_odds(best) - log_odds(played));
                assessment.decisions += 1;
                assessment.loss += (1000.0 * (loss - NOISE).clamp(0.0, MOST_LOSS)).round() as usize;
            }
            let thousandths = (1000.0 * fall.map_or(0.0, cost_of_fall)).round() as usize;
            if thousandths > 0 {
                assessment.add_habit(HabitCost { name: habit, times: 1, thousandths });
            }
        }
        assessment
    }

    /// Of some games together.
    pub fn sum<'a>(games: impl IntoIterator<Item = &'a Assessment>) -> Assessment {
        let mut sum = Assessment::default();
        for game in games {
            sum.decisions = sum.decisions.saturating_add(game.decisions);
            sum.loss = sum.loss.saturating_add(game.loss);
            game.habits.iter().for_each(|&habit| sum.add_habit(habit));
        }
        sum
    }

    fn add_habit(&mut self, more: HabitCost) {
        match self.habits.iter_mut().find(|known| known.name == more.name) {
            Some(known) => {
                known.times = known.times.saturating_add(more.times);
                known.thousandths = known.thousandths.saturating_add(more.thousandths);
            }
            None => self.habits.push(more),
        }
        self.habits.sort_by_key(|habit| (Reverse(habit.thousandths), habit.name));
    }

    pub fn costly_moves(&self) -> usize {
        self.habits.iter().fold(0, |sum, habit| sum.saturating_add(habit.times))
    }

    /// For each decision, in the logarithm of the odds.
    pub fn mean_loss(&self) -> f32 {
        self.loss as f32 / 1000.0 / self.decisions.max(1) as f32
    }
}
