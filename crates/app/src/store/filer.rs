//! Moves games between local storage and the archive.
//!
//! Every change is filed. A game that is out of use leaves local storage once it has been read back
//! from the archive. What an earlier release stored, or still stores, goes the same way.

use std::mem;

use super::archive::{Filing, Refusal};
use super::current::Current;
use super::record::{Kinship, Record};
use super::saves::{self, HEADS, Saved};
use super::snapshot::{self, Snapshot};
use super::storage::Storage;
use super::{bookmarks, recovery};

/// Each is replayed before it is filed, and the table waits meanwhile.
const GAMES_AT_A_TIME: usize = 25;
/// It rises whenever games leave for the archive or come to it in an import, which tells other tabs
/// to read the index again.
const STAMP: &str = "thieves.stamp";

pub struct Filer {
    /// Whether the archive refused the last thing that it was asked.
    pub has_failed: bool,
    /// The ids of the games that are yet to be filed.
    backlog: Vec<String>,
    is_snapshot_due: bool,
    /// What the archive has in hand, and those of its games that are to leave.
    in_hand: Option<(Vec<String>, Vec<Saved>)>,
    last_on_table: String,
    /// The stamp at which this tab last asked for the index.
    index_stamp: Option<u64>,
}

impl Filer {
    pub fn new(storage: &Storage, has_failed: bool) -> Filer {
        Filer {
            has_failed,
            backlog: saves::ids(storage),
            is_snapshot_due: true,
            in_hand: None,
            last_on_table: String::new(),
            index_stamp: None,
        }
    }

    pub fn file_everything(&mut self, storage: &Storage) {
        (self.backlog, self.is_snapshot_due) = (saves::ids(storage), true);
    }

    /// After a refusal it tries again only when something has changed.
    pub fn has_work(&self, storage: &Storage) -> bool {
        let is_news =
            storage.changed.iter().any(|key| key.starts_with(HEADS) || snapshot::covers(key));
        let is_behind = !self.backlog.is_empty() || self.is_snapshot_due;
        self.in_hand.is_none() && (is_news || is_behind && !self.has_failed)
    }

    /// With no stamp at all, local storage has been emptied.
    pub fn is_index_stale(&self, storage: &Storage) -> bool {
        stamp(storage).is_none_or(|stamp| Some(stamp) != self.index_stamp)
    }

    pub fn note_index_request(&mut self, storage: &mut Storage) {
        self.index_stamp = Some(stamp(storage).unwrap_or_else(|| advance_stamp(storage)));
    }

    pub fn forget_index_request(&mut self) {
        self.index_stamp = None;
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
            match Saved::load(&current.library.storage, id) {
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
            filing.snapshot = Some(Snapshot::take(&current.library.storage));
        }
        self.in_hand = Some((ids, leaving));
        filing
    }

    /// The games that have changed come first.
    fn take_ids(&mut self, current: &mut Current) -> Vec<String> {
        let changed = mem::take(&mut current.library.storage.changed);
        let mut urgent = Vec::new();
        if changed.iter().any(|key| snapshot::covers(key)) {
            self.is_snapshot_due = true;
            let (in_use, on_table) = (in_use(current), current.game().summary.id.clone());
            urgent.push(mem::replace(&mut self.last_on_table, on_table));
            if self.backlog.is_empty() {
                self.backlog = saves::ids(&current.library.storage);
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
        if !leaving.is_empty() {
            self.evict(current, leaving, &read_back);
        }
        // A tab that was behind may have written an older copy to local storage.
        let storage = &mut current.library.storage;
        for record in read_back {
            if saves::exists(storage, &record.game.id) {
                recovery::recall_if_ahead(storage, record);
            }
        }
    }

    fn evict(&mut self, current: &mut Current, leaving: Vec<Saved>, read_back: &[Record]) {
        let (in_use, library, mut evicted) = (in_use(current), &mut current.library, Vec::new());
        for saved in leaving {
            let local = Record::of(&saved.game);
            let holds_it = |record: &&Record| {
                record.game.id == local.game.id
                    && matches!(record.kinship(&local), Kinship::Same | Kinship::Longer)
            };
            if let Some(record) = read_back.iter().find(holds_it)
                && !in_use.contains(&record.game.id)
                && !saved.is_stale(&library.storage)
            {
                saved.evict(&mut library.storage);
                evicted.push(&record.game);
            }
        }
        library.note_archived(&evicted);
        // This tab's own index has just been brought up to date.
        let was_stale = self.is_index_stale(&library.storage);
        self.index_stamp = Some(advance_stamp(&mut library.storage)).filter(|_| !was_stale);
    }

    /// Has every tab read the index again.
    pub fn announce_import(&mut self, storage: &mut Storage) {
        advance_stamp(storage);
    }
}

fn stamp(storage: &Storage) -> Option<u64> {
    storage.get(STAMP)?.parse().ok()
}

fn advance_stamp(storage: &mut Storage) -> u64 {
    let next = storage.device().now().max(stamp(storage).unwrap_or(0).saturating_add(1));
    storage.set(STAMP, next.to_string());
    next
}

/// The game on the table, those with bookmarks, and those that Undo or Back leads to from them.
fn in_use(current: &Current) -> Vec<String> {
    let mut ids = bookmarks::marked_games(&current.library.storage);
    ids.push(current.game().summary.id.clone());
    let (roots, mut nth) = (ids.len(), 0);
    while let Some(id) = ids.get(nth) {
        let record = saves::record(&current.library.storage, id);
        let leads_back =
            record.filter(|record| nth < roots || record.game.is_unmoved(&record.journal));
        let previous = leads_back.and_then(|record| record.game.previous);
        ids.extend(previous.filter(|previous| !ids.contains(previous)));
        nth += 1;
    }
    ids
}
