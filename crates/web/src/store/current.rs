//! Which game is on the table. Nothing else puts one there, or marks one as the one to resume.

use std::mem;

use serde::{Deserialize, Serialize};
use thieves_coach::deals::Grade;
use thieves_rules::RuleSet;

use super::Unreadable;
use super::dealing::Request;
use super::saves::{self, Saved};
use super::storage::Storage;
use crate::game::{Game, Summary, daily, fingerprint, link};
use crate::words::sentence;

/// Marks the game last played in any tab. With a dot and a rule set's name, the last of that kind.
const BOOKMARK: &str = "thieves.current";

#[derive(Serialize, Deserialize)]
struct Bookmark {
    game: String,
}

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
    saved: Saved,
    /// The lists of winnable deals that the page does not embed. Empty until they have come.
    pub fetched_deals: String,
    /// Sentences that the player has yet to be shown.
    pub warnings: Vec<String>,
}

fn first_deal(rules: RuleSet) -> Request {
    Request::Fresh(rules, Some(Grade::Easy))
}

fn bookmark_of(rules: RuleSet) -> String {
    format!("{BOOKMARK}.{}", rules.name)
}

fn last_played(storage: &Storage) -> Result<Option<Saved>, Unreadable> {
    if let Some(id) = storage.device().tab_game()
        && let Some(in_this_tab) = Saved::load(storage, &id)?
    {
        return Ok(Some(in_this_tab));
    }
    storage.read::<Bookmark>(BOOKMARK)?.map_or(Ok(None), |last| Saved::load(storage, &last.game))
}

impl Current {
    /// Resumes this tab's game, else the last one played anywhere, else deals an easy one.
    pub fn resume(storage: Storage, mut warnings: Vec<String>) -> Current {
        let resumed = last_played(&storage).unwrap_or_else(|why| {
            warnings.push(why.warning("Your saved game"));
            None
        });
        let saved = resumed.unwrap_or_else(|| {
            Saved::unsaved(first_deal(RuleSet::FORTY_THIEVES).deal(storage.device(), "", &[]))
        });
        let mut current = Current { storage, saved, fetched_deals: String::new(), warnings };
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
        if !matches!(self.storage.read(BOOKMARK), Ok(Some(Bookmark { game })) if game == *id) {
            self.bookmark(BOOKMARK);
            self.bookmark(&bookmark_of(self.game().rules()));
        }
    }

    fn bookmark(&mut self, key: &str) {
        self.storage.write(key, &Bookmark { game: self.saved.game.summary.id.clone() });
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

    /// Says whether there was such a game. If not, the table stays as it was.
    pub fn choose(&mut self, choice: Choice) -> bool {
        self.save();
        match choice {
            Choice::New(request) => self.deal(request),
            Choice::Kind(rules) => self.turn_to(rules),
            Choice::Link(fragment) => return self.open_link(&fragment),
            Choice::Past(id) => return self.reopen(&id),
            Choice::Previous => return self.take_back(),
        }
        true
    }

    /// The new game's stock is open if this one's is. A day's deal that was begun is resumed.
    fn deal(&mut self, request: Request) {
        let played = match request {
            Request::Fresh(_, Some(_)) | Request::Daily(_) => self.readable_summaries(),
            Request::Fresh(_, None) | Request::Given(_) => Vec::new(),
        };
        if let Request::Daily(day) = request
            && let Some(begun) = daily::game_of(&played, day)
            && self.reopen(&begun.id)
        {
            return;
        }
        self.saved.game.summary.abandoned |= request.rules() == self.game().rules();
        let is_open = self.game().summary.open_stock && !matches!(request, Request::Daily(_));
        let mut next = self.dealt(request, &played);
        next.game.summary.set_open_stock(is_open);
        self.put_on_table_with_way_back(next);
    }

    fn turn_to(&mut self, rules: RuleSet) {
        if rules == self.game().rules() {
            return;
        }
        let played = self.readable_summaries();
        let marked = self.storage.read::<Bookmark>(&bookmark_of(rules)).ok().flatten();
        let marked = marked.map(|mark| mark.game).filter(|id| saves::exists(&self.storage, id));
        // An import sets no bookmarks, and a deal in which nobody moved may have been discarded.
        let begun = played.iter().filter(|game| game.is_in_progress() && game.is_of(rules));
        let id = marked.or(begun.max_by_key(|game| game.started).map(|game| game.id.clone()));
        let next = match id.and_then(|id| self.load(&id)) {
            Some(left) if !left.game.position().is_won() => left,
            Some(won) => self.dealt(Request::like(&won.game), &played),
            None => self.dealt(first_deal(rules), &played),
        };
        self.put_on_table(next);
    }

    /// A link's game is resumed if it was begun before and is not over.
    fn open_link(&mut self, fragment: &str) -> bool {
        let (replay, open_stock) = match link::read(fragment) {
            Ok(read) => read,
            Err(cause) => {
                self.warnings.push(sentence(format!("That link does not open a game: {cause}")));
                return false;
            }
        };
        // With the stock open it is another game, which must not spoil one played blind.
        let link = Some(fingerprint(&(replay.to_string() + if open_stock { "open" } else { "" })));
        if self.game().summary.link == link {
            return true;
        }
        let mut stored = self.readable_summaries().into_iter();
        let unfinished =
            stored.find(|game| game.link == link && game.best.is_none() && !game.abandoned);
        let resumed = unfinished.and_then(|game| Saved::load(&self.storage, &game.id).ok()?);
        let mut next = resumed.unwrap_or_else(|| self.dealt(Request::Given(replay), &[]));
        next.game.summary.link = link;
        if open_stock {
            next.game.summary.set_open_stock(true);
        }
        self.put_on_table_with_way_back(next);
        true
    }

    fn reopen(&mut self, id: &str) -> bool {
        if id != self.game().summary.id {
            let Some(loaded) = self.load(id) else { return false };
            let left = self.put_on_table(loaded);
            saves::discard_if_untouched(&mut self.storage, &left.id);
        }
        true
    }

    /// A game that is taken back before any move in the new one was never given up.
    fn take_back(&mut self) -> bool {
        let (previous, is_regretted) =
            (self.game().summary.previous.clone(), self.is_newly_dealt());
        let is_back = previous.is_some_and(|id| self.reopen(&id));
        if is_back && is_regretted {
            self.saved.game.summary.abandoned = false;
            self.save();
        }
        is_back
    }

    fn readable_summaries(&self) -> Vec<Summary> {
        saves::summaries(&self.storage).into_iter().flatten().collect()
    }

    fn dealt(&self, request: Request, played: &[Summary]) -> Saved {
        Saved::unsaved(request.deal(self.storage.device(), &self.fetched_deals, played))
    }

    fn load(&mut self, id: &str) -> Option<Saved> {
        let loaded = Saved::load(&self.storage, id);
        loaded.map_err(|why| self.warnings.push(why.warning("That game"))).ok()?
    }

    fn put_on_table_with_way_back(&mut self, mut next: Saved) {
        next.game.summary.previous = Some(self.game().summary.id.clone());
        if let Some(two_back) = self.put_on_table(next).previous {
            saves::discard_if_untouched(&mut self.storage, &two_back);
        }
    }

    /// Returns the summary of the game that leaves.
    fn put_on_table(&mut self, next: Saved) -> Summary {
        self.save();
        self.bookmark(&bookmark_of(self.game().rules()));
        let left = mem::replace(&mut self.saved, next).game.summary;
        self.save_and_bookmark();
        left
    }
}
