//! All that one tab keeps in step with storage: its game, the game's clock and the settings.

use std::mem;
use std::rc::Rc;

use thieves_rules::{Move, Position};

use super::archive::{Errand, Found, Purpose, Query, Refusal};
use super::backup::{Holdings, Imported};
use super::current::{Choice, Current};
use super::device::Device;
use super::filer::{self, Filer};
use super::record::Record;
use super::saves::Saved;
use super::settings::{KEY as SETTINGS, Settings};
use super::storage::Storage;
use super::training::Training;
use super::{bookmarks, saves};
use crate::game::history::{Change, Refused};
use crate::game::{Cost, Game, Shared, Summary};

/// Set once the browser has been asked not to clear its storage.
const HAS_ASKED_TO_KEEP: &str = "thieves.asked-to-keep";

pub struct Session {
    current: Current,
    filer: Filer,
    settings: Settings,
    /// When the clock was last read, while the page is in view.
    watched_since: Option<u64>,
    is_clock_stopped: bool,
}

impl Session {
    /// What to ask the archive before opening, at an address with this fragment.
    pub fn opening_errand(device: Rc<dyn Device>, fragment: String) -> Errand {
        let ids = filer::games_at_hand(&Storage::new(device));
        Errand::Read(Query { purpose: Purpose::Opening { fragment }, ids })
    }

    /// `found` is the archive's answer to the opening errand.
    pub fn open(device: Rc<dyn Device>, found: Result<Found, Refusal>) -> Session {
        let (mut storage, mut warnings) = (Storage::new(device), Vec::new());
        let has_failed = found.map(|found| filer::recover(&mut storage, found)).is_err();
        let settings = storage.read(SETTINGS).unwrap_or_else(|why| {
            warnings.push(why.warning("The save of your settings"));
            storage.write(SETTINGS, &Settings::default());
            None
        });
        let current = Current::resume(storage, warnings);
        Session {
            filer: Filer::new(&current.storage, has_failed),
            current,
            settings: settings.unwrap_or_default(),
            watched_since: None,
            is_clock_stopped: false,
        }
    }

    pub fn current(&self) -> &Current {
        &self.current
    }

    pub fn game(&self) -> &Game {
        self.current.game()
    }

    pub fn is_saving(&self) -> bool {
        self.current.storage.is_saving() || !self.filer.has_failed
    }

    pub fn needs_filing(&self) -> bool {
        self.filer.has_work(&self.current.storage)
    }

    pub fn next_filing(&mut self) -> Option<Errand> {
        self.needs_filing().then(|| Errand::File(self.filer.next(&mut self.current)))
    }

    pub fn filed(&mut self, read_back: Result<Vec<Record>, Refusal>) {
        self.filer.filed(&mut self.current, read_back);
    }

    /// Says whether the ledger is yet to be asked for, or another tab has changed it since.
    pub fn take_wish_for_ledger(&mut self) -> bool {
        self.filer.take_wish_for_ledger(&self.current.storage)
    }

    /// Before games are listed: if another tab has been at work, the ledger is wished for again.
    pub fn doubt_ledger(&mut self) {
        self.filer.doubt_ledger();
    }

    /// Takes in what the archive has sent. One that refuses counts as holding nothing more.
    pub fn take_in(&mut self, purpose: &Purpose, found: Result<Found, Refusal>) {
        let (current, mut found) = (&mut self.current, found.unwrap_or_default());
        match purpose {
            Purpose::Opening { .. } => return filer::recover(&mut current.storage, found),
            Purpose::Ledger | Purpose::Import => {
                let ledger = found.ledger.take().or(current.archived.take());
                current.archived = Some(ledger.unwrap_or_default());
            }
            Purpose::Choice(_) => {}
        }
        for record in found.records {
            if let Err(why) = record.and_then(|record| filer::recall(&mut current.storage, record))
            {
                current.warnings.push(why.warning("That game"));
            }
        }
    }

    pub fn has_asked_to_keep(&self) -> bool {
        self.current.storage.get(HAS_ASKED_TO_KEEP).is_some()
    }

    pub fn note_asking_to_keep(&mut self) {
        self.current.storage.set(HAS_ASKED_TO_KEEP, String::new());
    }

    pub fn today(&self) -> i32 {
        self.current.storage.device().today()
    }

    /// Whether nothing has been played here, and nothing set.
    pub fn is_first_visit(&self) -> bool {
        let summary = &self.game().summary;
        summary.started.is_none()
            && self.settings == Settings::default()
            && filer::games_at_hand(&self.current.storage)
                .iter()
                .filter_map(|id| saves::record(&self.current.storage, id))
                .all(|record| record.game.started.is_none())
    }

    pub fn warn(&mut self, warning: &str) {
        self.current.warnings.push(warning.to_owned());
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        mem::take(&mut self.current.warnings)
    }

    pub fn keep_fetched_deals(&mut self, lists: String) {
        self.current.keep_fetched_deals(lists);
    }

    /// Says whether there was such a game.
    pub fn choose(&mut self, choice: Choice) -> bool {
        self.run_clock();
        let before = &self.game().summary;
        let opens_stock =
            self.settings.open_stock.unwrap_or(before.open_stock && before.link.is_none());
        self.current.choose(choice, opens_stock)
    }

    pub fn apply(&mut self, change: &Change) -> Result<(), Refused> {
        self.change_game(matches!(change, Change::Play(_)), |game, now| game.apply(change, now))
    }

