//! The top state machine, which hands each event to the part that it concerns.

use thieves_rules::Place;

use super::archiving::{self, Archiving};
use super::choosing::{Choosing, Need};
use super::context::Context;
use super::dialog::{DialogState, ToDialogs};
use super::effect::{Effect, Focus, Motion};
use super::event::{Command, Control, Dialog, Event, Form};
use super::keyboard::{self, Intent};
use super::playing::Situation;
use super::stage::Stage;
use super::timer::Timer;
use super::{coaching, consulting, forms, result};
use crate::game::history::Change;
use crate::store::archive::{Purpose, Report};
use crate::store::current::Choice;
use crate::store::dealing::Request;
use crate::store::session::Session;
use crate::table::keys::Key;

const NO_DIALOGS: &str = "That part of Thieves could not be fetched. You can play on, and try again when you are online.";

pub struct Play {
    pub(super) stage: Stage,
    choosing: Choosing,
    archiving: Archiving,
    /// To be done once the choice that is waiting has been made.
    on_arrival: Option<Command>,
    pub(super) dialog: Option<Dialog>,
    /// The open dialog's answer to what was last submitted in it.
    note: String,
    /// The day on which the dialogs were last told how things stand, unless that has changed since.
    dialogs_told_on: Option<i32>,
}

impl Play {
    /// The first events should be the page's address and the table's size.
    pub fn new(session: Session, is_touch_screen: bool) -> Play {
        Play {
            dialogs_told_on: Some(session.today()),
            stage: Stage::new(session, is_touch_screen),
            choosing: Choosing::default(),
            archiving: Archiving::default(),
            on_arrival: None,
            dialog: None,
            note: String::new(),
        }
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        self.route(event);
        result::settle(&mut self.stage);
        self.tell_dialogs();
        self.archiving.schedule(&mut self.stage);
        let mut effects = self.stage.cx.out.take_effects();
        if !self.stage.cx.session.settings().sound {
            effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
        }
        effects
    }

    fn route(&mut self, event: Event) {
        let stage = &mut self.stage;
        match event {
            Event::Address(fragment) => self.choose(Choice::Link(fragment)),
            Event::Resized(size) => stage.resize(size),
            Event::Shown => archiving::fetch_ledger(stage),
            Event::Visible(visible) => {
                stage.cx.session.set_visible(visible);
                if !visible {
                    self.archiving.file_now(stage);
                }
            }
            Event::StorageChanged => {
                archiving::fetch_ledger(stage);
                self.follow_other_tabs();
            }
            Event::Tick => stage.cx.session.run_clock(),
            Event::Timer(Timer::DeadEnd) => stage.playing.search_for_dead_end(&mut stage.cx.out),
            Event::Timer(Timer::Idle) => consulting::pause_in_play(stage),
            Event::Timer(Timer::NextMove) => stage.next_move_is_due(),
            Event::Timer(Timer::Silence) => consulting::worker_is_silent(stage),
            Event::Timer(Timer::Filing) => self.archiving.file_now(stage),
            Event::Gesture(gesture) => stage.gesture(gesture),
            Event::Key { key, focused, time } => self.key(key, focused, time),
            Event::Command(command) => self.command(command),
            Event::Form(form) => self.form(form),
            Event::DealsFetched(lists) => {
                let is_made = self.choosing.deals_fetched(stage, lists);
                self.after_choice(is_made);
            }
            Event::Archive(report) => self.archive_reported(report),
            Event::KeepingRefused => archiving::keeping_refused(stage),
            Event::DialogsFailed => {
                if self.dialog.take().is_some() || stage.mode.playback().is_some() {
                    stage.control(Control::Close);
                    stage.cx.out.warning = NO_DIALOGS.to_owned();
                }
            }
            Event::Answered { id, text } => consulting::answered(stage, id, &text),
            Event::WorkerAlive => stage.cx.questions.await_sign_of_life(&mut stage.cx.out),
            Event::WorkerFailed(cause) => consulting::worker_failed(stage, &cause),
        }
    }

    fn follow_other_tabs(&mut self) {
        if self.stage.cx.session.follow_other_tabs() {
            self.stage.refresh(Motion::None);
            self.update_dialog();
        }
    }

    fn archive_reported(&mut self, report: Report) {
        let stage = &mut self.stage;
        match report {
            Report::Filed(read_back) => stage.cx.session.filed(read_back),
            Report::Read(purpose, found) => {
                stage.cx.session.take_in(&purpose, found);
                let met = match purpose {
                    Purpose::Opening { .. } => return self.follow_other_tabs(),
                    Purpose::Choice(number) => Need::Games(number),
                    Purpose::Ledger => Need::Ledger,
                    Purpose::Import => {
                        self.note = self.archiving.end_import(stage).unwrap_or_default();
                        Need::Ledger
                    }
                };
                let is_made = self.choosing.arrived(stage, met);
                self.after_choice(is_made);
            }
        }
        self.stage.show_warnings();
    }

