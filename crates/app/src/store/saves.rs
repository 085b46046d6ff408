//! Games in local storage, each under keys of its own.
//!
//! A head holds the summary and the end of the journal. The rest lies in pages that are written
//! once, so saving a move costs the same however long the game is.

use serde::{Deserialize, Serialize};

use super::format::{Unreadable, parse, versioned};
use super::record::{Kinship, Record};
use super::storage::Storage;
use crate::game::{Game, Summary};

pub const HEADS: &str = "thieves.game.";
const PAGES: &str = "thieves.page.";
const PAGE_BYTES: usize = 2048;

#[derive(Serialize, Deserialize)]
struct Head {
    game: Summary,
    pages: usize,
    journal: String,
}

/// A game, and what storage held for it when this tab last looked.
pub struct Saved {
    pub game: Game,
    head: Option<String>,
    pages: usize,
}

fn head_key(id: &str) -> String {
    format!("{HEADS}{id}")
}

fn page_key(id: &str, page: usize) -> String {
    format!("{PAGES}{id}.{page}")
}

impl Saved {
    pub fn unsaved(game: Game) -> Saved {
        Saved { game, head: None, pages: 0 }
    }

    pub fn load(storage: &Storage, id: &str) -> Result<Option<Saved>, Unreadable> {
        let Some(json) = storage.get(&head_key(id)) else { return Ok(None) };
        let (record, pages) = gather(storage, id, &json)?;
        let game = record.replay().filter(|game| game.summary.id == id);
        Ok(Some(Saved { game: game.ok_or(Unreadable::Damaged)?, head: Some(json), pages }))
    }

    /// The head goes first, so that no game is ever left without its pages.
    pub fn evict(&self, storage: &mut Storage) {
        let id = &self.game.summary.id;
        storage.evict(&head_key(id));
        (0..self.pages).for_each(|page| storage.evict(&page_key(id, page)));
    }

    /// Whether something else has written or removed this game since.
    pub fn is_stale(&self, storage: &Storage) -> bool {
        storage.get(&head_key(&self.game.summary.id)) != self.head
    }

    /// Goes on from a stored copy that has all of this one's moves.
    pub fn take_up(&mut self, mut stored: Saved) {
        stored.game.summary.absorb(&self.game.summary);
        if stored.game.journal() == self.game.journal() {
            stored.game.summary.absorb_end(&self.game.summary);
        }
        *self = stored;
    }

    /// Saves without erasing anything: where storage holds moves that this game lacks, it takes
    /// them up, and where the two have parted ways, this one goes on as a copy under a new id.
    pub fn save(&mut self, storage: &mut Storage) {
        while self.is_stale(storage) {
            let (ours, summary) = (Record::of(&self.game), &mut self.game.summary);
            let stored = Saved::load(storage, &summary.id);
            let kinship = |theirs: Saved| (Record::of(&theirs.game).kinship(&ours), theirs);
            match stored.map(|stored| stored.map(kinship)) {
                Ok(None) => (self.head, self.pages) = (None, 0),
                Ok(Some((Kinship::Same | Kinship::Longer, theirs))) => self.take_up(theirs),
                Ok(Some((Kinship::Shorter, theirs))) => {
                    summary.absorb(&theirs.game.summary);
                    (self.head, self.pages) = (theirs.head, theirs.pages);
                }
                Ok(Some((Kinship::Parted, _))) | Err(_) => {
                    summary.id = ours.id_as_copy();
                    (self.head, self.pages) = (None, 0);
                }
            }
        }
        let (summary, journal) = (&self.game.summary, self.game.journal());
        while journal.len() >= (self.pages + 1) * PAGE_BYTES {
            let page = &journal[self.pages * PAGE_BYTES..][..PAGE_BYTES];
            storage.set(&page_key(&summary.id, self.pages), page.to_owned());
            self.pages += 1;
        }
        let tail = journal[self.pages * PAGE_BYTES..].to_owned();
        let head = versioned(&Head { game: summary.clone(), pages: self.pages, journal: tail });
        if self.head.as_ref() != Some(&head) {
            storage.set(&head_key(&summary.id), head.clone());
            self.head = Some(head);
        }
    }
}

/// A head's game with its whole journal, and how many pages that took.
fn gather(storage: &Storage, id: &str, head: &str) -> Result<(Record, usize), Unreadable> {
    let (head, mut journal): (Head, _) = (parse(head)?, String::new());
    for page in 0..head.pages {
        let text = storage.get(&page_key(id, page)).filter(|text| text.len() == PAGE_BYTES);
        journal += &text.ok_or(Unreadable::Damaged)?;
    }
    Ok((Record { game: head.game, journal: journal + &head.journal }, head.pages))
}

/// It is not replayed, so it may be damaged.
pub fn record(storage: &Storage, id: &str) -> Option<Record> {
    Some(gather(storage, id, &storage.get(&head_key(id))?).ok()?.0)
}

pub fn summary(storage: &Storage, id: &str) -> Option<Summary> {
    Some(storage.read::<Head>(&head_key(id)).ok()??.game)
}

pub fn exists(storage: &Storage, id: &str) -> bool {
    storage.get(&head_key(id)).is_some()
}

pub fn ids(storage: &Storage) -> Vec<String> {
    storage.keys(HEADS).iter().map(|key| key[HEADS.len()..].to_owned()).collect()
}

/// Every key of a game.
pub fn keys_of(storage: &Storage, id: &str) -> Vec<String> {
    let mut keys = storage.keys(&format!("{PAGES}{id}."));
    keys.push(head_key(id));
    keys
}

pub fn discard_if_untouched(storage: &mut Storage, id: &str) {
    if record(storage, id).is_some_and(|record| record.is_untouched()) {
        storage.remove(&head_key(id));
    }
}

/// The summary of every game, or why it has none.
pub fn summaries(storage: &Storage) -> Vec<Result<Summary, Unreadable>> {
    let read = |key: &String| storage.read::<Head>(key).transpose();
    storage.keys(HEADS).iter().filter_map(read).map(|head| Ok(head?.game)).collect()
}
