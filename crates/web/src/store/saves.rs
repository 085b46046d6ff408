//! Games in storage, each under keys of its own.
//!
//! A head holds the summary and the end of the journal. The rest lies in pages that are written
//! once, so saving a move costs the same however long the game is.

use serde::{Deserialize, Serialize};

use super::storage::Storage;
use super::{Unreadable, parse, versioned};
use crate::game::{Aid, Game, Summary, fingerprint};

pub const HEADS: &str = "thieves.game.";
pub const PAGES: &str = "thieves.page.";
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
        let head: Head = parse(&json)?;
        let mut journal = String::new();
        for page in 0..head.pages {
            let text = storage.get(&page_key(id, page)).filter(|text| text.len() == PAGE_BYTES);
            journal += &text.ok_or(Unreadable::Damaged)?;
        }
        let game = Game::restore(head.game, journal + &head.journal);
        let game = game.filter(|game| game.summary.id == id).ok_or(Unreadable::Damaged)?;
        Ok(Some(Saved { game, head: Some(json), pages: head.pages }))
    }

    /// Whether something else has written or removed this game since.
    pub fn is_stale(&self, storage: &Storage) -> bool {
        storage.get(&head_key(&self.game.summary.id)) != self.head
    }

    /// Saves without erasing anything: where storage holds moves that this game lacks, it takes
    /// them up, and where the two have parted ways, this one goes on as a copy under a new id.
    pub fn save(&mut self, storage: &mut Storage) {
        while self.is_stale(storage) {
            let ours = &mut self.game;
            match Saved::load(storage, &ours.summary.id) {
                Ok(None) => (self.head, self.pages) = (None, 0),
                Ok(Some(mut theirs)) if continues(&theirs.game, ours) => {
                    theirs.game.summary.absorb(&ours.summary);
                    if continues(ours, &theirs.game) {
                        theirs.game.summary.absorb_end(&ours.summary);
                    }
                    *self = theirs;
                }
                Ok(Some(theirs)) if continues(ours, &theirs.game) => {
                    ours.summary.absorb(&theirs.game.summary);
                    (self.head, self.pages) = (theirs.head, theirs.pages);
                }
                _ => {
                    let suffix = fingerprint(&format!("{} {}", ours.summary.id, ours.journal()));
                    ours.summary.id = format!("{}~{suffix}", ours.summary.original_id());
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

fn continues(longer: &Game, shorter: &Game) -> bool {
    longer.start() == shorter.start() && longer.journal().starts_with(shorter.journal())
}

pub fn exists(storage: &Storage, id: &str) -> bool {
    storage.get(&head_key(id)).is_some()
}

/// Removes a deal in which nobody has moved. A daily that has had help is kept, since that would be
/// dealt again.
pub fn discard_if_untouched(storage: &mut Storage, id: &str) {
    if let Ok(Some(Head { pages: 0, journal, game })) = storage.read(&head_key(id))
        && journal.is_empty()
        && (game.daily.is_none() || game.aid_so_far() == Aid::Nothing)
    {
        storage.remove(&head_key(id));
    }
}

/// The summary of every stored game, or why it has none.
pub fn summaries(storage: &Storage) -> Vec<Result<Summary, Unreadable>> {
    let read = |key: &String| storage.read::<Head>(key).transpose();
    storage.keys(HEADS).iter().filter_map(read).map(|head| Ok(head?.game)).collect()
}
