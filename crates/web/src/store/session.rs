//! The game on the table in this tab, kept in step with storage.

use std::mem;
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
use crate::game::{Game, Summary, daily, fingerprint, link};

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

    fn put_on_table(&mut self, next: Saved) -> Summary {
        self.read_clock();
        self.saved.save(&mut self.vault);
        self.mark_as_current(&current_of(self.game().rules()));
        let left = mem::replace(&mut self.saved, next).game.summary;
        self.save_as_current();
        left
    }

    fn begin(&mut self, mut next: Saved) {
        next.game.summary.previous = Some(self.game().summary.id.clone());
        if let Some(before) = self.put_on_table(next).previous {
            saves::discard_if_untouched(&mut self.vault, &before);
        }
    }

    /// Turns to another game of the family: as it was left, or with a new deal if that one is won.
    pub fn switch_to(&mut self, rules: RuleSet) {
        if rules == self.game().rules() {
            return;
        }
        let played: Vec<Summary> = self.summaries().into_iter().flatten().collect();
        let marked = self.vault.read::<Current>(&current_of(rules)).ok().flatten();
        let marked = marked.map(|current| current.game).filter(|id| saves::exists(&self.vault, id));
        // An import marks nothing, and a deal in which nobody moved may have been forgotten.
        let begun = played.iter().filter(|game| game.is_in_progress() && game.is_of(rules));
        let id = marked.or(begun.max_by_key(|game| game.started).map(|game| game.id.clone()));
        let next = match id.and_then(|id| self.load(&id)) {
            Some(left) if !left.game.position().is_won() => left,
            won => {
                let request = won.map_or(first_deal(rules), |won| Request::like(&won.game));
                Saved::unsaved(request.deal(&*self.device, &played))
            }
        };
        self.put_on_table(next);
    }

    fn load(&mut self, id: &str) -> Option<Saved> {
        Saved::load(&self.vault, id)
            .map_err(|why| self.warnings.push(set_aside("That game", why)))
            .ok()?
    }

    /// Gives up the present game for another, with the stock open if it is now. A day's deal that
    /// was begun before is taken up again. Cards for another game of the family give nothing up.
    pub fn new_game(&mut self, request: Request) {
        let played: Vec<Summary> = match request {
            Request::Fresh(_, Some(_)) | Request::Daily(_) => {
                self.summaries().into_iter().flatten().collect()
            }
            Request::Fresh(_, None) | Request::Given(_) => Vec::new(),
        };
        if let Request::Daily(day) = request
            && let Some(begun) = daily::game_of(&played, day)
            && self.reopen(&begun.id).is_ok()
        {
            return;
        }
        self.saved.save(&mut self.vault);
        self.saved.game.summary.abandoned |= request.rules() == self.game().rules();
        let open = self.game().summary.open_stock && !matches!(request, Request::Daily(_));
        self.begin(Saved::unsaved(request.deal(&*self.device, &played)));
        self.open_stock(open);
    }

    /// Whether New game was the last thing done, so that Undo takes it back.
    pub fn is_newly_dealt(&self) -> bool {
        let (game, summary) = (self.game(), &self.game().summary);
        game.journal().is_empty() && summary.link.is_none() && summary.previous.is_some()
    }

    /// The game that was on the table before this one.
    pub fn previous(&self) -> Option<Game> {
        let id = self.game().summary.previous.as_ref()?;
        Some(Saved::load(&self.vault, id).ok()??.game)
    }

    /// Returns to the previous game as if it had never been left.
    pub fn take_back(&mut self) -> Result<(), Refused> {
        let (id, regretted) = (self.game().summary.previous.clone(), self.is_newly_dealt());
        self.reopen(&id.ok_or(Refused)?)?;
        self.saved.game.summary.abandoned &= !regretted;
        self.save_as_current();
        Ok(())
    }

    pub fn reopen(&mut self, id: &str) -> Result<(), Refused> {
        if id == self.game().summary.id {
            return Ok(());
        }
        let loaded = self.load(id).ok_or(Refused)?;
        let left = self.put_on_table(loaded);
        saves::discard_if_untouched(&mut self.vault, &left.id);
        Ok(())
    }

    /// Opens a link's game, or resumes it where it was begun before and is not over.
    pub fn open_link(&mut self, fragment: &str) -> Result<(), String> {
        let (replay, open_stock) = link::read(fragment)?;
        // With the stock open it is another game, which must not spoil one played blind.
        let link = Some(fingerprint(&(replay.to_string() + if open_stock { "open" } else { "" })));
        if self.game().summary.link == link {
            return Ok(());
        }
        let mut begun = self.summaries().into_iter().flatten();
        let unfinished =
            begun.find(|game| game.link == link && game.best.is_none() && !game.abandoned);
        let resumed = unfinished.and_then(|game| Saved::load(&self.vault, &game.id).ok()?);
        let mut next = resumed
            .unwrap_or_else(|| Saved::unsaved(Request::Given(replay).deal(&*self.device, &[])));
        next.game.summary.link = link;
        self.begin(next);
        if open_stock {
            self.open_stock(true);
        }
        Ok(())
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
