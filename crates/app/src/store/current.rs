//! Which game is on the table. Nothing else puts one there.
//!
//! Only [`Choice::NewDeal`] gives a game up. Every other choice leaves all games as they stand.

use std::mem;

use thieves_coach::deals::Grade;
use thieves_rules::{RuleSet, Transcript};
use thieves_words::say;

use super::dealing::{self, Deal};
use super::format::Unreadable;
use super::library::Library;
use super::linked::Link;
use super::record::Kinship;
use super::saves::{self, Saved};
use super::storage::Storage;
use super::{bookmarks, ownership};
use crate::game::{Game, Shared, Summary, daily, full_title};

/// A way to another game.
#[derive(Clone, Debug)]
pub enum Choice {
    /// It gives up the game on the table, if that is in progress and of the same kind.
    NewDeal(Deal),
    /// A day's deal, as it was left if it was begun.
    Daily(RuleSet, i32),
    /// Cards that the player has typed.
    Typed(Transcript),
    /// The player's own game of a kind, or a new deal if that one is won.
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
            Choice::NewDeal(Deal::Fresh(rules, Some(_))) | Choice::Kind(rules) => Some(rules),
            _ => None,
        }
    }

    /// The daily deal, if these are its cards.
    fn or_daily(self, today: i32) -> Choice {
        match &self {
            Choice::NewDeal(Deal::Given(replay)) | Choice::Typed(replay) => {
                let rules = *replay.start.rules();
                dealing::day_of(replay, today).map_or(self, |day| Choice::Daily(rules, day))
            }
            _ => self,
        }
    }
}

pub struct Current {
    pub library: Library,
    saved: Saved,
    /// Thieves dealt it on opening, having found no game to resume.
    is_first_deal: bool,
    /// The lists of winnable deals that the page does not embed. Empty until they have come.
    pub fetched_deals: String,
    /// Sentences that the player has yet to be shown.
    pub warnings: Vec<String>,
}

