//! Marks on stored games: the one last on any table, and the player's own of each kind.

use serde::Deserialize;
use thieves_rules::RuleSet;

use super::format::{self, Unreadable};
use super::stamped::Stamped;
use super::storage::Storage;
use crate::game::Summary;

/// With a dot and a rule set's name, it marks the player's own game of that kind.
pub const LAST: &str = "thieves.current";

#[derive(Deserialize)]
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

pub fn parse(json: &str) -> Result<Stamped, Unreadable> {
    Stamped::parse::<Bookmark>(json)
}

/// The game that a stored value marks, if it is a bookmark.
pub fn marked(json: &str) -> Option<String> {
    format::parse::<Bookmark>(json).ok().map(|mark| mark.game)
}

/// The ids of all games that have a bookmark.
pub fn marked_games(storage: &Storage) -> Vec<String> {
    keys().filter_map(|key| marked(&storage.get(&key)?)).collect()
}

/// A mark that the player did not choose gives way to the archive's, if local storage has lost that.
fn write(storage: &mut Storage, key: &str, id: &str, is_chosen: bool) {
    let old = storage.get(key);
    if old.as_deref().and_then(marked).is_some_and(|marked| marked == id) {
        return;
    }
    let mut mark = old.and_then(|json| parse(&json).ok()).unwrap_or_default();
    let now = (is_chosen || !mark.is_empty()).then(|| storage.device().now());
    mark.set("game", id.into(), now);
    storage.replace::<Bookmark>(key, mark.to_json());
}

pub fn last(storage: &Storage) -> Result<Option<String>, Unreadable> {
    Ok(storage.read::<Bookmark>(LAST)?.map(|mark| mark.game))
}

pub fn set_last(storage: &mut Storage, game: &Summary) {
    write(storage, LAST, &game.id, game.is_chosen());
}

pub fn own(storage: &Storage, rules: RuleSet) -> Option<String> {
    marked(&storage.get(&key_of(rules))?)
}

pub fn set_own(storage: &mut Storage, rules: RuleSet, id: &str, is_chosen: bool) {
    write(storage, &key_of(rules), id, is_chosen);
}

pub fn is_own(storage: &Storage, id: &str) -> bool {
    RuleSet::ALL.iter().any(|&rules| own(storage, rules).is_some_and(|own| own == id))
}
