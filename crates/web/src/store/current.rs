//! Which game is on the table. Nothing else puts one there, or marks one as the one to resume.

use std::mem;

use thieves_coach::deals::Grade;
use thieves_rules::RuleSet;

use super::bookmarks;
use super::dealing::{self, Request};
use super::format::Unreadable;
use super::linked::Link;
use super::saves::{self, Saved};
use super::storage::Storage;
use crate::game::{Game, Shared, Summary, daily};
use crate::words::sentence;

/// A way to another game.
#[derive(Clone, Debug)]
pub enum Choice {
    /// New cards. They give up the game on the table, if it is of the same kind.
    New(Request),
    /// Another kind of game: as it was left, or with a new deal if that one is won.
    Kind(RuleSet),
    /// The part of an address from its `#`.
    Link(String),
    /// A stored game, by its id.
    Past(String),
    /// The game that was on the table before this one.
    Previous,
}

impl Choice {
    /// The rules whose list of winnable deals it may draw on.
    pub fn graded_rules(&self) -> Option<RuleSet> {
        match *self {
            Choice::New(Request::Fresh(rules, Some(_))) | Choice::Kind(rules) => Some(rules),
            _ => None,
        }
    }
}

pub struct Current {
    pub storage: Storage,
    /// The games in the archive, once its ledger has come.
    pub archived: Option<Vec<Shared>>,
    saved: Saved,
    /// Whether it is the player's own game of its kind, and not one that is only being looked at.
    is_own: bool,
    /// The lists of winnable deals that the page does not embed. Empty until they have come.
    pub fetched_deals: String,
    /// Sentences that the player has yet to be shown.
    pub warnings: Vec<String>,
}

fn first_deal(rules: RuleSet) -> Request {
    Request::Fresh(rules, Some(Grade::Easy))
}

fn last_played(storage: &Storage) -> Result<Option<Saved>, Unreadable> {
    if let Some(id) = storage.device().tab_game()
        && let Some(in_this_tab) = Saved::load(storage, &id)?
    {
        return Ok(Some(in_this_tab));
    }
    bookmarks::last(storage)?.map_or(Ok(None), |id| Saved::load(storage, &id))
}

impl Current {
    /// Resumes this tab's game, else the last one played anywhere, else deals an easy one.
    pub fn resume(storage: Storage, mut warnings: Vec<String>) -> Current {
        let resumed = last_played(&storage).unwrap_or_else(|why| {
            warnings.push(why.warning("Your saved game"));
            None
        });
        let is_own = resumed.as_ref().is_none_or(|Saved { game, .. }| {
            bookmarks::own(&storage, game.rules()).is_none_or(|own| own == game.summary.id)
        });
        let saved = resumed.unwrap_or_else(|| {
            Saved::unsaved(first_deal(RuleSet::FORTY_THIEVES).deal(storage.device(), "", &[]))
        });
        let mut current = Current {
            storage,
            archived: None,
            saved,
            is_own,
            fetched_deals: String::new(),
            warnings,
        };
        current.save_and_bookmark();
        current
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.saved.game
    }

    pub fn save(&mut self) {
        self.saved.save(&mut self.storage);
    }

    pub fn save_and_bookmark(&mut self) {
        self.save();
        let id = &self.game().summary.id;
        self.storage.device().set_tab_game(id);
        if bookmarks::set_last(&mut self.storage, &self.saved.game.summary.id) {
            self.mark_if_own();
        }
    }

    /// Makes the game on the table the player's own of its kind, as a move in it does.
    pub fn claim(&mut self) {
        if !mem::replace(&mut self.is_own, true) {
            self.mark_if_own();
        }
    }

    /// Leaves the marks as they are, where an import has set them.
    pub fn disown(&mut self) {
        self.is_own = false;
    }

    fn mark_if_own(&mut self) {
        if !self.is_own {
            return;
        }
        let (rules, Summary { id, previous, .. }) = (self.game().rules(), &self.saved.game.summary);
        let displaced =
            bookmarks::own(&self.storage, rules).filter(|old| previous.as_ref() != Some(old));
        bookmarks::set_own(&mut self.storage, rules, id);
        if let Some(displaced) = displaced {
            self.discard_if_unwanted(&displaced);
        }
    }

    /// Forgets a deal in which nobody has moved, so that skipped deals do not fill the storage.
    fn discard_if_unwanted(&mut self, id: &str) {
        if !bookmarks::is_own(&self.storage, id) {
            saves::discard_if_untouched(&mut self.storage, id);
        }
    }

