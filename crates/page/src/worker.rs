//! The web worker that runs the coach. `site/worker.js` is the other end.

use std::cell::RefCell;

use js_sys::{Array, Reflect, Uint8Array};
use thieves_coach::Question;
use thieves_words::say;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::browser;
use thieves_app::play::{Event, Lane};

#[derive(Default)]
pub struct Worker(RefCell<Option<web_sys::Worker>>);

impl Worker {
    fn start(&self, report: impl Fn(Event) + Copy + 'static) -> Result<web_sys::Worker, JsValue> {
        if let Some(running) = &*self.0.borrow() {
            return Ok(running.clone());
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&browser::meta("worker"), &options)?;
        browser::on(&worker, "message", move |event: &MessageEvent| {
            // `[id, answer]`, or `[]` as a sign of life.
            let message: Array = event.data().unchecked_into();
            report(match (message.get(0).as_f64(), message.get(1).dyn_into::<Uint8Array>()) {
                (Some(id), Ok(packed)) => {
                    Event::Answered { id: id as u32, packed: packed.to_vec() }
                }
                _ => Event::WorkerAlive,
            });
        });
        browser::on(&worker, "error", move |event: &web_sys::Event| {
            event.prevent_default();
            let cause =
                Reflect::get(event, &"message".into()).ok().and_then(|text| text.as_string());
            report(Event::WorkerFailed(match cause {
                Some(cause) if cause.contains("unreachable") => say!(worker_crashed).to_owned(),
                // A browser puts "Uncaught Error: " or the like before it.
                Some(cause) => {
                    say!(
                        worker_fault,
                        cause = cause.split_once("Error: ").map_or(&*cause, |(_, rest)| rest)
                    )
                }
                None => say!(worker_fault, cause = "unfetched"),
            }));
        });
        self.0.replace(Some(worker.clone()));
        Ok(worker)
    }

    pub fn ask(
        &self,
        lane: Lane,
        id: u32,
        question: &Question,
        report: impl Fn(Event) + Copy + 'static,
    ) {
        let json = serde_json::to_string(question).expect("plain data");
        let message = Array::of3(&(lane as u8).into(), &id.into(), &json.into());
        if self.start(report).and_then(|worker| worker.post_message(&message)).is_err() {
            let cause = say!(worker_not_started).to_owned();
            spawn_local(async move { report(Event::WorkerFailed(cause)) });
        }
    }

    pub fn withdraw(&self, lane: Lane) {
        if let Some(worker) = &*self.0.borrow() {
            worker.post_message(&Array::of1(&(lane as u8).into())).ok();
        }
    }

    pub fn stop(&self) {
        self.0.take().inspect(web_sys::Worker::terminate);
    }
}
