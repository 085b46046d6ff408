//! What the player's actions do: each changes the session, and then the page catches up.

use std::cell::{Cell, RefCell};
use std::mem;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use thieves_rules::{Move, Position, Progress, ProgressSearch, RuleSet};

use super::browser::Browser;
use super::celebration;
use super::reel::{Purpose, Reel};
use super::sound::{Sound, Speaker};
use super::status::{Message, Offer, Situation, Status, put};
use super::table_view::{Motion, TableView};
use super::worker::Worker;
use crate::game::assist;
use crate::game::history::Event;
use crate::game::knowledge::Knowledge;
use crate::store::session::Session;
use crate::store::settings::Settings;
use crate::table::gesture::{Hand, Outcome, Scene};
use crate::table::place::Sight;
use crate::table::{place, speech};
use crate::words::clock;

/// Positions searched between frames for a way on, and the slices after which it gives up.
const DEAD_END_SLICE: usize = 150;
const DEAD_END_SLICES: usize = 2000;
const SPEECH_DELAY_MILLIS: u32 = 60;
/// The card lands first, and a quick player asks nothing about the positions between.
const VERDICT_DELAY_MILLIS: u32 = 220;

pub struct App {
    pub status: Status,
    pub session: RefCell<Session>,
    pub hand: RefCell<Hand>,
    pub table: RefCell<TableView>,
    pub worker: Worker,
    pub knowledge: RefCell<Knowledge>,
    /// What the table shows in place of the game.
    pub reel: RefCell<Option<Reel>>,
    pub next_frame: Cell<Option<Timeout>>,
    pub verdict_delay: Cell<Option<Timeout>>,
    speaker: Speaker,
    speech: Cell<Option<Timeout>>,
    /// Dropping it cancels the search, so no answer outlives its position.
    dead_end_search: Cell<Option<Timeout>>,
}

