//! Which game is on the table: links, new deals, relatives, and games taken up again.

use thieves_rules::RuleSet;

use super::app::App;
use super::browser;
use super::status::put;
use super::table_view::Motion;
use crate::game::{self, Game, catalogue};
use crate::store::dealing::Request;
use crate::store::session::Session;
use crate::words::sentence;

impl App {
    pub fn begin(&'static self) {
        self.session.borrow_mut().set_visible(!browser::document().hidden());
        let said = self.open_link();
        self.refresh(Motion::None);
        self.show_way_back();
        self.greet(&said);
    }

    /// Says the news, or failing that how to build, to a player who may be new to this game.
    fn greet(&self, news: &str) {
        let session = self.session.borrow();
        let (game, before) = (session.game(), session.previous());
        let is_newcomer =
            game.journal().is_empty() && before.is_none_or(|before| before.rules() != game.rules());
        if is_newcomer && news.is_empty() && self.status.way_back.with_untracked(Option::is_none) {
            self.say(&format!(
                "{}, and send every card home from ace to king.",
                catalogue::building(&game.rules())
            ));
        } else if !news.is_empty() {
            self.say(news);
        }
    }

    /// Opens the address's link, if it has one, and returns anything worth saying about that.
    fn open_link(&self) -> String {
        let (fragment, mut session) = (browser::fragment(), self.session.borrow_mut());
        if fragment.is_empty() {
            return String::new();
        }
        let before = session.game().summary.id.clone();
        if let Err(cause) = session.open_link(&fragment) {
            session.warnings.push(sentence(format!("That link does not open a game: {cause}")));
            browser::clear_fragment();
        }
        let summary = &session.game().summary;
        let resumed = summary.id != before && summary.started.is_some();
        if resumed {
            "You had begun this one: here it is as you left it.".to_owned()
        } else {
            String::new()
        }
    }

    pub fn follow_link(&'static self) {
        put(self.status.warning, String::new());
        let said = self.open_link();
        self.status.dialog.set(None);
        self.refresh(Motion::None);
        self.show_way_back();
        self.greet(&said);
    }

    pub fn switch_to(&'static self, rules: RuleSet) {
        self.with_list_of(rules, move || {
            self.switch_game(|session| session.switch_to(rules));
            self.greet("");
        });
    }

    pub fn new_game(&'static self, request: Request) {
        let graded = if let Request::Fresh(rules, Some(_)) = request { Some(rules) } else { None };
        let deal = move || {
            self.switch_game(|session| session.new_game(request));
            self.show_way_back();
        };
        match graded {
            Some(rules) => self.with_list_of(rules, deal),
            None => deal(),
        }
    }

    /// Goes on once a game's winnable deals are here, or have failed to come.
    fn with_list_of(&'static self, rules: RuleSet, then: impl FnOnce() + 'static) {
        if rules == RuleSet::FORTY_THIEVES {
            return then();
        }
        browser::with_relatives_deals(move || {
            if browser::relatives_deals().is_empty() {
                let warning = "The list of winnable deals could not be fetched, so a new deal is any shuffle.";
                self.session.borrow_mut().warnings.push(warning.to_owned());
            }
            then();
        });
    }

    /// Another game of the same kind.
    pub fn deal_again(&'static self) {
        let request = Request::like(self.session.borrow().game());
        self.new_game(request);
    }

    pub fn take_back(&'static self) {
        self.switch_game(|session| session.take_back().unwrap_or_default());
    }

    pub fn reopen(&'static self, id: &str) {
        self.switch_game(|session| session.reopen(id).unwrap_or_default());
    }

    fn switch_game(&'static self, switch: impl FnOnce(&mut Session)) {
        switch(&mut self.session.borrow_mut());
        self.knowledge.take();
        browser::clear_fragment();
        self.status.dialog.set(None);
        self.refresh(Motion::Deal);
        let (game, title) = (self.rules().title, self.status.title.get_clone_untracked());
        self.speak(format!("{game}. {title} is on the table."));
    }

    /// Offers the game that was in progress before this one, until a move is made here.
    fn show_way_back(&self) {
        let session = self.session.borrow();
        let untouched = session.game().summary.started.is_none();
        let left = session
            .previous()
            .filter(|left| left.summary.started.is_some() && !left.position().is_won());
        let name = |left: Game| match left.start() == session.game().start() {
            true => "where you were".to_owned(),
            false => game::full_title(left.start()),
        };
        put(self.status.way_back, left.filter(|_| untouched).map(name));
    }

    pub fn import(&self, json: &str) -> Result<usize, String> {
        let mut session = self.session.borrow_mut();
        let before = session.game().summary.id.clone();
        let games = session.import(json)?;
        if session.game().summary.id != before {
            browser::clear_fragment();
        }
        Ok(games)
    }
}
