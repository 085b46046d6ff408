//! The part that needs a browser. It draws the state, reports events and runs effects.

mod app;
mod bars;
mod browser;
mod calendar;
mod card_view;
mod celebration;
mod dead_end;
mod dialogs;
mod dock;
mod effects;
mod input;
mod pictures;
mod sound;
mod table_view;
mod unseen;
mod victory;
mod widgets;
mod worker;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

use app::App;

/// The table can be played without its pictures, so it is drawn and ready before they are asked for.
const PICTURES_DELAY_MILLIS: u32 = 80;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(apologise));
    let root = browser::element("#page");
    root.set_inner_html("");
    let mut started = None;
    sycamore::render_to(|| bars::page(started.insert(App::new())), &root);
    let app = started.expect("the page has rendered");
    input::listen(app);
    let fetch_the_rest = move || {
        effects::fetch_deals(move |event| app.send(event));
        pictures::fetch();
    };
    let after_first_frame = Closure::once_into_js(move || {
        _ = Timeout::new(PICTURES_DELAY_MILLIS, fetch_the_rest).forget()
    });
    browser::window().request_animation_frame(after_first_frame.unchecked_ref()).ok();
}

/// Nothing answers after a panic, so the page must not go on looking alive.
fn apologise(panic: &std::panic::PanicHookInfo) {
    let notice = browser::create("p", "loading");
    notice.set_text_content(Some(&format!(
        "Thieves has stopped ({panic}). Reload to go on from your last move."
    )));
    browser::element("#page").replace_children_with_node_1(&notice);
}
