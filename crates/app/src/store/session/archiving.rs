//! What a session asks of the archive, and what it does with the answers.

use std::rc::Rc;

use super::{Followed, Session};
use crate::store::archive::{Found, Purpose, Query, Refusal, Request};
use crate::store::device::Device;
use crate::store::record::Record;
use crate::store::storage::Storage;
use crate::store::{bookmarks, recovery, saves};

impl Session {
    /// What to ask the archive before opening, at an address with this fragment.
    pub fn opening_request(device: Rc<dyn Device>, fragment: String) -> Request {
        let ids = recovery::games_at_hand(&Storage::new(device));
        Request::Read(Query { purpose: Purpose::Opening { fragment }, ids })
    }

    /// Asks for the index, and for all else that local storage may have lost.
    pub fn index_request(&mut self) -> Request {
        self.filer.note_index_request(&mut self.current.library.storage);
        self.is_awaiting_index = true;
        let purpose = Purpose::Index { expected: self.library().witnesses() };
        Request::Read(Query { purpose, ids: recovery::games_at_hand(self.storage()) })
    }

    /// Whether the index is yet to be asked for, or the stores have changed under this tab since.
    pub fn is_index_stale(&self) -> bool {
        self.filer.is_index_stale(self.storage())
    }

    /// Whether the index is on its way, and not overdue.
    pub fn is_index_due(&self) -> bool {
        self.is_awaiting_index && self.library().refusal() != Some(Refusal::Slow)
    }

    pub fn stop_waiting_for_index(&mut self) {
        if self.is_awaiting_index {
            self.current.library.note_refusal(Refusal::Slow);
        }
    }

    pub fn needs_filing(&self) -> bool {
        self.filer.has_work(self.storage())
    }

    #[cfg(test)]
    pub fn has_filed_everything(&self) -> bool {
        !self.needs_filing() && !self.filer.has_failed
    }

    pub fn next_filing(&mut self) -> Option<Request> {
        self.needs_filing().then(|| Request::File(self.filer.next(&mut self.current)))
    }

    pub fn filed(&mut self, read_back: Result<Vec<Record>, Refusal>) -> Followed {
        self.filer.filed(&mut self.current, read_back);
        self.follow_storage()
    }

    /// Takes in what the archive has sent.
    pub fn take_in(&mut self, purpose: &Purpose, found: Result<Found, Refusal>) -> Followed {
        self.is_awaiting_index &= !matches!(purpose, Purpose::Index { .. });
        match (purpose, found) {
            (Purpose::Index { .. }, Err(refusal)) => {
                self.current.library.note_refusal(refusal);
                self.filer.forget_index_request();
            }
            (Purpose::Review, _) | (_, Err(_)) => {}
            (Purpose::Opening { .. }, Ok(found)) => recovery::recover(self.storage_mut(), found),
            (Purpose::Index { expected }, Ok(found)) => self.keep_index(found, expected),
            (Purpose::Choice(_) | Purpose::Import, Ok(found)) => self.recall(found),
        }
        let followed = self.follow_storage();
        Followed { game: followed.game | self.current.resume_late(), ..followed }
    }

    fn keep_index(&mut self, mut found: Found, expected: &[String]) {
        let storage = &mut self.current.library.storage;
        match found.snapshot.take() {
            Some(snapshot) => snapshot.restore(storage),
            // The archive is new, or has been deleted.
            None => self.filer.file_everything(storage),
        }
        // Any other may have left local storage on purpose while the archive was being read.
        let marked = bookmarks::marked_games(storage);
        for record in found.records.into_iter().flatten() {
            if marked.contains(&record.game.id) || saves::exists(storage, &record.game.id) {
                recovery::recall_if_ahead(storage, record);
            }
        }
        self.current.library.keep_index(found.index.unwrap_or_default(), expected);
    }

    fn recall(&mut self, found: Found) {
        for record in found.records {
            if let Err(why) = record.and_then(|it| recovery::recall(self.storage_mut(), it)) {
                self.current.warnings.push(why.warning("chosen"));
            }
        }
    }
}