    fn command(&mut self, command: Command) {
        if command.closes_dialog() {
            self.open_dialog(None);
        }
        self.update_dialog();
        let stage = &mut self.stage;
        match command {
            Command::Undo if !stage.cx.session.current().is_newly_dealt() => {
                stage.step(Change::Undo, "Undone")
            }
            Command::Undo | Command::TakeBack => self.choose(Choice::Previous),
            Command::Redo => stage.step(Change::Redo, "Redone"),
            Command::Restart => stage.restart(),
            Command::Auto => stage.auto(),
            Command::Finish => stage.finish(),
            Command::DealAgain => {
                self.choose(Choice::New(Request::like(self.stage.cx.game())));
                // Its button has gone, and the focus would fall off the table with it.
                self.stage.cx.out.push(Effect::Focus(Focus::Place(Place::Stock)));
            }
            Command::ReturnToLine(nth) => _ = stage.apply(&Change::Return(nth)),
            Command::Hint => consulting::hint(stage),
            Command::Verdict => consulting::consult(stage, coaching::verdict),
            Command::Rescue => consulting::consult(stage, coaching::rescue),
            Command::ShowMe => consulting::consult(stage, coaching::show),
            Command::Review => consulting::review(stage),
            Command::Control(control) => stage.control(control),
            Command::OpenStock(open) => {
                stage.cx.session.set_open_stock(open);
                stage.refresh(Motion::Move);
            }
            Command::Set(switch, is_on) => stage.set(switch, is_on),
            Command::SetTheme(theme) => {
                stage.cx.session.change_settings(|settings| settings.theme = theme);
                stage.refresh(Motion::None);
            }
            Command::Dialog(dialog) => self.open_dialog(dialog),
            Command::DismissResult => stage.playing.standing_among_own = None,
            Command::DismissWarning => stage.cx.out.warning.clear(),
        }
    }

    fn key(&mut self, key: Key, focused: Option<Place>, time: f64) {
        let stage = &mut self.stage;
        if let Some(control) = stage.mode.playback().and(keyboard::control(key)) {
            return stage.control(control);
        }
        match keyboard::intent(key, stage.sight(), focused, stage.playing.hand.examined, time) {
            Some(Intent::Command(command)) => self.command(command),
            Some(Intent::Gesture(gesture)) => stage.gesture(gesture),
            Some(Intent::Focus(place)) => stage.cx.out.push(Effect::Focus(Focus::Place(place))),
            Some(Intent::GestureAt(gesture, place)) => {
                stage.gesture(gesture);
                if stage.playing.situation != Situation::Won {
                    stage.cx.out.push(Effect::Focus(Focus::Place(place)));
                }
            }
            None => {}
        }
    }

    fn choose(&mut self, choice: Choice) {
        self.choose_and_then(choice, None);
    }

    fn choose_and_then(&mut self, choice: Choice, on_arrival: Option<Command>) {
        self.on_arrival = on_arrival;
        let is_made = self.choosing.choose(&mut self.stage, choice);
        self.after_choice(is_made);
    }

    fn after_choice(&mut self, is_made: bool) {
        if !is_made {
            return self.update_dialog();
        }
        self.open_dialog(None);
        self.on_arrival.take().into_iter().for_each(|command| self.command(command));
    }

    fn form(&mut self, form: Form) {
        let rules = self.stage.cx.game().rules();
        let given = |replay| Choice::New(Request::Given(replay));
        let (choice, solve) = match form {
            Form::Command(command) => return self.command(command),
            Form::Export => {
                let holdings = self.stage.cx.session.holdings();
                return self.stage.cx.out.push(Effect::Dialogs(ToDialogs::Export(holdings)));
            }
            Form::Imported(imported) => {
                return self.archiving.begin_import(&mut self.stage, imported);
            }
            Form::Deal(grade) => (Ok(Choice::New(Request::Fresh(rules, grade))), false),
            Form::Daily(day) => (Ok(Choice::New(Request::Daily(day))), false),
            Form::Kind(name) => (Ok(Choice::Kind(name.parse().unwrap_or(rules))), false),
            Form::Past(id) => (Ok(Choice::Past(id)), false),
            Form::DealNumber(text) => (forms::deal_number(&text, rules).map(given), false),
            Form::OwnCards { text, solve } => (forms::own_cards(&text, rules).map(given), solve),
        };
        match choice {
            Ok(choice) => self.choose_and_then(choice, solve.then_some(Command::Verdict)),
            Err(fault) => {
                self.note = fault;
                self.update_dialog();
            }
        }
    }

    fn open_dialog(&mut self, dialog: Option<Dialog>) {
        // Dialogs list the stored games, and an import must find this one in the archive.
        if dialog.is_some() {
            self.stage.cx.session.save();
            self.archiving.file_now(&mut self.stage);
            archiving::fetch_ledger(&mut self.stage);
        }
        self.update_dialog();
        self.dialog = dialog;
        self.update_dialog();
        self.note.clear();
    }

    fn update_dialog(&mut self) {
        self.dialogs_told_on.take_if(|_| self.dialog.is_some());
    }

    /// A dialog that is left open overnight hears of the new day.
    fn tell_dialogs(&mut self) {
        if self.dialog.is_none() && self.dialogs_told_on.is_some() {
            return;
        }
        let Context { session, out, .. } = &mut self.stage.cx;
        if self.dialogs_told_on.replace(session.today()) == Some(session.today()) {
            return;
        }
        let message = match self.dialog {
            Some(dialog) => {
                DialogState::of(dialog, &self.note, session).map(Box::new).map(ToDialogs::Show)
            }
            None => Some(ToDialogs::Close),
        };
        message.into_iter().for_each(|message| out.push(Effect::Dialogs(message)));
    }
}
