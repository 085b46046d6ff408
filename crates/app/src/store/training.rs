//! The player's progress in the school. Two copies merge to the same in either order.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use thieves_coach::school::Mistake;
use thieves_rules::RuleSet;

use super::storage::Storage;
use crate::game::fingerprint;

pub const KEY: &str = "thieves.puzzles";
/// Of each list, the oldest give way.
const MOST_OWN: usize = 100;
const MOST_ATTEMPTS: usize = 600;
const MOST_MISTAKES: usize = 150;
/// In thousandths of the chance of winning.
const LEAST_COST_MASTERED: usize = 50;

const FIRST_RATING: f32 = 1000.0;
/// The most that one drill moves a rating. The first few count double, to find the player's level.
const RATING_STEP: f32 = 32.0;
const PLACING_ATTEMPTS: usize = 10;
/// A mistake returns after so many days: when it was missed, and when it has been right once and
/// twice running. The third time it is mastered.
const DAYS_UNTIL_RETURN: [i32; 3] = [2, 3, 7];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    /// The ids of problems. One from the player's games has its text's fingerprint.
    pub solved: Vec<String>,
    /// Positions in which a losing move was made, oldest first.
    pub own: Vec<String>,
    /// Oldest first.
    #[serde(default)]
    pub attempts: Vec<Attempt>,
    #[serde(default)]
    pub mistakes: Vec<OwnMistake>,
}

/// The first try at a drill, which alone counts for the rating.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    /// In milliseconds since 1970.
    pub at: u64,
    pub id: String,
    /// The name of the kind of game.
    pub game: String,
    /// The drill's.
    pub rating: u16,
    /// 2 if it was right, and 1 if that took a nudge.
    pub halves: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnMistake {
    pub mistake: Mistake,
    /// When its game began, in milliseconds since 1970.
    pub played: u64,
    /// Each day on which it was due and was tried, and whether the first try was right.
    pub tries: Vec<(i32, bool)>,
}

/// Whether a position file is of a kind of game.
pub fn is_position_of(cards: &str, rules: &RuleSet) -> bool {
    cards.lines().next().and_then(|line| line.strip_prefix("game: ")) == Some(rules.name)
}

impl OwnMistake {
    pub fn id(&self) -> String {
        fingerprint(&self.mistake.cards)
    }

    /// The day from which it is to be tried again. `None` once it is mastered.
    pub fn due(&self) -> Option<i32> {
        let Some(&(last, _)) = self.tries.last() else { return Some(0) };
        let streak = self.tries.iter().rev().take_while(|(_, is_right)| *is_right).count();
        Some(last.saturating_add(*DAYS_UNTIL_RETURN.get(streak)?))
    }

    pub fn is_due(&self, today: i32) -> bool {
        self.is_to_be_mastered() && self.due().is_some_and(|day| day <= today)
    }

    /// A lesser one serves only as an example of its habit.
    pub fn is_to_be_mastered(&self) -> bool {
        self.mistake.thousandths >= LEAST_COST_MASTERED
    }
}

impl Training {
    pub fn of(storage: &Storage) -> Training {
        storage.read(KEY).ok().flatten().unwrap_or_default()
    }

    pub fn absorb(&mut self, later: Training) {
        for (ours, theirs) in [(&mut self.solved, later.solved), (&mut self.own, later.own)] {
            let mut known: HashSet<String> = ours.iter().cloned().collect();
            ours.extend(theirs.into_iter().filter(|entry| known.insert(entry.clone())));
        }
        for attempt in later.attempts {
            match self.attempts.iter().position(|known| known.id == attempt.id) {
                Some(at) if self.attempts[at] <= attempt => continue,
                Some(at) => _ = self.attempts.remove(at),
                None => {}
            }
            self.attempts.insert(self.attempts.partition_point(|it| *it < attempt), attempt);
        }
        later.mistakes.into_iter().for_each(|mistake| self.absorb_mistake(mistake));
        keep_latest(&mut self.own, MOST_OWN);
        keep_latest(&mut self.attempts, MOST_ATTEMPTS);
        keep_latest(&mut self.mistakes, MOST_MISTAKES);
    }

    fn absorb_mistake(&mut self, other: OwnMistake) {
        let is_same = |known: &&mut OwnMistake| known.mistake.cards == other.mistake.cards;
        let Some(OwnMistake { tries, .. }) = self.mistakes.iter_mut().find(is_same) else {
            let order = |it: &OwnMistake| (it.played, it.mistake.after);
            let at = self.mistakes.partition_point(|known| order(known) <= order(&other));
            return self.mistakes.insert(at, other);
        };
        for one in other.tries {
            tries.insert(tries.partition_point(|known| *known < one), one);
        }
        // Of two on one day, a miss stands.
        tries.dedup_by_key(|(day, _)| *day);
    }

    /// Adds it to what is stored.
    pub fn keep(self, storage: &mut Storage) {
        let mut all = Training::of(storage);
        all.absorb(self);
        storage.write(KEY, &all);
    }

    pub fn mistakes_in(
        &self,
        rules: &RuleSet,
    ) -> impl DoubleEndedIterator<Item = &OwnMistake> + Clone {
        self.mistakes.iter().filter(|it| is_position_of(&it.mistake.cards, rules))
    }

    /// Elo's, against the drills. It is worked out from the attempts, so that no merge makes it drift.
    pub fn rating(&self, rules: &RuleSet) -> i32 {
        let attempts = self.attempts.iter().filter(|attempt| attempt.game == rules.name);
        let after = |rating: f32, (nth, attempt): (usize, &Attempt)| {
            let expected =
                1.0 / (1.0 + ((f32::from(attempt.rating) - rating) / 400.0 * 10f32.ln()).exp());
            let step = if nth < PLACING_ATTEMPTS { 2.0 * RATING_STEP } else { RATING_STEP };
            rating + step * (f32::from(attempt.halves.min(2)) / 2.0 - expected)
        };
        attempts.enumerate().fold(FIRST_RATING, after).round() as i32
    }
}

fn keep_latest<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}