impl App {
    pub fn new() -> &'static App {
        Box::leak(Box::new(App {
            status: Status::default(),
            session: RefCell::new(Session::open(Rc::new(Browser::new()))),
            hand: RefCell::default(),
            table: RefCell::new(TableView::new()),
            worker: Worker::default(),
            knowledge: RefCell::default(),
            reel: RefCell::default(),
            next_frame: Cell::default(),
            verdict_delay: Cell::default(),
            speaker: Speaker::default(),
            speech: Cell::default(),
            dead_end_search: Cell::default(),
        }))
    }

    pub fn position(&self) -> Position {
        self.session.borrow().game().position().clone()
    }

    pub fn rules(&self) -> RuleSet {
        self.session.borrow().game().rules()
    }

    pub fn say(&self, text: &str) {
        self.offer(text, None);
    }

    pub fn offer(&self, text: &str, offer: Option<Offer>) {
        put(self.status.message, Message { text: text.to_owned(), is_refusal: false, offer });
    }

    /// Tells a screen reader, a moment later: the cards move first, and a new focus is read first.
    pub fn speak(&self, text: String) {
        let spoken = self.status.spoken;
        self.speech.set(Some(Timeout::new(SPEECH_DELAY_MILLIS, move || spoken.set(text))));
    }

    pub fn refuse(&self, text: &str) {
        self.status.message.set(Message { text: text.to_owned(), is_refusal: true, offer: None });
        self.sound(Sound::Refusal);
    }

    fn sound(&self, sound: Sound) {
        if self.status.settings.get_untracked().sound {
            self.speaker.play(sound);
        }
    }

    /// Lets the hand act on the table, and carries out what comes of it.
    pub fn gesture(&'static self, act: impl FnOnce(&mut Hand, Scene) -> Outcome) {
        match self.status.reel.get_untracked() {
            Some(Purpose::Show) => self.take_over(),
            Some(Purpose::Review) => return,
            None => {}
        }
        let outcome = {
            let (session, table) = (self.session.borrow(), self.table.borrow());
            let (position, settings) = (session.game().position(), session.settings());
            let hand = &mut self.hand.borrow_mut();
            let held_before = hand.held;
            let outcome = act(hand, Scene { position, layout: table.layout(), settings });
            if hand.held != held_before {
                let choices = hand.held.map(|_| speech::choices(&hand.legal_places(position)));
                self.speak(choices.unwrap_or("Put down.".to_owned()));
            }
            if hand.examined.is_none() && outcome == Outcome::Nothing {
                self.say("");
            }
            outcome
        };
        match outcome {
            Outcome::Play(moves) => return self.play(moves),
            Outcome::Say(text) => self.say(&text),
            Outcome::Refuse(text) => self.refuse(&text),
            Outcome::Nothing => {}
        }
        self.draw_table(Motion::Move, None);
    }

    fn play(&'static self, mut moves: Vec<Move>) {
        let (before, moves_before) = (self.position(), self.session.borrow().game().summary.moves);
        if self.session.borrow().settings().safe_autoplay {
            moves = assist::with_safe_autoplay(&before, moves);
        }
        let draws = moves.first() == Some(&Move::Draw);
        if !self.apply(&Event::Play(moves.clone())) {
            return;
        }
        self.watch(Some(moves_before));
        let after = self.position();
        self.speak(speech::report(&before, &moves, &after));
        if after.is_won() {
            celebration::begin();
        }
        self.sound(match after.cards_home() - before.cards_home() {
            _ if after.is_won() => Sound::Win,
            0 if draws => Sound::Turn,
            0 => Sound::Place,
            _ => Sound::Home,
        });
    }

    pub fn apply(&'static self, event: &Event) -> bool {
        let applied = self.session.borrow_mut().apply(event).is_ok();
        self.refresh(Motion::Move);
        applied
    }

    /// Soon after a change, readies the worker, and asks for the answer that is kept on screen.
    fn watch(&'static self, moves_before: Option<usize>) {
        let is_kept = self.status.settings.get_untracked().keep_verdict;
        let ask = move || match is_kept && !self.worker.has_failed() {
            true => self.keep_verdict(moves_before),
            false if moves_before.is_some() => self.worker.warm_up(),
            false => {}
        };
        self.verdict_delay.set(Some(Timeout::new(VERDICT_DELAY_MILLIS, ask)));
    }

    fn step(&'static self, event: &Event, done: &str) {
        if self.apply(event) {
            self.speak(format!("{done} Now at move {}.", self.status.moves.get_untracked()));
            self.sound(Sound::Place);
        }
    }

    pub fn undo(&'static self) {
        let newly_dealt = self.session.borrow().is_newly_dealt();
        if newly_dealt { self.take_back() } else { self.step(&Event::Undo, "Undone.") }
    }

    pub fn redo(&'static self) {
        self.step(&Event::Redo, "Redone.");
    }

    pub fn restart(&'static self) {
        let restarted = self.apply(&Event::Rewind(0));
        self.say(if restarted {
            "Back at the start. Undo takes that back."
        } else {
            "This is the start already."
        });
    }

    pub fn auto(&'static self) {
        self.close_reel();
        let moves = assist::auto(self.session.borrow().game().position());
        if moves.is_empty() { self.say("No card can go home now.") } else { self.play(moves) }
    }

    pub fn open_stock(&'static self, open: bool) {
        self.session.borrow_mut().open_stock(open);
        self.refresh(Motion::Move);
    }

    pub fn change_settings(&'static self, change: impl FnOnce(&mut Settings)) {
        self.session.borrow_mut().change_settings(change);
        self.refresh(Motion::None);
    }

    pub fn follow_other_tabs(&'static self) {
        let changed = self.session.borrow_mut().follow_other_tabs();
        if changed || self.session.borrow().settings() != self.status.settings.get_untracked() {
            self.refresh(Motion::None);
        }
    }

    pub fn tick(&self) {
        let millis = self.session.borrow_mut().read_clock();
        put(self.status.clock, clock(millis));
    }

    /// Brings the whole page up to date with the session.
    pub fn refresh(&'static self, motion: Motion) {
        let status = self.status;
        let mut warnings = mem::take(&mut self.session.borrow_mut().warnings);
        self.worker.hush();
        self.drop_reel();
        put(status.standing, None);
        self.hand.take();
        self.tick();
        self.say("");
        let session = self.session.borrow();
        let (game, settings) = (session.game(), session.settings());
        let position = game.position();
        if !session.is_saving() && !status.not_saving.get_untracked() {
            warnings.push(
                "Thieves is not saving: this browser's storage is full or blocked. You can play on, \
                 and export your games from Statistics before you close the page."
                    .to_owned(),
            );
        }
        // A warning lies over the table, so playing on dismisses it.
        if !warnings.is_empty() || motion != Motion::None {
            put(status.warning, warnings.join(" "));
        }
        put(status.not_saving, !session.is_saving());
        put(status.settings, settings);
        put(
            status.game,
            RuleSet::ALL.iter().position(|rules| rules == position.rules()).unwrap_or(0),
        );
        put(status.title, game.summary.title(game.start()));
        put(status.open_stock, game.summary.open_stock);
        put(status.moves, game.summary.moves);
        put(status.can_undo, game.history().can_undo() || session.is_newly_dealt());
        put(status.can_redo, game.history().can_redo());
        put(status.way_back, None);
        put(status.unseen, if settings.unseen_list { place::unseen(position) } else { Vec::new() });
        if position.stock().is_empty() && position.check(Move::Draw).is_ok() {
            self.say("Press the empty stock to go through the waste once more.");
        }
        let situation = match () {
            () if position.is_won() => Situation::Won,
            () if assist::can_finish(position) => Situation::CanFinish,
            () => Situation::Playing,
        };
        put(status.situation, situation);
        self.dead_end_search.take();
        if situation == Situation::Playing && position.stock().is_empty() {
            self.search_for_dead_end(ProgressSearch::new(position), DEAD_END_SLICES);
        }
        self.watch(None);
        self.lay_out_table();
        self.draw_table(motion, None);
    }

    fn search_for_dead_end(&'static self, mut search: ProgressSearch, slices: usize) {
        match search.advance(DEAD_END_SLICE) {
            Some(Progress::Impossible) => put(self.status.situation, Situation::Stuck),
            None if slices > 0 => {
                let go_on = move || self.search_for_dead_end(search, slices - 1);
                self.dead_end_search.set(Some(Timeout::new(8, go_on)));
            }
            _ => {}
        }
    }

    pub fn resize(&self) {
        if self.table.borrow_mut().measure() {
            self.lay_out_table();
            self.hand.take();
            self.draw_table(Motion::None, None);
        }
    }

    pub fn lay_out_table(&self) {
        let (session, reel) = (self.session.borrow(), self.reel.borrow());
        let position = reel.as_ref().map_or(session.game().position(), |reel| &reel.shown);
        let sight = Sight { position, open_stock: session.game().summary.open_stock };
        self.table.borrow_mut().lay_out(sight, session.settings());
    }

    pub fn draw_table(&self, motion: Motion, hinted: Option<Move>) {
        let (session, reel) = (self.session.borrow(), self.reel.borrow());
        let position = reel.as_ref().map_or(session.game().position(), |reel| &reel.shown);
        self.table.borrow_mut().draw(position, &self.hand.borrow(), hinted, motion);
    }
}
