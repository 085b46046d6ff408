//! Marks on stored games: the one last on any table, and the player's own of each kind.

use serde::{Deserialize, Serialize};
use thieves_rules::RuleSet;

use super::format::{Unreadable, parse};
use super::saves;
use super::storage::Storage;
use crate::game::Shared;

/// With a dot and a rule set's name, it marks the player's own game of that kind.
pub const LAST: &str = "thieves.current";

#[derive(Serialize, Deserialize)]
struct Bookmark {
    game: String,
}

fn key_of(rules: RuleSet) -> String {
    format!("{LAST}.{}", rules.name)
}

/// Every key that a bookmark may have.
pub fn keys() -> impl Iterator<Item = String> {
    RuleSet::ALL.iter().copied().map(key_of).chain([LAST.to_owned()])
}

/// The game that a stored value marks, if it is a bookmark.
pub fn marked(value: &str) -> Option<String> {
    parse::<Bookmark>(value).ok().map(|mark| mark.game)
}

fn read(storage: &Storage, key: &str) -> Result<Option<String>, Unreadable> {
    Ok(storage.read::<Bookmark>(key)?.map(|mark| mark.game))
}

/// Says whether that changed it.
fn write(storage: &mut Storage, key: &str, id: &str) -> bool {
    let is_new = read(storage, key).ok().flatten().is_none_or(|marked| marked != id);
    if is_new {
        storage.write(key, &Bookmark { game: id.to_owned() });
    }
    is_new
}

pub fn last(storage: &Storage) -> Result<Option<String>, Unreadable> {
    read(storage, LAST)
}

/// Says whether it was another before.
pub fn set_last(storage: &mut Storage, id: &str) -> bool {
    write(storage, LAST, id)
}

pub fn own(storage: &Storage, rules: RuleSet) -> Option<String> {
    read(storage, &key_of(rules)).ok().flatten().filter(|id| saves::exists(storage, id))
}

pub fn set_own(storage: &mut Storage, rules: RuleSet, id: &str) {
    write(storage, &key_of(rules), id);
}

pub fn is_own(storage: &Storage, id: &str) -> bool {
    RuleSet::ALL.iter().any(|&rules| own(storage, rules).is_some_and(|own| own == id))
}

/// The game that choosing a kind leads to: the player's own, or if that is won or gone, the latest
/// in progress.
pub fn to_resume(storage: &Storage, rules: RuleSet, stored: &[Shared]) -> Option<String> {
    let own = own(storage, rules);
    let is_won = |id: &String| stored.iter().any(|game| game.id == *id && game.lies_won(rules));
    let latest = || {
        let begun = stored.iter().filter(|game| game.is_in_progress() && game.is_of(rules));
        Some(begun.max_by_key(|game| game.started)?.id.clone())
    };
    own.clone().filter(|id| !is_won(id)).or_else(latest).or(own)
}

/// Whether choosing a kind leads to a game in progress.
pub fn is_in_progress(storage: &Storage, rules: RuleSet, stored: &[Shared]) -> bool {
    let resumed = to_resume(storage, rules, stored);
    stored.iter().any(|game| Some(&game.id) == resumed.as_ref() && game.is_in_progress())
}
