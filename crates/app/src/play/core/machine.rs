//! The top state machine, which hands each event to the part that it concerns.

use thieves_rules::Place;
use thieves_words::say;

use super::archiving::{self, Archiving};
use super::choosing::{Choosing, Need};
use super::effect::{Effect, Focus, Motion};
use super::event::{Command, Control, Dialog, Event, Form, Offering, Study};
use super::forms;
use super::half_named::HalfNamed;
use super::keyboard::{self, Intent};
use super::school_lists::SchoolLists;
use super::stage::Stage;
use super::timer::Timer;
use crate::game::history::Change;
use crate::play::coach::{advice, background_review, hints, routing};
use crate::play::modes::controls;
use crate::play::modes::mode::Mode;
use crate::play::modes::playing::Situation;
use crate::play::view::dialog::{OpenDialog, ToDialogs};
use crate::play::view::{result, today};
use crate::store::archive::{Purpose, Report};
use crate::store::current::Choice;
use crate::store::dealing::Deal;
use crate::store::exercise::Exercise;
use crate::store::session::{Followed, Session};
use crate::table::keys::Key;

pub struct Play {
    pub(in crate::play) stage: Stage,
    choosing: Choosing,
    archiving: Archiving,
    half_named: HalfNamed,
    pub(super) school_lists: SchoolLists,
    /// To be done once the choice that is waiting has been made.
    on_arrival: Option<Command>,
    /// The problem in hand, as this tab last stored it.
    pub(super) exercise: Option<Exercise>,
    pub(in crate::play) dialogs: OpenDialog,
}

impl Play {
    /// The first events should be the page's address and the table's size.
    pub fn new(session: Session, is_touch_screen: bool) -> Play {
        Play {
            stage: Stage::new(session, is_touch_screen),
            choosing: Choosing::default(),
            archiving: Archiving::default(),
            half_named: HalfNamed::default(),
            school_lists: SchoolLists::default(),
            on_arrival: None,
            exercise: None,
            dialogs: OpenDialog::default(),
        }
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        self.route(event);
        result::settle(&mut self.stage, self.dialogs.dialog.is_some());
        today::settle(&mut self.stage);
        self.keep_exercise();
        self.half_named.keep(&mut self.stage);
        if let Some(message) = self.dialogs.news(&self.stage.cx, &mut self.school_lists) {
            self.stage.cx.out.push(Effect::Dialogs(message));
        }
        self.archiving.schedule(&mut self.stage);
        let mut effects = self.stage.cx.out.take_effects();
        if !self.stage.cx.session.settings().sound {
            effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
        }
        effects
    }

    /// Whether a game or a problem that the player has chosen is yet to come to the table.
    pub fn is_busy(&self) -> bool {
        self.choosing.is_waiting() || self.school_lists.holds_request()
    }

    fn route(&mut self, event: Event) {
        let stage = &mut self.stage;
        match event {
            Event::Address(fragment) => {
                let is_load = fragment.is_empty() && stage.fitted.is_none();
                let left = stage.cx.session.exercise().filter(|_| is_load);
                self.choose(Choice::Link(fragment));
                match left {
                    Some(exercise) => self.resume(exercise),
                    None if is_load => today::arrive(&mut self.stage),
                    None => {}
                }
                if self.stage.fitted.is_none() && self.stage.mode.playback().is_none() {
                    HalfNamed::resume(&mut self.stage);
                }
            }
            Event::LanguageChanged => {
                stage.cx.out.push(Effect::Speak(String::new()));
                stage.cx.out.say("");
                stage.cx.out.warning.clear();
                stage.today.iter_mut().for_each(|card| *card = today::Today::of(&stage.cx.session));
                stage.apply_settings();
                self.dialogs.update();
            }
            Event::Resized(size) => stage.resize(size),
            Event::Shown => archiving::fetch_index_if_stale(stage),
            Event::Visible(visible) => {
                stage.cx.session.set_visible(visible);
                if !visible {
                    self.archiving.file_now(stage);
                }
                today::note_visit(stage, visible);
            }
            Event::StorageChanged => {
                archiving::fetch_index_if_stale(stage);
                let followed = stage.cx.session.follow_storage();
                self.show(followed);
            }
            Event::Tick => stage.cx.session.run_clock(),
            Event::Timer(Timer::DeadEnd) => stage.playing.search_for_dead_end(&mut stage.cx.out),
            Event::Timer(Timer::Idle) => routing::pause_in_play(stage),
            Event::Timer(Timer::NextMove) => stage.next_move_is_due(),
            Event::Timer(Timer::Silence) => routing::worker_is_silent(stage),
            Event::Timer(Timer::Filing) => self.archiving.file_now(stage),
            Event::Timer(Timer::Index) if stage.cx.session.is_index_due() => {
                stage.cx.session.stop_waiting_for_index();
                self.need_met(Need::Index);
            }
            Event::Timer(Timer::Index) => {}
            Event::Timer(Timer::Backlog) => self.review_stored_games(),
            Event::Gesture(gesture) => stage.gesture(gesture),
            Event::Key { key, focused, time } => self.key(key, focused, time),
            Event::Command(command) => self.command(command),
            Event::Form(form) => self.form(form),
            Event::DealsFetched(lists) => {
                let is_made = self.choosing.deals_fetched(stage, lists);
                self.after_choice(is_made);
            }
            Event::SchoolFetched(text) => {
                self.dialogs.update();
                self.school_lists
                    .fetched(text)
                    .into_iter()
                    .for_each(|study| self.set_problem(&study));
            }
            Event::Archive(report) => self.archive_reported(report),
            Event::KeepingRefused => archiving::keeping_refused(stage),
            Event::DialogsFailed => {
                if self.dialogs.dialog.take().is_some() || stage.mode.playback().is_some() {
                    stage.undock();
                    stage.cx.out.warning = say!(no_dialogs).to_owned();
                }
            }
            Event::Answered { id, packed } => {
                let chance = stage.cx.chance;
                routing::answered(stage, id, &packed);
                if stage.cx.chance != chance
                    || matches!(self.dialogs.dialog, Some(Dialog::Daily | Dialog::Share))
                {
                    self.dialogs.update();
                }
                self.hasten_reviews();
            }
            Event::WorkerAlive => stage.cx.questions.await_sign_of_life(&mut stage.cx.out),
            Event::WorkerFailed(cause) => {
                routing::worker_failed(stage, &cause);
                self.dialogs.update();
            }
        }
    }

