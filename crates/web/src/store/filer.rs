//! Moves games between local storage and the archive.
//!
//! Every change is filed. A game that is out of use leaves local storage once it has been read back
//! from the archive. What an earlier release stored, or still stores, goes the same way.

use std::mem;

use super::archive::{Filing, Found, Refusal};
use super::bookmarks;
use super::current::Current;
use super::format::Unreadable;
use super::record::{Kinship, Record};
use super::saves::{self, HEADS, Saved};
use super::snapshot::{self, Snapshot};
use super::storage::Storage;

/// Each is replayed before it is filed, and the table waits meanwhile.
const GAMES_AT_A_TIME: usize = 25;
/// More than are ever in use. Only an earlier release leaves more.
const MOST_AT_HAND: usize = 40;

pub struct Filer {
    /// Whether the archive refused the last thing that it was asked.
    pub has_failed: bool,
    /// The ids of the games that are yet to be filed.
    backlog: Vec<String>,
    is_snapshot_due: bool,
    /// What the archive has in hand, and those of its games that are to leave.
    in_hand: Option<(Vec<String>, Vec<Saved>)>,
    last_on_table: String,
    /// The stamp at which this tab's ledger is up to date.
    ledger_stamp: Option<u64>,
    /// Since the ledger was last doubted.
    pub has_heard_other_tabs: bool,
}

impl Filer {
    pub fn new(storage: &Storage, has_failed: bool) -> Filer {
        Filer {
            has_failed,
            backlog: saves::ids(storage),
            is_snapshot_due: true,
            in_hand: None,
            last_on_table: String::new(),
            ledger_stamp: None,
            has_heard_other_tabs: false,
        }
    }

    /// After a refusal it tries again only when something has changed.
    pub fn has_work(&self, storage: &Storage) -> bool {
        let is_news =
            storage.changed.iter().any(|key| key.starts_with(HEADS) || snapshot::covers(key));
        let is_behind = !self.backlog.is_empty() || self.is_snapshot_due;
        self.in_hand.is_none() && (is_news || is_behind && !self.has_failed)
    }

    pub fn take_wish_for_ledger(&mut self, storage: &Storage) -> bool {
        let stamp = snapshot::stamp(storage);
        self.ledger_stamp.replace(stamp) != Some(stamp)
    }

    /// Of two tabs that advance the stamp at once, one writes over the other's and never sees it.
    pub fn doubt_ledger(&mut self) {
        if mem::take(&mut self.has_heard_other_tabs) {
            self.ledger_stamp = None;
        }
    }

    pub fn next(&mut self, current: &mut Current) -> Filing {
        let on_table = current.game().summary.id.clone();
        let mut filing = Filing { on_table: on_table.clone(), ..Filing::default() };
        let (ids, mut leaving) = (self.take_ids(current), Vec::new());
        let in_use = if ids == [on_table] { Vec::new() } else { in_use(current) };
        for id in &ids {
            if *id == filing.on_table {
                filing.records.push(Record::of(current.game()));
                continue;
            }
            match Saved::load(&current.storage, id) {
                Ok(Some(saved)) => {
                    filing.records.push(Record::of(&saved.game));
                    if !in_use.contains(id) {
                        filing.leaving.push(id.clone());
                        leaving.push(saved);
                    }
                }
                Ok(None) => filing.discarded.push(id.clone()),
                // It stays as it is, and goes into any export.
                Err(_) => {}
            }
        }
        if mem::take(&mut self.is_snapshot_due) {
            filing.snapshot = Some(self.stamping(&mut current.storage, Snapshot::take));
        }
        self.in_hand = Some((ids, leaving));
        filing
    }

    /// The games that have changed come first.
    fn take_ids(&mut self, current: &mut Current) -> Vec<String> {
        let changed = mem::take(&mut current.storage.changed);
        let mut urgent = Vec::new();
        if changed.iter().any(|key| snapshot::covers(key)) {
            self.is_snapshot_due = true;
            let (in_use, on_table) = (in_use(current), current.game().summary.id.clone());
            urgent.push(mem::replace(&mut self.last_on_table, on_table));
            if self.backlog.is_empty() {
                self.backlog = saves::ids(&current.storage);
                self.backlog.retain(|id| !in_use.contains(id));
            }
        }
        urgent.extend(changed.iter().filter_map(|key| key.strip_prefix(HEADS)).map(str::to_owned));
        for id in urgent.into_iter().filter(|id| !id.is_empty()) {
            self.backlog.retain(|other| *other != id);
            self.backlog.push(id);
        }
        self.backlog.split_off(self.backlog.len().saturating_sub(GAMES_AT_A_TIME))
    }

