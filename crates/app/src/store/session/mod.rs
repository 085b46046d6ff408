//! All that one tab keeps in step with storage: its game, the game's clock and the settings.

mod archiving;
mod importing;

use std::mem;
use std::rc::Rc;

use thieves_rules::{Move, Position, RuleSet};

use super::archive::{Found, Refusal};
use super::clock::Clock;
use super::current::{Choice, Current};
use super::device::Device;
use super::exercise::{self, Exercise};
use super::filer::Filer;
use super::library::Library;
use super::preferences::Preferences;
use super::saves::{self, Saved};
use super::settings::Settings;
use super::storage::Storage;
use super::training::Training;
use super::{recovery, resets};
use crate::game::history::{Change, Refused};
use crate::game::{Game, Shared, Summary, stats};
pub use importing::Import;

/// Set once the browser has been asked not to clear its storage.
const HAS_ASKED_TO_KEEP: &str = "thieves.asked-to-keep";
const NAMING: &str = "thieves.naming";

pub struct Session {
    current: Current,
    filer: Filer,
    preferences: Preferences,
    clock: Clock,
    is_awaiting_index: bool,
}

impl Session {
    /// `found` is the archive's answer to the [opening request](Self::opening_request).
    pub fn open(device: Rc<dyn Device>, found: Result<Found, Refusal>) -> Session {
        let (mut storage, mut preferences) = (Storage::new(device), Preferences::default());
        // First, so that the archive's settings can take the place of any that cannot be read.
        let unreadable = preferences.reread(&mut storage).err();
        let has_failed = found.map(|found| recovery::recover(&mut storage, found)).is_err();
        preferences.reread(&mut storage).ok();
        let warnings = unreadable.map(|why| why.warning("settings"));
        let current = Current::resume(storage, Vec::from_iter(warnings));
        let filer = Filer::new(&current.library.storage, has_failed);
        Session { current, filer, preferences, clock: Clock::default(), is_awaiting_index: false }
    }

    pub fn current(&self) -> &Current {
        &self.current
    }

    pub fn library(&self) -> &Library {
        &self.current.library
    }

    pub fn game(&self) -> &Game {
        self.current.game()
    }

    fn storage(&self) -> &Storage {
        &self.current.library.storage
    }

    fn storage_mut(&mut self) -> &mut Storage {
        &mut self.current.library.storage
    }

    pub fn is_saving(&self) -> bool {
        self.storage().is_saving() || !self.filer.has_failed
    }

    pub fn has_asked_to_keep(&self) -> bool {
        self.storage().get(HAS_ASKED_TO_KEEP).is_some()
    }

    pub fn note_asking_to_keep(&mut self) {
        self.storage_mut().set(HAS_ASKED_TO_KEEP, String::new());
    }

    pub fn today(&self) -> i32 {
        self.storage().device().today()
    }

    /// Whether nothing has been played here, and nothing set.
    pub fn is_first_visit(&self) -> bool {
        let is_played = |id: &String| {
            saves::summary(self.storage(), id).is_some_and(|game| game.started.is_some())
        };
        self.settings() == Settings::default()
            && self.library().witnesses().is_empty()
            && !recovery::games_at_hand(self.storage()).iter().any(is_played)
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
            self.settings().open_stock.unwrap_or(before.open_stock && before.link.is_none());
        let is_there = self.current.choose(choice, opens_stock);
        self.autoplay_opening();
        is_there
    }

