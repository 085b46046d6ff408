//! The game on the table in this tab, kept in step with storage.

mod switching;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use thieves_coach::deals::Grade;
use thieves_rules::RuleSet;

use super::dealing::Request;
use super::saves::{self, Saved};
use super::settings::Settings;
use super::vault::Vault;
use super::{Device, Unreadable, backup};
use crate::game::history::{Event, Refused};
use crate::game::{Game, Summary};

const SETTINGS: &str = "thieves.settings";
/// With a dot and a name after it, the same for that one game of the family.
const CURRENT: &str = "thieves.current";

#[derive(Serialize, Deserialize)]
struct Current {
    game: String,
}

pub struct Session {
    device: Rc<dyn Device>,
    vault: Vault,
    saved: Saved,
    settings: Settings,
    /// When the clock was last read, while the page is in view.
    watched_since: Option<u64>,
    /// Sentences that the player has yet to be shown.
    pub warnings: Vec<String>,
}

fn set_aside(what: &str, why: Unreadable) -> String {
    format!("{what} {why}. It has been set aside unchanged, and is part of any export.")
}

fn first_deal(rules: RuleSet) -> Request {
    Request::Fresh(rules, Some(Grade::Easy))
}

fn current_of(rules: RuleSet) -> String {
    format!("{CURRENT}.{}", rules.name)
}

impl Session {
    /// Resumes this tab's game, else the last one played anywhere, else deals an easy one.
    pub fn open(device: Rc<dyn Device>) -> Session {
        let mut vault = Vault::new(device.clone());
        let mut warnings = Vec::new();
        let settings = vault.read(SETTINGS).unwrap_or_else(|why| {
            warnings.push(set_aside("The save of your settings", why));
            vault.write(SETTINGS, &Settings::default());
            None
        });
        let resume = || {
            let here = device.tab_game().map(|id| Saved::load(&vault, &id)).transpose()?.flatten();
            if here.is_some() {
                return Ok(here);
            }
            let last = vault.read::<Current>(CURRENT)?;
            Ok(last.map(|last| Saved::load(&vault, &last.game)).transpose()?.flatten())
        };
        let resumed = resume().unwrap_or_else(|why| {
            warnings.push(set_aside("Your saved game", why));
            None
        });
        let deal = || Saved::unsaved(first_deal(RuleSet::FORTY_THIEVES).deal(&*device, &[]));
        let (saved, settings) = (resumed.unwrap_or_else(deal), settings.unwrap_or_default());
        let mut session = Session { device, vault, saved, settings, watched_since: None, warnings };
        session.save_as_current();
        session
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn is_saving(&self) -> bool {
        self.vault.is_saving()
    }

    fn save_as_current(&mut self) {
        self.saved.save(&mut self.vault);
        let id = &self.saved.game.summary.id;
        self.device.set_tab_game(id);
        if !matches!(self.vault.read(CURRENT), Ok(Some(Current { game })) if game == *id) {
            self.mark_as_current(CURRENT);
            self.mark_as_current(&current_of(self.game().rules()));
        }
    }

    fn mark_as_current(&mut self, key: &str) {
        self.vault.write(key, &Current { game: self.saved.game.summary.id.clone() });
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Refused> {
        self.read_clock();
        self.saved.game.apply(event, self.device.now())?;
        self.save_as_current();
        Ok(())
    }

    /// Records help that the game has had.
    pub fn note(&mut self, change: impl FnOnce(&mut Summary)) {
        let before = self.saved.game.summary.clone();
        change(&mut self.saved.game.summary);
        if self.saved.game.summary != before {
            self.save_as_current();
        }
    }

    /// Seeing the stock is help, and stays so when it is turned down again.
    pub fn open_stock(&mut self, open: bool) {
        self.note(|game| (game.open_stock, game.coached) = (open, game.coached || open));
    }

    /// The time on the clock, which runs from the first move to the win while the page is in view.
    pub fn read_clock(&mut self) -> u64 {
        let game = &mut self.saved.game;
        if let Some(since) = &mut self.watched_since {
            let elapsed = self.device.ticks().saturating_sub(*since);
            *since += elapsed;
            if game.summary.started.is_some() && !game.position().is_won() {
                game.summary.millis = game.summary.millis.saturating_add(elapsed);
            }
        }
        game.summary.millis
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.read_clock();
        self.watched_since = visible.then(|| self.device.ticks());
        if !visible && self.game().summary.started.is_some() {
            self.saved.save(&mut self.vault);
        }
    }

    /// Takes up what other tabs have done. Says whether the game here changed.
    pub fn follow_other_tabs(&mut self) -> bool {
        if let Ok(Some(settings)) = self.vault.read(SETTINGS) {
            self.settings = settings;
        }
        let ours = &self.saved.game;
        if !self.saved.is_stale(&self.vault) {
            return false;
        }
        // Anything else is settled by the next save: writing here could set two tabs echoing.
        let Ok(Some(mut theirs)) = Saved::load(&self.vault, &ours.summary.id) else { return false };
        if !theirs.game.journal().starts_with(ours.journal()) {
            return false;
        }
        let changed = theirs.game.journal().len() > ours.journal().len();
        theirs.game.summary.absorb(&ours.summary);
        self.saved = theirs;
        changed
    }

    pub fn summaries(&mut self) -> Vec<Result<Summary, Unreadable>> {
        self.read_clock();
        self.saved.save(&mut self.vault);
        saves::summaries(&self.vault)
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.vault.read(SETTINGS).ok().flatten().unwrap_or(self.settings);
        change(&mut self.settings);
        self.vault.write(SETTINGS, &self.settings);
    }

    pub fn export(&mut self) -> String {
        self.read_clock();
        self.saved.save(&mut self.vault);
        backup::export(&self.vault, self.settings, &self.game().summary.id)
    }

    /// Says how many played games the file held. A game in progress here stays on the table.
    pub fn import(&mut self, json: &str) -> Result<usize, String> {
        let imported = backup::import(&mut self.vault, json)?;
        self.change_settings(|settings| *settings = imported.settings);
        self.follow_other_tabs();
        if self.game().summary.started.is_none() {
            self.reopen(&imported.current).ok();
        }
        Ok(imported.games)
    }
}