    /// Adds moves that the player has watched, as one undo step.
    pub fn keep_watched(&mut self, moves: Vec<Move>) -> Result<(), Refused> {
        self.change_game(true, |game, now| game.keep_watched(moves, now))
    }

    fn change_game(
        &mut self,
        is_play: bool,
        change: impl FnOnce(&mut Game, u64) -> Result<(), Refused>,
    ) -> Result<(), Refused> {
        self.run_clock();
        let now = self.current.storage.device().now();
        change(self.current.game_mut(), now)?;
        self.current.save_and_bookmark();
        if is_play {
            self.current.claim();
        }
        Ok(())
    }

    /// For this game, and for new deals until it is changed.
    pub fn set_open_stock(&mut self, is_open: bool) {
        self.note(|game| game.set_open_stock(is_open));
        self.change_settings(|settings| settings.open_stock = Some(is_open));
    }

    /// Records help that the game has had.
    pub fn note(&mut self, change: impl FnOnce(&mut Summary)) {
        let before = self.game().summary.clone();
        change(&mut self.current.game_mut().summary);
        if self.game().summary != before {
            self.current.save_and_bookmark();
        }
    }

    /// For a game that has left the table too, while it is in local storage.
    pub fn note_cost(&mut self, id: &str, cost: Cost) {
        if self.game().summary.id == id {
            self.note(|game| game.cost = Some(cost));
        } else if let Ok(Some(mut saved)) = Saved::load(&self.current.storage, id) {
            saved.game.summary.cost = Some(cost);
            saved.save(&mut self.current.storage);
        }
    }

    pub fn training(&self) -> Training {
        Training::of(&self.current.storage)
    }

    pub fn note_solved(&mut self, id: &str) {
        Training { solved: vec![id.to_owned()], own: Vec::new() }.keep(&mut self.current.storage);
    }

    pub fn keep_puzzle(&mut self, position: &Position) {
        Training { solved: Vec::new(), own: vec![position.to_string()] }
            .keep(&mut self.current.storage);
    }

    /// Adds the time since the last call. It counts from the first move to the win, while in view.
    pub fn run_clock(&mut self) {
        let Some(since) = &mut self.watched_since else { return };
        let elapsed = self.current.storage.device().ticks().saturating_sub(*since);
        *since += elapsed;
        let game = self.current.game_mut();
        if game.summary.started.is_some() && !game.position().is_won() && !self.is_clock_stopped {
            game.summary.millis = game.summary.millis.saturating_add(elapsed);
        }
    }

    pub fn stop_clock(&mut self, is_stopped: bool) {
        if is_stopped != self.is_clock_stopped {
            self.run_clock();
            self.is_clock_stopped = is_stopped;
        }
    }

    /// Saves the clock too, which is otherwise saved only with a move.
    pub fn save(&mut self) {
        self.run_clock();
        self.current.save();
    }

    pub fn is_visible(&self) -> bool {
        self.watched_since.is_some()
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.run_clock();
        self.watched_since = visible.then(|| self.current.storage.device().ticks());
        if !visible && self.game().summary.started.is_some() {
            self.current.save();
        }
    }

    /// Takes up what other tabs have done. Says whether the game here or a setting changed.
    pub fn follow_other_tabs(&mut self) -> bool {
        self.filer.has_heard_other_tabs = true;
        let before = self.settings;
        self.reread_settings();
        self.current.follow_other_tabs() || self.settings != before
    }

    pub fn summaries(&self) -> Vec<Shared> {
        self.current.summaries()
    }

    pub fn unreadable_games(&self) -> usize {
        saves::summaries(&self.current.storage).iter().filter(|game| game.is_err()).count()
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    fn reread_settings(&mut self) {
        self.settings = self.current.storage.read(SETTINGS).ok().flatten().unwrap_or(self.settings);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.reread_settings();
        change(&mut self.settings);
        self.current.storage.write(SETTINGS, &self.settings);
    }

    /// What an export needs beside the archive.
    pub fn holdings(&mut self) -> Holdings {
        self.save();
        Holdings::of(&self.current.storage, self.settings, &self.game().summary.id)
    }

    /// An import has reached the archive. Returns the errand that fetches what this tab needs of it.
    pub fn begin_import(&mut self, imported: &mut Imported) -> Errand {
        // A game in progress here stays the player's own.
        let begun = self.current.kinds_in_progress();
        imported.own.retain(|(kind, _)| begun.iter().all(|rules| rules.name != kind));
        let mut ids = filer::games_at_hand(&self.current.storage);
        ids.extend(imported.own.iter().map(|(_, id)| id.clone()).chain([imported.current.clone()]));
        Errand::Read(Query { purpose: Purpose::Import, ids })
    }

    /// A game in progress here stays on the table.
    pub fn end_import(&mut self, imported: Imported) {
        let storage = &mut self.current.storage;
        for (kind, id) in &imported.own {
            kind.parse().into_iter().for_each(|rules| bookmarks::set_own(storage, rules, id));
        }
        imported.puzzles.keep(storage);
        self.filer.announce_import(storage);
        self.change_settings(|settings| *settings = imported.settings);
        self.follow_other_tabs();
        if self.game().summary.started.is_none() {
            self.current.disown();
            self.choose(Choice::Past(imported.current));
        }
    }
}
