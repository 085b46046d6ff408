//! Resets of the statistics. A reset deletes nothing: it is the time from which a kind's games count.

use serde::de::IgnoredAny;
use thieves_rules::RuleSet;

use super::stamped::Stamped;
use super::storage::Storage;

/// It has a field for each kind of game that was ever reset, which is 0 if that was taken back.
pub const KEY: &str = "thieves.resets";

fn stored(storage: &Storage) -> Stamped {
    storage.get(KEY).and_then(|json| Stamped::parse::<IgnoredAny>(&json).ok()).unwrap_or_default()
}

pub fn counted_from(storage: &Storage, rules: &RuleSet) -> Option<u64> {
    stored(storage).get(rules.name)?.as_u64().filter(|&time| time > 0)
}

/// By the names of the kinds.
pub fn all(storage: &Storage) -> Vec<(String, u64)> {
    let of = |rules: &RuleSet| Some((rules.name.to_owned(), counted_from(storage, rules)?));
    RuleSet::ALL.iter().filter_map(of).collect()
}

/// `None` takes a reset back.
pub fn set(storage: &mut Storage, rules: &RuleSet, from: Option<u64>) {
    let mut resets = stored(storage);
    resets.set(rules.name, from.unwrap_or(0).into(), Some(storage.device().now()));
    storage.replace::<IgnoredAny>(KEY, resets.to_json());
}