    /// The kinds of game whose choice leads to a game in progress.
    pub fn kinds_in_progress(&self) -> Vec<RuleSet> {
        let stored = self.summaries();
        let kinds = RuleSet::ALL.iter().copied();
        kinds.filter(|&rules| bookmarks::is_in_progress(&self.storage, rules, &stored)).collect()
    }

    /// A deal that was opened before its list had come gets its grade now.
    pub fn keep_fetched_deals(&mut self, lists: String) {
        self.fetched_deals = lists;
        let summary = &self.game().summary;
        if summary.grade.is_none() && summary.daily.is_none() {
            let grade = dealing::grade_of(self.game().start(), &self.fetched_deals);
            self.saved.game.summary.grade = grade;
        }
    }

    /// Takes up moves that another tab has added to this game, and says whether there were any.
    pub fn follow_other_tabs(&mut self) -> bool {
        let ours = &self.saved.game;
        if !self.saved.is_stale(&self.storage) {
            return false;
        }
        // Any other difference waits for the next save: writing here would make two tabs wake each
        // other for ever.
        let Ok(Some(mut theirs)) = Saved::load(&self.storage, &ours.summary.id) else {
            return false;
        };
        if !theirs.game.journal().starts_with(ours.journal()) {
            return false;
        }
        let changed = theirs.game.journal().len() > ours.journal().len();
        theirs.game.summary.absorb(&ours.summary);
        self.saved = theirs;
        changed
    }

    /// Whether New game was the last thing done, so that Undo takes it back.
    pub fn is_newly_dealt(&self) -> bool {
        let (game, summary) = (self.game(), &self.game().summary);
        let is_kept = |id: &String| saves::exists(&self.storage, id);
        game.journal().is_empty() && summary.link.is_none() && summary.previous.iter().any(is_kept)
    }

    /// The game that was on the table before this one.
    pub fn previous(&self) -> Option<Game> {
        let id = self.game().summary.previous.as_ref()?;
        Some(Saved::load(&self.storage, id).ok()??.game)
    }

    /// Says whether there was such a game. If not, the table stays as it was. `opens_stock` is for
    /// a new deal.
    pub fn choose(&mut self, choice: Choice, opens_stock: bool) -> bool {
        self.save();
        match choice {
            Choice::New(request) => self.deal(request, opens_stock),
            Choice::Kind(rules) => self.turn_to(rules, opens_stock),
            Choice::Link(fragment) => return self.open_link(&fragment),
            Choice::Past(id) => return self.reopen(&id, false),
            Choice::Previous => return self.take_back(),
        }
        true
    }

    /// A day's deal that was begun is resumed.
    fn deal(&mut self, request: Request, opens_stock: bool) {
        let request = request.or_daily(self.storage.device().today());
        let stored = match request {
            Request::Fresh(_, Some(_)) | Request::Daily(_) => self.summaries(),
            Request::Fresh(_, None) | Request::Given(_) => Vec::new(),
        };
        if let Request::Daily(day) = request
            && let Some(begun) = daily::game_of(&stored, day)
            && self.reopen(&begun.id, false)
        {
            return;
        }
        self.saved.game.summary.abandoned |= request.rules() == self.game().rules();
        let next = self.dealt(request, &stored, opens_stock);
        self.put_on_table_with_way_back(next, true);
    }

    fn turn_to(&mut self, rules: RuleSet, opens_stock: bool) {
        let stored = self.summaries();
        self.mark_if_own();
        let id = bookmarks::to_resume(&self.storage, rules, &stored);
        if rules == self.game().rules()
            && id.as_ref().is_none_or(|id| *id == self.game().summary.id)
        {
            return self.claim();
        }
        let next = match id.and_then(|id| self.load(&id)) {
            Some(left) if !left.game.position().is_won() => left,
            Some(won) => self.dealt(Request::like(&won.game), &stored, opens_stock),
            None => self.dealt(first_deal(rules), &stored, opens_stock),
        };
        self.put_on_table(next, true);
    }

