//! What some games together say of a player: their skill, and their habits.

use thieves_rules::RuleSet;
use thieves_rules::games::GameRecord;

use super::assessment::{Assessment, HabitCost};

/// A player is judged by so many of their latest games.
pub const RECENT_GAMES: usize = 20;
/// With fewer, one mistake more or less would change the level.
const LEAST_GAMES: usize = 3;
const LEAST_DECISIONS: usize = 100;

/// By the share of the hints' wins that such play would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Casual,
    Steady,
    Strong,
    Expert,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub games: usize,
    /// The share of all deals that such play is estimated to win. `None` where there is too little
    /// to go by, or the game has no slope.
    pub skill: Option<f32>,
    /// The costliest first.
    pub habits: Vec<HabitCost>,
}

/// The share of deals that such play wins, with this for the game's slope. Play that loses nothing
/// wins as the hints do. A weak player's losses compound, so they count for more than their size.
pub fn skill_by(slope: u16, rules: &RuleSet, games: &Assessment) -> f32 {
    // The record's rate is rounded down.
    let hints = (f32::from(GameRecord::of(rules).rates.hints_win) + 0.5) / 100.0;
    let fall = f32::from(slope) / 1000.0 * (100.0 * games.mean_loss()).powf(1.25);
    1.0 / (1.0 + (1.0 - hints) / hints * fall.exp())
}

impl Report {
    pub fn of<'a>(rules: &RuleSet, games: impl IntoIterator<Item = &'a Assessment>) -> Report {
        let mut count = 0;
        let sum = Assessment::sum(games.into_iter().inspect(|_| count += 1));
        let is_enough = count >= LEAST_GAMES && sum.decisions >= LEAST_DECISIONS;
        let slope = GameRecord::of(rules).skill_slope.filter(|_| is_enough);
        Report {
            games: count,
            skill: slope.map(|slope| skill_by(slope, rules, &sum)),
            habits: sum.habits,
        }
    }

    pub fn level(&self, rules: &RuleSet) -> Option<Level> {
        Some(match 100.0 * self.skill? / f32::from(GameRecord::of(rules).rates.hints_win) {
            0.8.. => Level::Expert,
            0.5.. => Level::Strong,
            0.25.. => Level::Steady,
            0.1.. => Level::Casual,
            _ => Level::Beginner,
        })
    }
}
