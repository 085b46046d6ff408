//! What the coach has made of a player's games of one kind: their skill over time, and their habits.

use serde::{Deserialize, Serialize};
use thieves_coach::school::{Assessment, HabitCost, RECENT_GAMES, Report};
use thieves_rules::RuleSet;

use super::{Shared, Summary};
use crate::store::training::{OwnMistake, Training};

/// So many of the latest games are reviewed, if they have not been: the recent ones, and as many
/// to compare them with.
pub const GAMES_REVIEWED: usize = 2 * RECENT_GAMES;
const GAMES_CHARTED: usize = 300;
/// With fewer on each side, a comparison is mostly chance.
const LEAST_COMPARED: usize = 5;
const EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The name of the kind of game.
    pub kind: String,
    /// Each with when it began, oldest first.
    pub games: Vec<(u64, Assessment)>,
    /// How many more are being reviewed.
    pub waiting: usize,
    /// Oldest first.
    pub mistakes: Vec<OwnMistake>,
}

/// Of games as [`played`](super::stats::played) lists them, the latest that can be assessed.
pub fn to_review(played: &[Shared]) -> impl Iterator<Item = &Shared> {
    played.iter().rev().filter(|game| game.is_over() && game.can_be_assessed()).take(GAMES_REVIEWED)
}

impl Progress {
    pub fn of(rules: &RuleSet, played: &[Shared], training: &Training, waiting: usize) -> Progress {
        let assessed = |game: &Summary| {
            let assessment = game.assessment().filter(|it| game.is_over() && it.decisions > 0)?;
            Some((game.started?, assessment.clone()))
        };
        let mut games: Vec<_> =
            played.iter().rev().filter_map(|game| assessed(game)).take(GAMES_CHARTED).collect();
        games.reverse();
        let mistakes = training.mistakes_in(rules).cloned().collect();
        Progress { kind: rules.name.to_owned(), games, waiting, mistakes }
    }

    pub fn rules(&self) -> RuleSet {
        self.kind.parse().unwrap_or(RuleSet::FORTY_THIEVES)
    }

    /// Of up to so many games, before the one in this place.
    fn report_before(&self, end: usize, games: usize) -> Report {
        let games = &self.games[end.saturating_sub(games)..end];
        Report::of(&self.rules(), games.iter().map(|(_, assessment)| assessment))
    }

    pub fn recent(&self) -> Report {
        self.report_before(self.games.len(), RECENT_GAMES)
    }

    /// So many games, with the skill of the last so many and that of as many before them.
    pub fn comparison(&self) -> Option<(usize, f32, f32)> {
        let (all, each) = (self.games.len(), RECENT_GAMES.min(self.games.len() / 2));
        let skill = |end: usize| self.report_before(end, each).skill;
        Some((each, skill(all)?, skill(all - each)?)).filter(|_| each >= LEAST_COMPARED)
    }

    /// The skill as it stood after each game, with that game's date.
    pub fn history(&self) -> Vec<(u64, f32)> {
        let point = |(at, &(date, _)): (usize, &(u64, Assessment))| {
            Some((date, self.report_before(at + 1, RECENT_GAMES).skill?)).filter(|_| date > 0)
        };
        self.games.iter().enumerate().filter_map(point).collect()
    }

    pub fn costliest_habit(&self) -> Option<HabitCost> {
        self.recent().habits.first().copied()
    }

    /// The latest mistakes of the costliest habit, newest first.
    pub fn examples(&self) -> Vec<OwnMistake> {
        let habit = self.costliest_habit().map(|habit| habit.name);
        let of_habit = self.mistakes.iter().rev().filter(|it| Some(it.mistake.habit) == habit);
        of_habit.take(EXAMPLES).cloned().collect()
    }
}
