//! The part that needs a browser. It draws the state, reports events and runs effects.
#![cfg(target_arch = "wasm32")]

mod app;
mod bars;
mod browser;
mod buttons;
mod calendar;
mod card_view;
mod celebration;
mod database;
mod dialog_link;
pub mod dialogs;
mod effects;
mod fit_text;
mod input;
pub mod language;
mod panels;
mod panic;
mod pictures;
mod sound;
mod table_view;
mod unseen;
mod worker;

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use app::App;
use browser::Browser;
use database::IndexedDb;
use dialog_link::DialogLink;
use effects::Effects;
use thieves_app::game::{link, typed};
use thieves_app::play::{Event, Play, ToDialogs};
use thieves_app::store::archive::{Found, Report};
use thieves_app::store::session::Session;
use thieves_words::say;

/// The table can be played without the rest, so it is drawn and ready before that is asked for.
const REST_DELAY_MILLIS: u32 = 80;
/// Another tab's import holds the archive for longer than a player should wait.
const LONGEST_WAIT_MILLIS: u32 = 1500;

/// Whether the address has a position that only the dialogs' module can read. Ask before [`start`].
pub fn needs_grammar() -> bool {
    link::read(&browser::fragment()).is_err_and(|cause| cause == say!(no_grammar))
}

/// `load_dialogs` is the function of that name in `boot.js`.
pub fn start(load_dialogs: Function) {
    panic::apologise_for_any();
    typed::TIDIER.set(Some(dialog_link::tidy));
    let (device, database) = (Rc::new(Browser::new()), IndexedDb::default());
    let request = Session::opening_request(device.clone(), browser::fragment());
    let effects = Effects::new(DialogLink::new(load_dialogs), database.clone());
    let (unopened, app) = (Cell::new(Some((device, effects))), Cell::new(None::<&App>));
    // The first call opens the table, and an answer that comes after that is an event like any other.
    let open = Rc::new(move |report: Option<Report>| {
        let Some((device, effects)) = unopened.take() else {
            return app
                .get()
                .zip(report)
                .into_iter()
                .for_each(|(app, late)| app.send(Event::Archive(late)));
        };
        let found =
            if let Some(Report::Read(_, found)) = report { found } else { Ok(Found::default()) };
        app.set(Some(show(Session::open(device, found), effects)));
    });
    let open_without = open.clone();
    Timeout::new(LONGEST_WAIT_MILLIS, move || open_without(None)).forget();
    spawn_local(async move { open(Some(request.run(&database).await)) });
}

fn show(session: Session, effects: Effects) -> &'static App {
    let app = App::new(Play::new(session, browser::matches("(pointer: coarse)")), effects);
    let report = move |event| app.send(event);
    browser::stamp("#page", Some("#frame"));
    browser::element(".felt").prepend_with_node_1(&app.effects.table.borrow().element).ok();
    bars::watch(app);
    panels::watch(app);
    unseen::watch(app);
    app.watch(
        |play| play.dock_kind().map(|_| Box::new(play.dock())),
        move |dock| app.effects.dialogs.send(ToDialogs::Dock(dock.clone()), report),
    );
    language::follow(app);
    buttons::listen(app);
    input::listen(app);
    let fetch_the_rest = move || {
        report(Event::Shown);
        effects::fetch_deals(report);
        pictures::fetch();
        app.effects.dialogs.load(report);
    };
    let after_first_frame =
        Closure::once_into_js(move || _ = Timeout::new(REST_DELAY_MILLIS, fetch_the_rest).forget());
    browser::window().request_animation_frame(after_first_frame.unchecked_ref()).ok();
    app
}
