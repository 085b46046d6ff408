//! Runs the effects that the state machines ask for.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::database::IndexedDb;
use super::dialog_link::DialogLink;
use super::sound::Speaker;
use super::table_view::TableView;
use super::worker::Worker;
use super::{browser, celebration};
use thieves_app::play::{Effect, Event, Focus, Play, Timer};

/// The cards move first, and a screen reader reads a new focus first.
const SPEECH_DELAY_MILLIS: u32 = 60;

pub struct Effects {
    pub table: RefCell<TableView>,
    pub dialogs: Rc<DialogLink>,
    database: IndexedDb,
    worker: Worker,
    speaker: Speaker,
    /// Dropping a timeout cancels it.
    timers: [Cell<Option<Timeout>>; Timer::ALL.len()],
    speech: Cell<Option<Timeout>>,
}

impl Effects {
    pub fn new(dialogs: Rc<DialogLink>, database: IndexedDb) -> Effects {
        let (worker, speaker, timers, speech) = Default::default();
        Effects {
            table: RefCell::new(TableView::new()),
            dialogs,
            database,
            worker,
            speaker,
            timers,
            speech,
        }
    }

    /// Whatever comes of it goes to `report`, and never before this returns.
    pub fn run(&self, effect: Effect, play: &Play, report: impl Fn(Event) + Copy + 'static) {
        match effect {
            Effect::Draw { motion, is_laid_out_anew } => {
                let Some((sight, fitted, marks)) = play.table() else { return };
                let mut table = self.table.borrow_mut();
                if is_laid_out_anew {
                    table.lay_out(sight, &fitted.layout);
                }
                table.draw(sight.position, fitted, &marks, motion);
            }
            Effect::Speak(text) => {
                let speak = move || browser::element("p.spoken").set_text_content(Some(&text));
                self.speech.set(Some(Timeout::new(SPEECH_DELAY_MILLIS, speak)));
            }
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Celebrate => celebration::begin(),
            Effect::Focus(Focus::Place(place)) => self.table.borrow().focus(place),
            // After a closing dialog has handed the focus back.
            Effect::Focus(Focus::Dock) => {
                let focus = || _ = browser::find(".dock .first").map(|first| first.focus());
                Timeout::new(0, focus).forget();
            }
            Effect::ClearLink => browser::clear_fragment(),
            Effect::Dialogs(message) => self.dialogs.send(message, report),
            Effect::Archive(request) => {
                let database = self.database.clone();
                spawn_local(async move { report(Event::Archive(request.run(&database).await)) });
            }
            Effect::AskToKeep => spawn_local(async move {
                if !browser::ask_to_keep_storage().await {
                    report(Event::KeepingRefused);
                }
            }),
            Effect::FetchDeals => fetch_deals(report),
            Effect::FetchSchool => spawn_local(async move {
                report(Event::SchoolFetched(browser::fetch_text(&browser::meta("school")).await))
            }),
            Effect::StartTimer(timer, millis) => {
                let ring = move || report(Event::Timer(timer));
                self.timers[timer as usize].set(Some(Timeout::new(millis, ring)));
            }
            Effect::Ask { lane, id, question } => self.worker.ask(lane, id, &question, report),
            Effect::Withdraw(lane) => self.worker.withdraw(lane),
            Effect::StopWorker => self.worker.stop(),
        }
    }
}

pub fn fetch_deals(report: impl Fn(Event) + 'static) {
    spawn_local(async move {
        report(Event::DealsFetched(browser::fetch_text(&browser::meta("relatives")).await))
    });
}
