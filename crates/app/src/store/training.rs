//! The puzzles that the player has solved, and those that have come of their own games.

use serde::{Deserialize, Serialize};

use super::storage::Storage;

pub const KEY: &str = "thieves.puzzles";
/// The oldest give way.
const MOST_OWN: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    /// The ids of puzzles and lessons. One of the player's own has its text's fingerprint.
    pub solved: Vec<String>,
    /// Positions in which a losing move was made, oldest first.
    pub own: Vec<String>,
}

impl Training {
    pub fn of(storage: &Storage) -> Training {
        storage.read(KEY).ok().flatten().unwrap_or_default()
    }

    pub fn absorb(&mut self, later: Training) {
        for (ours, theirs) in [(&mut self.solved, later.solved), (&mut self.own, later.own)] {
            for entry in theirs {
                if !ours.contains(&entry) {
                    ours.push(entry);
                }
            }
        }
        self.own.drain(..self.own.len().saturating_sub(MOST_OWN));
    }

    /// Adds it to what is stored.
    pub fn keep(self, storage: &mut Storage) {
        let mut all = Training::of(storage);
        all.absorb(self);
        storage.write(KEY, &all);
    }
}
