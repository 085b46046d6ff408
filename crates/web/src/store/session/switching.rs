//! Putting another game on the table, and what becomes of the one that leaves it.

use std::mem;

use thieves_rules::RuleSet;

use super::{Current, Session, current_of, first_deal, set_aside};
use crate::game::history::Refused;
use crate::game::{Game, Summary, daily, fingerprint, link};
use crate::store::dealing::Request;
use crate::store::saves::{self, Saved};

impl Session {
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
}