    /// Shows what another tab or the archive has changed.
    fn show(&mut self, followed: Followed) {
        match followed {
            Followed { game: true, .. } => self.stage.refresh(Motion::None),
            Followed { settings: true, .. } => self.stage.apply_settings(),
            Followed { .. } => return,
        }
        self.dialogs.update();
    }

    fn archive_reported(&mut self, report: Report) {
        let session = &mut self.stage.cx.session;
        let (followed, purpose) = match report {
            Report::Filed(read_back) => (session.filed(read_back), None),
            Report::Read(Purpose::Review, found) => {
                background_review::fetched(&mut self.stage.cx, found.ok());
                return self.hasten_reviews();
            }
            Report::Read(purpose, found) => (session.take_in(&purpose, found), Some(purpose)),
        };
        self.show(followed);
        match purpose {
            None | Some(Purpose::Opening { .. } | Purpose::Review) => {}
            Some(Purpose::Choice(number)) => self.need_met(Need::Games(number)),
            Some(Purpose::Index { .. }) => {
                self.need_met(Need::Index);
                self.stage.cx.background.forget_backlog();
                self.stage.cx.out.start_timer(Timer::Backlog, background_review::IDLE_MILLIS);
                self.hasten_reviews();
            }
            Some(Purpose::Import) => self.archiving.end_import(&mut self.stage),
        }
        self.stage.show_warnings();
    }

    fn need_met(&mut self, met: Need) {
        if let Some(news) = self.archiving.import_news.take() {
            self.dialogs.note = news;
        }
        let is_made = self.choosing.arrived(&mut self.stage, met);
        self.after_choice(is_made);
    }

    fn command(&mut self, command: Command) {
        if command.closes_dialog() {
            self.open_dialog(None);
        }
        self.dialogs.update();
        let stage = &mut self.stage;
        if controls::command_trial(stage, command) {
            return;
        }
        match command {
            Command::Undo if !stage.cx.session.current().is_newly_dealt() => {
                stage.step(Change::Undo)
            }
            Command::Undo | Command::TakeBack => self.choose(Choice::Previous),
            Command::Redo => stage.step(Change::Redo),
            Command::Restart => stage.restart(),
            Command::Auto => stage.auto(),
            Command::Finish => stage.finish(),
            Command::DealAgain if stage.cx.session.current().waiting_title().is_none() => {
                self.choose(Choice::NewDeal(Deal::like(self.stage.cx.game())))
            }
            Command::DealAgain => self.choose(Choice::Kind(self.stage.cx.game().rules())),
            Command::EndGame => {
                stage.playing.situation = Situation::Ended;
                stage.cx.out.say("");
            }
            Command::ReturnToLine(nth) => _ = stage.apply(&Change::Return(nth)),
            Command::Hint => hints::ask(stage),
            Command::Verdict => routing::consult(stage, advice::verdict),
            Command::Rescue => routing::consult(stage, advice::rescue),
            Command::ShowMe => routing::consult(stage, advice::show),
            Command::Review => routing::review(stage),
            Command::WhyNot => routing::why_not(stage),
            Command::WholePlan => {
                routing::why_not(stage);
                controls::control(stage, Control::ShowAnswer);
            }
            Command::Control(control) => controls::control(stage, control),
            Command::OpenStock(open) => {
                stage.cx.session.set_open_stock(open);
                stage.refresh(Motion::Move);
            }
            Command::Set(switch, is_on) => stage.set(switch, is_on),
            Command::SetTheme(theme) => {
                stage.cx.session.change_settings(|settings| settings.theme = theme);
                stage.apply_settings();
            }
            Command::SetBack(back) => {
                stage.cx.session.change_settings(|settings| settings.back = back)
            }
            Command::Today(offering) => self.take_up(offering),
            Command::Dialog(dialog) => self.open_dialog(dialog),
            Command::DismissWarning => stage.cx.out.warning.clear(),
        }
    }

