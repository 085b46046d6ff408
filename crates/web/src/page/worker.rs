//! The line to the worker. It has one hint and one search in hand at most.
//!
//! Each question has a number, and an answer is passed on only while its question still stands.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use thieves_coach::{Answer, Question};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

use super::browser;

const HINTS: usize = 0;
const SEARCHES: usize = 1;
/// A worker that the system has stopped says nothing at all. A live one reports far more often.
const SILENCE_MILLIS: u32 = 15_000;

/// An answer, or the clause that says why the worker stopped.
type Reply = Result<Answer, String>;

struct Pending {
    id: u32,
    deliver: Box<dyn FnOnce(Reply)>,
}

#[derive(Default)]
pub struct Worker {
    running: RefCell<Option<web_sys::Worker>>,
    pending: [RefCell<Option<Pending>>; 2],
    last_id: Cell<u32>,
    watchdog: Cell<Option<Timeout>>,
    has_failed: Cell<bool>,
    is_warmed_up: Cell<bool>,
}

impl Worker {
    /// Whether it failed the last question that it was asked.
    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    /// Gets it going ahead of the first question.
    pub fn warm_up(&'static self) {
        if !self.is_warmed_up.replace(true) {
            self.start().ok();
        }
    }

    fn start(&'static self) -> Result<web_sys::Worker, JsValue> {
        if let Some(worker) = &*self.running.borrow() {
            return Ok(worker.clone());
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&browser::meta("worker"), &options)?;
        browser::on(&worker, "message", |event: &MessageEvent| {
            self.receive(&event.data().unchecked_into())
        });
        browser::on(&worker, "error", |event: &Event| {
            event.prevent_default();
            let cause =
                Reflect::get(event, &"message".into()).ok().and_then(|text| text.as_string());
            self.fail(cause.unwrap_or("it could not be loaded".to_owned()));
        });
        self.running.replace(Some(worker.clone()));
        Ok(worker)
    }

    /// Takes the place of any question of its kind.
    pub fn ask(&'static self, question: &Question, deliver: impl FnOnce(Reply) + 'static) {
        let lane = if matches!(question, Question::Hint(_)) { HINTS } else { SEARCHES };
        self.has_failed.set(false);
        self.last_id.update(|id| id + 1);
        let id = self.last_id.get();
        self.pending[lane].replace(Some(Pending { id, deliver: Box::new(deliver) }));
        self.watch();
        let message = Array::of3(&lane.into(), &id.into(), &question.to_string().into());
        if self.start().and_then(|worker| worker.post_message(&message)).is_err() {
            // Later, as every other reply is.
            Timeout::new(0, || self.fail("this browser would not start it".to_owned())).forget();
        }
    }

    /// Withdraws every question.
    pub fn hush(&self) {
        self.watchdog.take();
        for (lane, pending) in self.pending.iter().enumerate() {
            if let (Some(_), Some(worker)) = (pending.take(), &*self.running.borrow()) {
                worker.post_message(&Array::of1(&lane.into())).ok();
            }
        }
    }

    fn watch(&'static self) {
        let is_waiting = self.pending.iter().any(|lane| lane.borrow().is_some());
        // A hidden page may be frozen together with its worker.
        let check = || {
            if browser::document().hidden() {
                self.watch()
            } else {
                self.fail("it no longer answers".to_owned())
            }
        };
        self.watchdog.set(is_waiting.then(|| Timeout::new(SILENCE_MILLIS, check)));
    }

    /// `[id, answer]`, or `[]` as a sign of life.
    fn receive(&'static self, message: &Array) {
        let (id, text) = (message.get(0).as_f64(), message.get(1).as_string().unwrap_or_default());
        for lane in &self.pending {
            let answered = lane.borrow_mut().take_if(|pending| Some(pending.id.into()) == id);
            if let Some(pending) = answered {
                (pending.deliver)(Answer::read(&text).ok_or("its answer made no sense".to_owned()));
            }
        }
        self.watch();
    }

    /// The next question starts a new worker.
    fn fail(&self, cause: String) {
        self.watchdog.take();
        self.running.take().inspect(web_sys::Worker::terminate);
        for pending in self.pending.each_ref().map(RefCell::take).into_iter().flatten() {
            self.has_failed.set(true);
            (pending.deliver)(Err(cause.clone()));
        }
    }
}