fn first_deal(rules: RuleSet) -> Deal {
    Deal::Fresh(rules, Some(Grade::Easy))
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
            warnings.push(why.warning("saved"));
            None
        });
        let is_first_deal = resumed.is_none();
        let saved = resumed.unwrap_or_else(|| {
            Saved::unsaved(first_deal(RuleSet::FORTY_THIEVES).deal(storage.device(), "", &[]))
        });
        let library = Library::new(storage);
        let mut current =
            Current { library, saved, is_first_deal, fetched_deals: String::new(), warnings };
        current.save_and_bookmark();
        if bookmarks::own(&current.library.storage, current.game().rules()).is_none() {
            current.mark(ownership::claim_if_free);
        }
        current
    }

    /// Where the table was dealt before the archive had answered, goes to the game that was last
    /// played after all. Says whether it did.
    pub fn resume_late(&mut self) -> bool {
        let last = bookmarks::last(&self.library.storage).ok().flatten();
        let is_bare = self.is_first_deal && !self.game().summary.is_chosen();
        last.filter(|id| is_bare && *id != self.game().summary.id)
            .is_some_and(|id| self.reopen(&id))
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.saved.game
    }

    fn today(&self) -> i32 {
        self.library.storage.device().today()
    }

    pub fn save(&mut self) {
        self.saved.save(&mut self.library.storage);
    }

    pub fn save_and_bookmark(&mut self) {
        self.save();
        let (storage, game) = (&mut self.library.storage, &self.saved.game.summary);
        storage.device().set_tab_game(&game.id);
        bookmarks::set_last(storage, game);
    }

    /// The player has moved in the game on the table.
    pub fn claim(&mut self) {
        self.mark(ownership::claim);
    }

    fn mark(&mut self, rule: fn(&mut Library, RuleSet, &Summary)) {
        rule(&mut self.library, self.saved.game.rules(), &self.saved.game.summary);
    }

    /// The kinds of game whose choice leads to a game in progress, each with that game.
    pub fn games_in_progress(&self) -> impl Iterator<Item = (RuleSet, Shared)> {
        let own = |&rules: &RuleSet| Some((rules, ownership::in_progress(&self.library, rules)?));
        RuleSet::ALL.iter().filter_map(own)
    }

    pub fn kinds_in_progress(&self) -> Vec<RuleSet> {
        self.games_in_progress().map(|(rules, _)| rules).collect()
    }

    /// Whether a move on the table would neither begin a game, revive one nor displace one.
    pub fn is_being_played(&self) -> bool {
        let game = &self.game().summary;
        game.is_in_progress()
            && (game.is_side_game() || bookmarks::is_own(&self.library.storage, &game.id))
    }

    /// "deal 2", if that is the player's own and in progress, and a side game is on the table.
    pub fn waiting_title(&self) -> Option<String> {
        let game = Some(self.game()).filter(|game| game.summary.is_side_game())?;
        let own = ownership::in_progress(&self.library, game.rules())?;
        Some(full_title(&own.parse_start()?)).filter(|_| !own.is_side_game())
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
        let (ours, storage) = (&self.saved.game, &self.library.storage);
        if !self.saved.is_stale(storage) {
            return false;
        }
        // Any other difference waits for the next save: writing here would make two tabs wake each
        // other for ever.
        let Ok(Some(theirs)) = Saved::load(storage, &ours.summary.id) else { return false };
        let kinship = Kinship::between(theirs.game.journal(), ours.journal());
        if matches!(kinship, Kinship::Same | Kinship::Longer) {
            self.saved.take_up(theirs);
        }
        kinship == Kinship::Longer
    }

    /// Whether New game was the last thing done, so that Undo takes it back.
    pub fn is_newly_dealt(&self) -> bool {
        let (game, summary) = (self.game(), &self.game().summary);
        let is_kept = |id: &String| saves::exists(&self.library.storage, id);
        game.is_unmoved() && summary.link.is_none() && summary.previous.iter().any(is_kept)
    }

    /// The game that was on the table before this one.
    pub fn previous(&self) -> Option<Game> {
        let id = self.game().summary.previous.as_ref()?;
        Some(Saved::load(&self.library.storage, id).ok()??.game)
    }

    /// Says whether there was such a game. If not, the table stays as it was. `opens_stock` is for
    /// a new deal.
    pub fn choose(&mut self, choice: Choice, opens_stock: bool) -> bool {
        self.save();
        match choice.or_daily(self.today()) {
            Choice::NewDeal(deal) => self.deal_anew(deal, opens_stock),
            Choice::Daily(rules, day) => self.open_daily(rules, day),
            Choice::Typed(replay) => self.open_beside(self.dealt(Deal::Given(replay), opens_stock)),
            Choice::Kind(rules) => self.turn_to(rules, opens_stock),
            Choice::Link(fragment) => return self.open_link(&fragment),
            Choice::Past(id) => return self.reopen(&id),
            Choice::Previous => return self.take_back(),
        }
        true
    }

    fn deal_anew(&mut self, deal: Deal, opens_stock: bool) {
        let next = self.dealt(deal, opens_stock);
        if next.game.rules() == self.game().rules() {
            self.saved.game.summary.give_up_for(&next.game.summary);
        }
        self.put_on_table_with_way_back(next);
        self.claim();
    }

    fn open_daily(&mut self, rules: RuleSet, day: i32) {
        let begun = daily::game_of(&self.library.summaries(), rules, day).cloned();
        match begun.is_some_and(|game| self.reopen(&game.id)) {
            true => self.mark(ownership::claim_if_free),
            false => self.open_beside(self.dealt(Deal::Daily(rules, day), false)),
        }
    }

    fn open_beside(&mut self, next: Saved) {
        self.put_on_table_with_way_back(next);
        self.mark(ownership::claim_if_free);
    }

    fn turn_to(&mut self, rules: RuleSet, opens_stock: bool) {
        let own = ownership::to_resume(&self.library, rules);
        let is_here = |own: Shared| own.id == self.game().summary.id;
        if rules != self.game().rules() || !own.clone().is_none_or(is_here) {
            let next = match own.and_then(|own| self.load(&own.id)) {
                Some(left) if !left.game.position().is_won() => left,
                Some(won) => self.dealt(Deal::like(&won.game), opens_stock),
                None => self.dealt(first_deal(rules), opens_stock),
            };
            self.put_on_table(next);
        }
        self.mark(ownership::make_own);
    }

    fn open_link(&mut self, fragment: &str) -> bool {
        let link = match Link::read(fragment) {
            Ok(link) => link,
            Err(cause) => {
                self.warnings.push(say!(link_does_not_open, cause));
                return false;
            }
        };
        if link.has_opened(&self.game().summary) {
            return true;
        }
        let (stored, rules) = (self.library.summaries(), *link.replay.start.rules());
        let (begun, deal) = match link.day(self.today()) {
            Some(day) => {
                let begun =
                    daily::game_of(&stored, rules, day).and_then(|game| self.load(&game.id));
                (begun, Deal::Daily(rules, day))
            }
            None => {
                (link.game_among(&self.library.storage, &stored), Deal::Given(link.replay.clone()))
            }
        };
        let mut next = begun.unwrap_or_else(|| self.dealt(deal, link.open_stock));
        next.game.summary.link = Some(link.fingerprint);
        if next.game.summary.id == self.game().summary.id {
            self.saved = next;
            self.save();
        } else {
            self.open_beside(next);
        }
        true
    }

    fn reopen(&mut self, id: &str) -> bool {
        if id != self.game().summary.id {
            let Some(loaded) = self.load(id) else { return false };
            let left = self.put_on_table(loaded);
            ownership::discard_if_unwanted(&mut self.library, &left.id);
        }
        true
    }

    /// A new deal that is taken back before its first move has given nothing up.
    fn take_back(&mut self) -> bool {
        let (left, is_regretted) = (self.game().summary.clone(), self.is_newly_dealt());
        let was_own = bookmarks::is_own(&self.library.storage, &left.id);
        let kept = left.previous.as_ref().filter(|id| self.library.summary(id).is_some());
        let is_back = kept.is_some_and(|id| self.reopen(id));
        if is_back && is_regretted {
            saves::discard_if_untouched(&mut self.library.storage, &left.id);
            self.saved.game.summary.take_back_from(&left);
            self.save();
        }
        match self.game().summary.is_in_progress() && is_regretted && was_own {
            true => self.claim(),
            false if is_back => self.mark(ownership::claim_if_free),
            false => {}
        }
        is_back
    }

    /// The archived games that a choice may lead to, which must first come to local storage.
    pub fn to_recall(&self, choice: &Choice) -> Vec<String> {
        let archived = self.library.archived();
        let mut ids = match choice.clone().or_daily(self.today()) {
            Choice::NewDeal(_) | Choice::Typed(_) => Vec::new(),
            Choice::Daily(rules, day) => {
                Vec::from_iter(daily::game_of(archived, rules, day).map(|game| game.id.clone()))
            }
            Choice::Kind(rules) => {
                Vec::from_iter(ownership::to_resume(&self.library, rules).map(|it| it.id.clone()))
            }
            Choice::Link(fragment) => {
                Link::read(&fragment).map(|link| link.candidates(archived)).unwrap_or_default()
            }
            Choice::Past(id) => vec![id],
            Choice::Previous => Vec::from_iter(self.game().summary.previous.clone()),
        };
        ids.retain(|id| !saves::exists(&self.library.storage, id));
        ids
    }

    /// A daily deal begins with its stock closed, as it does for everyone else.
    fn dealt(&self, deal: Deal, opens_stock: bool) -> Saved {
        let is_graded = matches!(deal, Deal::Fresh(_, Some(_)));
        let played = if is_graded { self.library.summaries() } else { Vec::new() };
        let mut game = deal.deal(self.library.storage.device(), &self.fetched_deals, &played);
        game.summary.set_open_stock(
            opens_stock && game.summary.daily.is_none() && game.rules().has_stock(),
        );
        Saved::unsaved(game)
    }

    fn load(&mut self, id: &str) -> Option<Saved> {
        let warning = match Saved::load(&self.library.storage, id) {
            Ok(Some(saved)) => return Some(saved),
            Ok(None) => say!(game_not_in_database).to_owned(),
            Err(why) => why.warning("chosen"),
        };
        self.warnings.push(warning);
        None
    }

    fn put_on_table_with_way_back(&mut self, mut next: Saved) {
        next.game.summary.previous = Some(self.game().summary.id.clone());
        let two_back = self.put_on_table(next).previous;
        if let Some(two_back) = two_back.filter(|id| *id != self.game().summary.id) {
            ownership::discard_if_unwanted(&mut self.library, &two_back);
        }
    }

    /// Returns the summary of the game that leaves.
    fn put_on_table(&mut self, next: Saved) -> Summary {
        self.save();
        self.is_first_deal = false;
        let left = mem::replace(&mut self.saved, next).game.summary;
        self.save_and_bookmark();
        left
    }
}