    /// It displaces no game in progress until a move is made in it.
    fn open_link(&mut self, fragment: &str) -> bool {
        let link = match Link::read(fragment) {
            Ok(link) => link,
            Err(cause) => {
                self.warnings.push(sentence(format!("That link does not open a game: {cause}")));
                return false;
            }
        };
        if self.game().summary.link.as_ref() == Some(&link.fingerprint) {
            return true;
        }
        let stored = self.summaries();
        let given = Request::Given(link.replay.clone());
        let request =
            if link.open_stock { given } else { given.or_daily(self.storage.device().today()) };
        let begun = match request {
            Request::Daily(day) => {
                daily::game_of(&stored, day).and_then(|game| self.load(&game.id))
            }
            Request::Fresh(..) | Request::Given(_) => link.game_among(&self.storage, &stored),
        };
        let is_own = !bookmarks::is_in_progress(&self.storage, request.rules(), &stored);
        let mut next = begun.unwrap_or_else(|| self.dealt(request, &[], link.open_stock));
        next.game.summary.link = Some(link.fingerprint);
        if next.game.summary.id == self.game().summary.id {
            self.saved = next;
            self.save();
        } else {
            self.put_on_table_with_way_back(next, is_own);
        }
        true
    }

    fn reopen(&mut self, id: &str, is_own: bool) -> bool {
        if id != self.game().summary.id {
            let Some(loaded) = self.load(id) else { return false };
            let left = self.put_on_table(loaded, is_own);
            self.discard_if_unwanted(&left.id);
        }
        true
    }

    /// A game that is taken back before any move in the new one was never given up.
    fn take_back(&mut self) -> bool {
        let (left, is_regretted) = (self.game().summary.clone(), self.is_newly_dealt());
        let is_back = left.previous.is_some_and(|id| self.reopen(&id, self.is_own));
        if is_back && is_regretted {
            saves::discard_if_untouched(&mut self.storage, &left.id);
            self.saved.game.summary.abandoned = false;
            self.save();
        }
        is_back
    }

    /// Of every game that can be read. Local storage is never behind the ledger.
    pub fn summaries(&self) -> Vec<Shared> {
        let local: Vec<Shared> =
            saves::summaries(&self.storage).into_iter().flatten().map(Shared::new).collect();
        // Hashing each archived id would take longer than this.
        let mut ids: Vec<&str> = Vec::new();
        local
            .iter()
            .for_each(|game| ids.insert(ids.partition_point(|id| **id < *game.id), &game.id));
        let archived =
            self.archived.iter().flatten().filter(|game| ids.binary_search(&&*game.id).is_err());
        archived.chain(&local).cloned().collect()
    }

    /// The archived games that a choice may lead to, which must first come to local storage.
    pub fn to_recall(&self, choice: &Choice) -> Vec<String> {
        let archived = self.archived.as_deref().unwrap_or_default();
        let mut ids = match choice {
            Choice::New(request) => match request.clone().or_daily(self.storage.device().today()) {
                Request::Daily(day) => {
                    Vec::from_iter(daily::game_of(archived, day).map(|game| game.id.clone()))
                }
                Request::Fresh(..) | Request::Given(_) => Vec::new(),
            },
            Choice::Kind(rules) => {
                Vec::from_iter(bookmarks::to_resume(&self.storage, *rules, &self.summaries()))
            }
            Choice::Link(fragment) => {
                Link::read(fragment).map(|link| link.candidates(archived)).unwrap_or_default()
            }
            Choice::Past(id) => vec![id.clone()],
            Choice::Previous => Vec::from_iter(self.game().summary.previous.clone()),
        };
        ids.retain(|id| !saves::exists(&self.storage, id));
        ids
    }

    /// A daily deal begins with its stock closed, as it does for everyone else.
    fn dealt(&self, request: Request, stored: &[Shared], opens_stock: bool) -> Saved {
        let mut game = request.deal(self.storage.device(), &self.fetched_deals, stored);
        game.summary
            .set_open_stock(opens_stock && game.summary.daily.is_none() && !game.rules().is_open());
        Saved::unsaved(game)
    }

    fn load(&mut self, id: &str) -> Option<Saved> {
        let loaded = Saved::load(&self.storage, id);
        loaded.map_err(|why| self.warnings.push(why.warning("That game"))).ok()?
    }

    fn put_on_table_with_way_back(&mut self, mut next: Saved, is_own: bool) {
        next.game.summary.previous = Some(self.game().summary.id.clone());
        let two_back = self.put_on_table(next, is_own).previous;
        if let Some(two_back) = two_back.filter(|id| *id != self.game().summary.id) {
            self.discard_if_unwanted(&two_back);
        }
    }

    /// Returns the summary of the game that leaves.
    fn put_on_table(&mut self, next: Saved, is_own: bool) -> Summary {
        self.save();
        self.mark_if_own();
        self.is_own = is_own || bookmarks::is_own(&self.storage, &next.game.summary.id);
        let left = mem::replace(&mut self.saved, next).game.summary;
        self.save_and_bookmark();
        self.mark_if_own();
        left
    }
}
