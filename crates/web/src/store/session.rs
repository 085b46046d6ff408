//! All that one tab keeps in step with storage: its game, the game's clock and the settings.

use std::mem;
use std::rc::Rc;

use thieves_rules::Move;

use super::current::{Choice, Current};
use super::settings::Settings;
use super::storage::Storage;
use super::{Device, Unreadable, backup, saves};
use crate::game::history::{Change, Refused};
use crate::game::{Game, Summary};

const SETTINGS: &str = "thieves.settings";

pub struct Session {
    current: Current,
    settings: Settings,
    /// When the clock was last read, while the page is in view.
    watched_since: Option<u64>,
    is_clock_stopped: bool,
}

impl Session {
    pub fn open(device: Rc<dyn Device>) -> Session {
        let (mut storage, mut warnings) = (Storage::new(device), Vec::new());
        let settings = storage.read(SETTINGS).unwrap_or_else(|why| {
            warnings.push(why.warning("The save of your settings"));
            storage.write(SETTINGS, &Settings::default());
            None
        });
        let current = Current::resume(storage, warnings);
        Session {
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
        self.current.storage.is_saving()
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
        self.run_clock();
        let now = self.current.storage.device().now();
        self.current.game_mut().apply(change, now)?;
        self.current.save_and_bookmark();
        if matches!(change, Change::Play(_)) {
            self.current.claim();
        }
        Ok(())
    }

    /// For this game, and for new deals until it is changed.
    pub fn set_open_stock(&mut self, is_open: bool) {
        self.note(|game| game.set_open_stock(is_open));
        self.change_settings(|settings| settings.open_stock = Some(is_open));
    }

    /// Adds moves that the player has watched, as one undo step.
    pub fn keep_watched(&mut self, moves: Vec<Move>) -> Result<(), Refused> {
        self.run_clock();
        let now = self.current.storage.device().now();
        self.current.game_mut().keep_watched(moves, now)?;
        self.current.save_and_bookmark();
        self.current.claim();
        Ok(())
    }

    /// Records help that the game has had.
    pub fn note(&mut self, change: impl FnOnce(&mut Summary)) {
        let before = self.game().summary.clone();
        change(&mut self.current.game_mut().summary);
        if self.game().summary != before {
            self.current.save_and_bookmark();
        }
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
        let before = self.settings;
        self.reread_settings();
        self.current.follow_other_tabs() || self.settings != before
    }

    pub fn summaries(&self) -> Vec<Result<Summary, Unreadable>> {
        saves::summaries(&self.current.storage)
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

    pub fn export(&mut self) -> String {
        self.save();
        backup::export(&self.current.storage, self.settings, &self.game().summary.id)
    }

    /// Says how many played games the file held. A game in progress here stays on the table.
    pub fn import(&mut self, json: &str) -> Result<usize, String> {
        let imported = backup::import(&mut self.current.storage, json)?;
        self.change_settings(|settings| *settings = imported.settings);
        self.follow_other_tabs();
        if self.game().summary.started.is_none() {
            self.current.disown();
            self.choose(Choice::Past(imported.current));
        }
        Ok(imported.games)
    }
}
