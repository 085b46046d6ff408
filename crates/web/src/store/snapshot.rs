//! The archive's copy of the settings, bookmarks and puzzles, for when local storage has lost them.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::storage::Storage;
use super::{bookmarks, settings, training};

/// It rises with each snapshot, and whenever games leave for the archive or come to it in an import.
const STAMP: &str = "thieves.stamp";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    stamp: u64,
    /// Keys of local storage, with their values.
    values: Vec<(String, String)>,
}

pub fn stamp(storage: &Storage) -> u64 {
    storage.get(STAMP).and_then(|stamp| stamp.parse().ok()).unwrap_or(0)
}

pub fn advance_stamp(storage: &mut Storage) -> u64 {
    let next = storage.device().now().max(stamp(storage).saturating_add(1));
    storage.set(STAMP, next.to_string());
    next
}

pub fn covers(key: &str) -> bool {
    key == settings::KEY || key == training::KEY || key.starts_with(bookmarks::LAST)
}

impl Snapshot {
    pub fn take(storage: &mut Storage) -> Snapshot {
        let keys = bookmarks::keys().chain([settings::KEY, training::KEY].map(str::to_owned));
        let values = keys.filter_map(|key| storage.get(&key).map(|value| (key, value))).collect();
        Snapshot { values, stamp: advance_stamp(storage) }
    }

    pub fn marked_games(&self) -> impl Iterator<Item = String> {
        self.values.iter().filter_map(|(_, value)| bookmarks::marked(value))
    }

    /// Puts its values back if local storage is older, and says whether it was. With no stamp
    /// there, any value that is there comes from an earlier release, and stays.
    pub fn restore(self, storage: &mut Storage) -> bool {
        let local = stamp(storage);
        if self.stamp > local {
            for (key, value) in self.values {
                if local > 0 || storage.get(&key).is_none() {
                    storage.replace::<IgnoredAny>(&key, value);
                }
            }
            storage.set(STAMP, self.stamp.to_string());
        }
        self.stamp > local
    }
}
