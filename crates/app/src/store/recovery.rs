//! Brings back from the archive what local storage lacks: it may be emptied at any time, and loses
//! its latest writes when the browser is killed.

use super::archive::Found;
use super::bookmarks;
use super::format::Unreadable;
use super::record::Record;
use super::saves::{self, Saved};
use super::storage::Storage;

/// More than are ever in use. Only an earlier release leaves more.
const MOST_AT_HAND: usize = 40;

/// The games that this tab may soon need, of which the archive may know more than local storage.
pub fn games_at_hand(storage: &Storage) -> Vec<String> {
    let mut ids = saves::ids(storage);
    ids.truncate(MOST_AT_HAND);
    ids.extend(bookmarks::marked_games(storage).into_iter().chain(storage.device().tab_game()));
    ids
}

/// Brings an archived game to local storage, beside or into any copy that is there.
pub fn recall(storage: &mut Storage, record: Record) -> Result<(), Unreadable> {
    Saved::unsaved(record.replay().ok_or(Unreadable::Damaged)?).save(storage);
    Ok(())
}

/// The same, but it spares the replay where local storage knows as much.
pub fn recall_if_ahead(storage: &mut Storage, record: Record) {
    if saves::record(storage, &record.game.id).is_none_or(|local| record.is_ahead_of(&local)) {
        recall(storage, record).ok();
    }
}

pub fn recover(storage: &mut Storage, found: Found) {
    found.snapshot.into_iter().for_each(|snapshot| snapshot.restore(storage));
    found.records.into_iter().flatten().for_each(|record| recall_if_ahead(storage, record));
}