    pub fn filed(&mut self, current: &mut Current, read_back: Result<Vec<Record>, Refusal>) {
        let (ids, leaving) = self.in_hand.take().unwrap_or_default();
        self.has_failed = read_back.is_err();
        let Ok(read_back) = read_back else {
            self.backlog.extend(ids);
            return self.is_snapshot_due = true;
        };
        if leaving.is_empty() {
            return;
        }
        let in_use = in_use(current);
        for saved in leaving {
            let local = Record::of(&saved.game);
            let holds_it = |record: &&Record| {
                record.game.id == local.game.id
                    && matches!(record.kinship(&local), Kinship::Same | Kinship::Longer)
            };
            if let Some(record) = read_back.iter().find(holds_it)
                && !in_use.contains(&record.game.id)
                && !saved.is_stale(&current.storage)
            {
                saved.evict(&mut current.storage);
                if let Some(ledger) = &mut current.archived {
                    ledger.retain(|game| game.id != record.game.id);
                    ledger.push(record.game.clone().into());
                }
            }
        }
        self.stamping(&mut current.storage, snapshot::advance_stamp);
    }

    /// Has other tabs read the ledger again.
    pub fn announce_import(&mut self, storage: &mut Storage) {
        self.stamping(storage, snapshot::advance_stamp);
    }

    /// This tab's own advance of the stamp is no reason for it to read the ledger again.
    fn stamping<T>(&mut self, storage: &mut Storage, advance: fn(&mut Storage) -> T) -> T {
        let was_up_to_date = self.ledger_stamp == Some(snapshot::stamp(storage));
        let result = advance(storage);
        if was_up_to_date {
            self.ledger_stamp = Some(snapshot::stamp(storage));
        }
        result
    }
}

fn marked_games(storage: &Storage) -> Vec<String> {
    bookmarks::keys().filter_map(|key| bookmarks::marked(&storage.get(&key)?)).collect()
}

/// The game on the table, those with bookmarks, and those that Undo or Back leads to from them.
fn in_use(current: &Current) -> Vec<String> {
    let mut ids = marked_games(&current.storage);
    ids.push(current.game().summary.id.clone());
    let (roots, mut nth) = (ids.len(), 0);
    while let Some(id) = ids.get(nth) {
        let record = saves::record(&current.storage, id);
        let leads_back = record.filter(|record| nth < roots || record.journal.is_empty());
        let previous = leads_back.and_then(|record| record.game.previous);
        ids.extend(previous.filter(|previous| !ids.contains(previous)));
        nth += 1;
    }
    ids
}

/// The games that this tab may soon need, of which the archive may know more than local storage.
pub fn games_at_hand(storage: &Storage) -> Vec<String> {
    let mut ids = saves::ids(storage);
    ids.truncate(MOST_AT_HAND);
    ids.extend(marked_games(storage).into_iter().chain(storage.device().tab_game()));
    ids
}

/// Brings an archived game to local storage, beside or into any copy that is there.
pub fn recall(storage: &mut Storage, record: Record) -> Result<(), Unreadable> {
    Saved::unsaved(record.replay().ok_or(Unreadable::Damaged)?).save(storage);
    Ok(())
}

/// Makes good what local storage has lost, as it does when the browser is killed.
pub fn recover(storage: &mut Storage, found: Found) {
    let was_behind = found.snapshot.is_some_and(|snapshot| snapshot.restore(storage));
    for record in found.records.into_iter().flatten() {
        let local = saves::record(storage, &record.game.id);
        let knows_more = |local: Record| {
            local.journal.len() < record.journal.len() || record.game.hints > local.game.hints
        };
        if was_behind || local.is_none_or(knows_more) {
            recall(storage, record).ok();
        }
    }
}
