//! All stored games, as one tab knows them: local storage's, and the summaries of the archive's.

use std::collections::{BinaryHeap, HashSet};

use serde::{Deserialize, Serialize};

use super::archive::{Index, Refusal};
use super::saves;
use super::storage::Storage;
use crate::game::{Shared, Summary};

/// The ids of some games that the archive should hold. A browser that deletes the database says
/// nothing, so their absence is the only sign of it.
const WITNESSES: &str = "thieves.archived";
/// More than are ever in local storage too.
const MOST_WITNESSES: usize = 50;

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Witnesses {
    games: Vec<String>,
}

/// Why the statistics may lack games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gaps {
    pub refusal: Option<Refusal>,
    /// Games that were in the archive are no longer there.
    pub has_lost_games: bool,
    pub has_unreadable_saves: bool,
}

pub struct Library {
    pub storage: Storage,
    /// `None` until the archive has first answered.
    archived: Option<Vec<Shared>>,
    gaps: Gaps,
}

impl Library {
    pub fn new(storage: Storage) -> Library {
        Library { storage, archived: None, gaps: Gaps::default() }
    }

    pub fn has_heard_from_archive(&self) -> bool {
        self.archived.is_some()
    }

    pub fn archived(&self) -> &[Shared] {
        self.archived.as_deref().unwrap_or_default()
    }

    pub fn summary(&self, id: &str) -> Option<Shared> {
        let local = saves::summary(&self.storage, id).map(Shared::new);
        local.or_else(|| self.archived().iter().find(|game| game.id == id).cloned())
    }

    /// Of every game that can be read. Where both stores have one, local storage's is the later.
    pub fn summaries(&self) -> Vec<Shared> {
        let local: Vec<Shared> =
            saves::summaries(&self.storage).into_iter().flatten().map(Shared::new).collect();
        // Hashing each archived id would take longer than a search among these few.
        let mut ids: Vec<&str> = local.iter().map(|game| &*game.id).collect();
        ids.sort_unstable();
        let archived = self.archived().iter().filter(|game| ids.binary_search(&&*game.id).is_err());
        archived.chain(&local).cloned().collect()
    }

    /// The archive's answer, if it refused when it was last asked for its index.
    pub fn refusal(&self) -> Option<Refusal> {
        self.gaps.refusal
    }

    pub fn gaps(&self) -> Gaps {
        let is_any_unreadable = saves::summaries(&self.storage).iter().any(Result::is_err);
        let has_unreadable_saves = self.gaps.has_unreadable_saves || is_any_unreadable;
        Gaps { has_unreadable_saves, ..self.gaps }
    }

    /// The games that the archive should hold by now.
    pub fn witnesses(&self) -> Vec<String> {
        self.storage.read::<Witnesses>(WITNESSES).ok().flatten().unwrap_or_default().games
    }

    /// `expected` are the [witnesses](Self::witnesses) of when the index was asked for: another tab
    /// may have added more since.
    pub fn keep_index(&mut self, index: Index, expected: &[String]) {
        let mut missing: HashSet<&str> = expected.iter().map(String::as_str).collect();
        let local = saves::ids(&self.storage);
        for id in index.games.iter().map(|game| &game.id).chain(&local) {
            missing.remove(&**id);
        }
        self.gaps = Gaps {
            refusal: None,
            has_lost_games: !missing.is_empty(),
            has_unreadable_saves: index.has_unreadable_saves,
        };
        let mut begun =
            BinaryHeap::from_iter(index.games.iter().filter_map(|it| Some((it.started?, &*it.id))));
        let latest = std::iter::from_fn(|| begun.pop()).take(MOST_WITNESSES).map(|(_, id)| id);
        // Those that are missing stay until an import brings them back.
        let before = self.witnesses();
        let is_kept = |id: &&String| missing.contains(id.as_str()) || !expected.contains(id);
        let mut games: Vec<&str> =
            before.iter().filter(is_kept).map(String::as_str).chain(latest).collect();
        games.sort_unstable();
        games.dedup();
        let games: Vec<String> = games.into_iter().map(str::to_owned).collect();
        if games != before {
            self.storage.write(WITNESSES, &Witnesses { games });
        }
        self.archived = Some(index.games);
    }

    /// What was read of the archive before still stands.
    pub fn note_refusal(&mut self, refusal: Refusal) {
        self.archived.get_or_insert_default();
        self.gaps.refusal = Some(refusal);
    }

    /// These games have left local storage for the archive.
    pub fn note_archived(&mut self, games: &[&Summary]) {
        if let Some(archived) = &mut self.archived {
            archived.retain(|known| games.iter().all(|game| game.id != known.id));
            archived.extend(games.iter().map(|&game| Shared::new(game.clone())));
        }
        let played = games.iter().filter(|game| game.started.is_some());
        let games = self.witnesses().into_iter().chain(played.map(|it| it.id.clone())).collect();
        self.storage.write(WITNESSES, &Witnesses { games });
    }
}
