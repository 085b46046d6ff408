//! The settings, bookmarks, puzzles and resets, as they pass between local storage and the archive.
//!
//! Neither store's copy ever replaces the other's. They are merged, so one that is emptied or out
//! of date takes nothing away.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::format::{parse, versioned};
use super::settings::Settings;
use super::stamped::Stamped;
use super::storage::Storage;
use super::training::Training;
use super::{bookmarks, preferences, resets, training};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Keys of local storage, with their values.
    values: Vec<(String, String)>,
}

/// Beside the bookmarks'.
const KEYS: [&str; 3] = [preferences::KEY, training::KEY, resets::KEY];

pub fn covers(key: &str) -> bool {
    KEYS.contains(&key) || key.starts_with(bookmarks::LAST)
}

/// A key's value with all that the archive's copy adds to local storage's. `None` if the archive's
/// cannot be read.
fn merged(key: &str, local: Option<&str>, archived: &str) -> Option<String> {
    if key == training::KEY {
        let mut all: Training = parse(archived).ok()?;
        all.absorb(local.and_then(|json| parse(json).ok()).unwrap_or_default());
        return Some(versioned(&all));
    }
    let read = |json: &str| match key {
        preferences::KEY => Stamped::parse::<Settings>(json).ok(),
        resets::KEY => Stamped::parse::<IgnoredAny>(json).ok(),
        _ => bookmarks::parse(json).ok(),
    };
    let mut all = local.and_then(read).unwrap_or_default();
    all.absorb(&read(archived)?);
    Some(all.to_json())
}

impl Snapshot {
    pub fn take(storage: &Storage) -> Snapshot {
        let keys = bookmarks::keys().chain(KEYS.map(str::to_owned));
        Snapshot { values: keys.filter_map(|key| storage.get(&key).map(|it| (key, it))).collect() }
    }

    pub fn marked_games(&self) -> impl Iterator<Item = String> {
        self.values.iter().filter_map(|(_, value)| bookmarks::marked(value))
    }

    /// Adds local storage's snapshot to the archive's, which this is.
    pub fn absorb(&mut self, local: Snapshot) {
        for (key, value) in local.values {
            match self.values.iter_mut().find(|(known, _)| *known == key) {
                Some((_, archived)) => {
                    *archived = merged(&key, Some(&value), archived).unwrap_or(value)
                }
                None => self.values.push((key, value)),
            }
        }
    }

    /// Adds the archive's snapshot to local storage. A value there that cannot be read stays, for
    /// its reader to tell the player.
    pub fn restore(self, storage: &mut Storage) {
        for (key, archived) in self.values {
            let local = storage.get(&key);
            let is_readable = local.as_ref().is_none_or(|json| parse::<IgnoredAny>(json).is_ok());
            if let Some(all) = merged(&key, local.as_deref(), &archived)
                && is_readable
                && local.as_ref() != Some(&all)
            {
                storage.set(&key, all);
            }
        }
    }
}
