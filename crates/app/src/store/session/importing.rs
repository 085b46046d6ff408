//! A session's part in an export or an import. The file itself is handled in `backup.rs`.

use thieves_rules::RuleSet;

use super::Session;
use crate::store::archive::{Purpose, Query, Request};
use crate::store::backup::{Holdings, Imported};
use crate::store::current::Choice;
use crate::store::{bookmarks, recovery, resets};

/// An import whose games are in the archive, while this tab fetches those that it needs.
pub struct Import {
    imported: Imported,
    /// A player who has played or set anything here keeps their settings.
    pub takes_settings: bool,
}

impl Import {
    pub fn games(&self) -> usize {
        self.imported.games
    }
}

impl Session {
    /// What an export needs beside the archive.
    pub fn holdings(&mut self) -> Holdings {
        self.save();
        Holdings::of(self.storage(), self.settings(), &self.game().summary.id)
    }

    /// An import has reached the archive. The request fetches what this tab needs of it.
    pub fn begin_import(&mut self, mut imported: Imported) -> (Import, Request) {
        // A game in progress here stays the player's own.
        let begun = self.current.kinds_in_progress();
        imported.own.retain(|(kind, _)| begun.iter().all(|rules| rules.name != kind));
        let mut ids = recovery::games_at_hand(self.storage());
        ids.extend(imported.own.iter().map(|(_, id)| id.clone()).chain([imported.current.clone()]));
        let takes_settings = self.is_first_visit() && self.preferences.are_untouched();
        (
            Import { imported, takes_settings },
            Request::Read(Query { purpose: Purpose::Import, ids }),
        )
    }

    /// The earlier of two resets stands, so that the export made before one takes it back. A
    /// browser that is not in use takes the file's.
    fn merge_reset(&mut self, rules: RuleSet, theirs: Option<u64>, is_unused: bool) {
        let ours = self.counted_from(rules);
        let merged = if is_unused { theirs } else { ours.min(theirs) };
        if merged != ours {
            resets::set(self.storage_mut(), &rules, merged);
        }
    }

    /// A game that has been begun here stays on the table.
    pub fn end_import(&mut self, Import { imported, takes_settings }: Import) {
        for (kind, theirs) in &imported.counted_from {
            kind.parse()
                .into_iter()
                .for_each(|rules| self.merge_reset(rules, *theirs, takes_settings));
        }
        let storage = &mut self.current.library.storage;
        for (kind, id) in &imported.own {
            kind.parse().into_iter().for_each(|rules| bookmarks::set_own(storage, rules, id, true));
        }
        imported.puzzles.keep(storage);
        self.filer.announce_import(storage);
        if takes_settings {
            self.change_settings(|settings| *settings = imported.settings);
        }
        if self.game().summary.started.is_none() {
            self.choose(Choice::Past(imported.current));
        }
    }
}