    /// With Safe autoplay, a card that is dealt free does not wait for the first move.
    pub fn autoplay_opening(&mut self) -> bool {
        let has_moved = self.settings().safe_autoplay && self.current.game_mut().autoplay_opening();
        if has_moved {
            self.current.save();
        }
        has_moved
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
        let now = self.storage().device().now();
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

    /// Records something about the game on the table that is no move.
    pub fn note(&mut self, change: impl FnOnce(&mut Summary)) {
        let before = self.game().summary.clone();
        change(&mut self.current.game_mut().summary);
        if self.game().summary != before {
            self.current.save_and_bookmark();
        }
    }

    /// The same for a game that may have left the table, while it is in local storage.
    pub fn note_of(&mut self, id: &str, change: impl FnOnce(&mut Summary)) {
        if self.game().summary.id == id {
            self.note(change);
        } else if let Ok(Some(mut saved)) = Saved::load(self.storage(), id) {
            change(&mut saved.game.summary);
            saved.save(self.storage_mut());
        }
    }

    /// The same for any game. One from the archive goes back there with the next filing.
    pub fn note_of_stored(&mut self, game: &Game, change: impl FnOnce(&mut Summary)) {
        if !saves::exists(self.storage(), &game.summary.id) {
            Saved::unsaved(game.clone()).save(self.storage_mut());
        }
        self.note_of(&game.summary.id, change);
    }

    /// A game, while it is in local storage.
    pub fn local_game(&self, id: &str) -> Option<Game> {
        Some(Saved::load(self.storage(), id).ok()??.game)
    }

    pub fn training(&self) -> Training {
        Training::of(self.storage())
    }

    pub fn exercise(&self) -> Option<Exercise> {
        self.storage().read(exercise::KEY).ok().flatten()
    }

    pub fn keep_exercise(&mut self, exercise: Option<&Exercise>) {
        match exercise {
            Some(exercise) => self.storage_mut().write(exercise::KEY, exercise),
            None => self.storage_mut().remove(exercise::KEY),
        }
    }

    /// The step whose cards were being named, if the game on the table is still as it was then.
    pub fn half_named_step(&self) -> Option<String> {
        Some(self.storage().get(NAMING)?.strip_prefix(&self.moment())?.to_owned())
    }

    pub fn keep_half_named_step(&mut self, step: Option<&str>) {
        match step.map(|step| self.moment() + step) {
            Some(value) => self.storage_mut().set(NAMING, value),
            None => self.storage_mut().remove(NAMING),
        }
    }

    /// A journal only grows, so its length tells one state of a game from another.
    fn moment(&self) -> String {
        format!("{} {} ", self.game().summary.id, self.game().journal().len())
    }

    /// Adds to what is stored.
    pub fn keep_training(&mut self, more: Training) {
        if more != Training::default() {
            more.keep(self.storage_mut());
        }
    }

    pub fn keep_puzzle(&mut self, position: &Position) {
        self.keep_training(Training { own: vec![position.to_string()], ..Training::default() });
    }

    pub fn run_clock(&mut self) {
        let ticks = self.storage().device().ticks();
        self.clock.run(self.current.game_mut(), ticks);
    }

    pub fn stop_clock(&mut self, is_stopped: bool) {
        if is_stopped != self.clock.is_stopped {
            self.run_clock();
            self.clock.is_stopped = is_stopped;
        }
    }

    /// Saves the clock too, which is otherwise saved only with a move.
    pub fn save(&mut self) {
        self.run_clock();
        self.current.save();
    }

    pub fn is_visible(&self) -> bool {
        self.clock.is_visible()
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.run_clock();
        self.clock.set_visible(is_visible, self.storage().device().ticks());
        if !is_visible && self.game().summary.started.is_some() {
            self.current.save();
        }
    }

    /// Takes up what other tabs or the archive have written to local storage.
    pub fn follow_storage(&mut self) -> Followed {
        let before = self.settings();
        self.preferences.reread(&mut self.current.library.storage).ok();
        Followed { game: self.current.follow_other_tabs(), settings: self.settings() != before }
    }

    pub fn summaries(&self) -> Vec<Shared> {
        self.library().summaries()
    }

    /// Those of one kind that count, as [`stats::played`] lists them.
    pub fn played(&self, rules: RuleSet) -> Vec<Shared> {
        let from = self.counted_from(rules);
        let counts = |game: &Shared| game.started >= from && game.is_of(rules);
        stats::played(self.summaries().into_iter().filter(counts))
    }

    /// When a kind's statistics were reset, if they were.
    pub fn counted_from(&self, rules: RuleSet) -> Option<u64> {
        resets::counted_from(self.storage(), &rules)
    }

    /// Resets them, or takes that back.
    pub fn set_reset(&mut self, rules: RuleSet, is_reset: bool) {
        let now = self.storage().device().now();
        resets::set(self.storage_mut(), &rules, is_reset.then_some(now + 1));
    }

    pub fn settings(&self) -> Settings {
        self.preferences.settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.preferences.change(&mut self.current.library.storage, change);
    }
}

/// What has changed under a tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Followed {
    pub game: bool,
    pub settings: bool,
}
