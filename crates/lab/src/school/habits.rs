//! How often a player who follows the hints but for one habit is told of that habit first.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use thieves_coach::Habit;
use thieves_coach::school::Assessment;
use thieves_rules::RuleSet;

use super::pupil::Pupil;
use super::records::{assessments, sample};

/// The pupil yields at so many of every 100 chances.
const RATE: u8 = 25;
const GAMES_SEEN: usize = 15;
const SAMPLES: usize = 1000;

/// A line for each habit.
pub fn measure(rules: &RuleSet, folder: &Path, games: u32) -> Result<String> {
    let (mut lines, dice) = (String::new(), &mut Rng::with_seed(1));
    for habit in Habit::all_in(rules) {
        let pool =
            assessments(rules, Pupil::Habitual(habit, RATE), 1..1 + u64::from(games), folder)?;
        let is_named = |_: &usize| {
            let seen = Assessment::sum(&sample(&pool, GAMES_SEEN, dice));
            seen.habits.first().is_some_and(|first| first.name == habit)
        };
        let share = 100.0 * (0..SAMPLES).filter(is_named).count() as f32 / SAMPLES as f32;
        lines += &format!(
            "{}: named first in {share:.1}% of sets of {GAMES_SEEN} games\n",
            habit.name()
        );
    }
    Ok(lines)
}
