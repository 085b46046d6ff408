//! The top state machine, which hands each event to the part that it concerns.

use std::rc::Rc;

use thieves_rules::Place;

use super::choosing::Choosing;
use super::effect::{Effect, Focus, Motion, Timer};
use super::event::{Command, Dialog, Event, Form};
use super::keyboard::{self, Intent};
use super::playing::Situation;
use super::stage::Stage;
use super::{coaching, consulting, forms, result};
use crate::game::history::Change;
use crate::store::Device;
use crate::store::current::Choice;
use crate::store::dealing::Request;
use crate::store::session::Session;
use crate::table::keys::Key;

pub struct Play {
    pub(super) stage: Stage,
    choosing: Choosing,
    pub(super) dialog: Option<Dialog>,
    /// The open dialog's answer to what was last submitted in it.
    pub(super) note: String,
}

impl Play {
    /// Resumes the stored game. The first events should be the page's address and the table's size.
    pub fn new(device: Rc<dyn Device>, is_touch_screen: bool) -> Play {
        let stage = Stage::new(Session::open(device), is_touch_screen);
        Play { stage, choosing: Choosing::default(), dialog: None, note: String::new() }
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let stage = &mut self.stage;
        match event {
            Event::Address(fragment) => {
                self.choosing.open_address(stage, fragment);
                self.open_dialog(None);
            }
            Event::Resized(size) => stage.resize(size),
            Event::Visible(visible) => stage.cx.session.set_visible(visible),
            Event::StorageChanged => {
                if stage.cx.session.follow_other_tabs() {
                    stage.refresh(Motion::None);
                }
            }
            Event::Tick => stage.cx.session.run_clock(),
            Event::Timer(Timer::DeadEnd) => stage.playing.search_for_dead_end(&mut stage.cx.out),
            Event::Timer(Timer::Idle) => consulting::pause_in_play(stage),
            Event::Timer(Timer::NextMove) => stage.next_move_is_due(),
            Event::Timer(Timer::Silence) => consulting::worker_is_silent(stage),
            Event::Gesture(gesture) => stage.gesture(gesture),
            Event::Key { key, focused, time } => self.key(key, focused, time),
            Event::Command(command) => self.command(command),
            Event::Choose(choice) => self.choose(choice),
            Event::Form(form) => self.form(form),
            Event::DealsFetched(lists) => {
                if self.choosing.deals_fetched(stage, lists) {
                    self.open_dialog(None);
                }
            }
            Event::Answered { id, text } => consulting::answered(stage, id, &text),
            Event::WorkerAlive => stage.cx.questions.await_sign_of_life(&mut stage.cx.out),
            Event::WorkerFailed(cause) => consulting::worker_failed(stage, &cause),
        }
        result::settle(&mut self.stage);
        let mut effects = self.stage.cx.out.take_effects();
        if !self.stage.cx.session.settings().sound {
            effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
        }
        effects
    }

    fn command(&mut self, command: Command) {
        if command.closes_dialog() {
            self.open_dialog(None);
        }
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
        if self.choosing.choose(&mut self.stage, choice) {
            self.open_dialog(None);
        }
    }

    fn form(&mut self, form: Form) {
        let rules = self.stage.cx.game().rules();
        let (typed, solve) = match form {
            Form::DealNumber(text) => (forms::deal_number(&text, rules), false),
            Form::OwnCards { text, solve } => (forms::own_cards(&text, rules), solve),
            Form::Export => return self.note = forms::export(&mut self.stage),
            Form::ExportRefused => return self.note = forms::EXPORT_REFUSED.to_owned(),
            Form::Import { name, text } => {
                return self.note = forms::import(&mut self.stage, &name, text);
            }
        };
        match typed {
            Ok(replay) => self.choose(Choice::New(Request::Given(replay))),
            Err(fault) => return self.note = fault,
        }
        if solve {
            self.command(Command::Verdict);
        }
    }

    fn open_dialog(&mut self, dialog: Option<Dialog>) {
        // Dialogs list the stored games, and this one's clock may be ahead of its save.
        if dialog.is_some() {
            self.stage.cx.session.save();
        }
        self.dialog = dialog;
        self.note.clear();
    }
}