    fn take_up(&mut self, offering: Offering) {
        let (session, rules) = (&self.stage.cx.session, self.stage.cx.game().rules());
        match offering {
            Offering::Deal => self.choose(Choice::Daily(rules, session.today())),
            Offering::Drill => self.form(Form::Study(Study::of_the_day(rules))),
            Offering::Game => match today::game_in_progress(session) {
                Some(game) => self.choose(Choice::Past(game.id.clone())),
                None => self.command(Command::DealAgain),
            },
            Offering::LastGame => self.stage.today = None,
        }
    }

    fn key(&mut self, key: Key, focused: Option<Place>, time: f64) {
        let stage = &mut self.stage;
        if key == Key::PutDown && stage.today.take().is_some() {
            return;
        }
        // The other keys name a card.
        if matches!(stage.mode, Mode::Naming(_)) && !matches!(key, Key::PutDown | Key::Undo) {
            return;
        }
        if let Some(control) =
            keyboard::control(key, &stage.mode, stage.playing.hand.held.is_some())
        {
            return self.command(Command::Control(control));
        }
        match keyboard::intent(key, stage.sight(), focused, stage.playing.hand.examined, time) {
            Some(Intent::Command(command)) => self.command(command),
            Some(Intent::Gesture(gesture)) => stage.gesture(gesture),
            Some(Intent::Focus(place)) => stage.cx.out.push(Effect::Focus(Focus::Place(place))),
            Some(Intent::GestureAt(gesture, place)) => {
                stage.gesture(gesture);
                if !stage.sight().position.is_won() {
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
            return self.dialogs.update();
        }
        self.open_dialog(None);
        self.on_arrival.take().into_iter().for_each(|command| self.command(command));
    }

    fn form(&mut self, form: Form) {
        let rules = self.stage.cx.game().rules();
        let given = |replay| Choice::NewDeal(Deal::Given(replay));
        let (choice, solve) = match form {
            Form::Command(command) => return self.command(command),
            Form::Export => {
                let holdings = Box::new(self.stage.cx.session.holdings());
                return self.stage.cx.out.push(Effect::Dialogs(ToDialogs::Export(holdings)));
            }
            Form::Imported(imported) => {
                return self.archiving.begin_import(&mut self.stage, imported);
            }
            Form::Study(study) => {
                let ready = self.school_lists.hold(&mut self.stage.cx, study);
                return ready.into_iter().for_each(|study| self.set_problem(&study));
            }
            Form::List { kind, at_least } => {
                self.dialogs.listing = kind.parse().ok().map(|kind| (kind, at_least));
                return self.hasten_reviews();
            }
            Form::Reset { kind, is_reset } => {
                self.stage.cx.session.set_reset(kind.parse().unwrap_or(rules), is_reset);
                self.stage.cx.background.forget_backlog();
                return self.dialogs.update();
            }
            Form::Deal(kind, grade) => {
                (Ok(Choice::NewDeal(Deal::Fresh(kind.parse().unwrap_or(rules), grade))), false)
            }
            Form::Daily(day) => (Ok(Choice::Daily(rules, day)), false),
            Form::Kind(name) => (Ok(Choice::Kind(name.parse().unwrap_or(rules))), false),
            Form::Past(id) => (Ok(Choice::Past(id)), false),
            Form::DealNumber(kind, text) => {
                (forms::deal_number(&text, kind.parse().unwrap_or(rules)).map(given), false)
            }
            Form::OwnCards { text, solve } => {
                (forms::own_cards(&text, rules).map(Choice::Typed), solve)
            }
        };
        match choice {
            Ok(choice) => self.choose_and_then(choice, solve.then_some(Command::Verdict)),
            Err(fault) => {
                self.dialogs.note = fault;
                self.dialogs.update();
            }
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Option<Dialog>) {
        // Dialogs list the stored games, and an import must find this one in the archive.
        if dialog.is_some() {
            self.stage.cx.session.save();
            self.archiving.file_now(&mut self.stage);
        }
        match dialog {
            // Nothing tells a tab that the browser has deleted the database.
            Some(Dialog::Statistics | Dialog::Daily | Dialog::School) => {
                archiving::fetch_index(&mut self.stage)
            }
            Some(_) => archiving::fetch_index_if_stale(&mut self.stage),
            None => {}
        }
        if dialog == Some(Dialog::Coach) && self.stage.mode.playback().is_none() {
            self.stage.cx.ask_for_chance();
        }
        if dialog == Some(Dialog::School) {
            self.school_lists.fetch(&mut self.stage.cx);
        }
        // A dialog that has closed says so again, late.
        if dialog != self.dialogs.dialog {
            self.school_lists.drop_request();
        }
        self.dialogs.open(dialog);
    }
}
