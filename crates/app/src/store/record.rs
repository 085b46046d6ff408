//! A game as it is archived and exported, and how two copies of one are related.

use serde::{Deserialize, Serialize};

use crate::game::{Aid, Game, Summary, fingerprint};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub game: Summary,
    pub journal: String,
}

/// How one copy of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    Longer,
    Shorter,
    /// Each has moves that the other lacks.
    Parted,
}

impl Kinship {
    /// Of two journals from one start.
    pub fn between(ours: &str, theirs: &str) -> Kinship {
        match (ours.starts_with(theirs), theirs.starts_with(ours)) {
            (true, true) => Kinship::Same,
            (true, false) => Kinship::Longer,
            (false, true) => Kinship::Shorter,
            (false, false) => Kinship::Parted,
        }
    }
}

impl Record {
    pub fn of(game: &Game) -> Record {
        Record { game: game.summary.clone(), journal: game.journal().to_owned() }
    }

    /// `None` if it is damaged.
    pub fn replay(self) -> Option<Game> {
        Game::restore(self.game, self.journal)
    }

    pub fn kinship(&self, other: &Record) -> Kinship {
        match self.game.start == other.game.start {
            true => Kinship::between(&self.journal, &other.journal),
            false => Kinship::Parted,
        }
    }

    /// Takes in a copy that has not parted from this one.
    pub fn absorb(&mut self, mut other: Record) {
        match self.kinship(&other) {
            Kinship::Same => self.game.absorb_end(&other.game),
            Kinship::Shorter => std::mem::swap(self, &mut other),
            Kinship::Longer | Kinship::Parted => {}
        }
        self.game.absorb(&other.game);
    }

    /// Whether it is a later state of the other, or knows something that the other does not.
    pub fn is_ahead_of(&self, other: &Record) -> bool {
        let with = |copy: &Record| {
            let mut merged = other.clone();
            merged.absorb(copy.clone());
            merged
        };
        self.kinship(other) != Kinship::Parted && with(self) != with(other)
    }

    /// The id under which it goes on beside a copy that it has parted from.
    pub fn id_as_copy(&self) -> String {
        let suffix = fingerprint(&format!("{} {}", self.game.id, self.journal));
        format!("{}~{suffix}", self.game.original_id())
    }

    /// Nobody has moved in it. A daily that has had help does not count, since it would be dealt again.
    pub fn is_untouched(&self) -> bool {
        self.game.is_unmoved(&self.journal)
            && (self.game.daily.is_none() || self.game.aid_so_far() == Aid::Nothing)
    }
}
