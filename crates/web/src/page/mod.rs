//! The part that needs a browser: elements, events and sound.

mod app;
mod bars;
mod browser;
mod calendar;
mod card_view;
mod celebration;
mod choosing;
mod coaching;
mod dialogs;
mod input;
mod marks;
mod reel;
mod review;
mod show;
mod sound;
mod status;
mod table_view;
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
    app.begin();
    let after_first_frame =
        Closure::once_into_js(|| _ = Timeout::new(PICTURES_DELAY_MILLIS, fetch_the_rest).forget());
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

fn fetch_the_rest() {
    browser::with_relatives_deals(|| {});
    let sheet = browser::create("link", "");
    browser::attribute(&sheet, "rel", Some("stylesheet"));
    browser::attribute(&sheet, "href", Some(&browser::meta("pictures")));
    browser::on(&sheet, "load", |_: &web_sys::Event| {
        let courts = thieves_rules::Card::deck().filter(|card| card.rank().number() > 10);
        prepare_pictures(
            courts.map(|card| format!("court-{card}")).chain(["ace-ornament".to_owned()]).collect(),
        );
    });
    browser::element("head").append_child(&sheet).ok();
}

/// Has the browser read the pictures one at a time, and then shows them. Together they would hold
/// up the first frame, and later each would hold up the move that first turned it.
fn prepare_pictures(mut classes: Vec<String>) {
    let next = move || match classes.pop() {
        Some(class) => {
            let picture = browser::create("i", &class);
            browser::element(".art").append_child(&picture).ok();
            picture.client_width();
            prepare_pictures(classes);
        }
        None => browser::attribute(&browser::element("html"), "data-pictures", Some("")),
    };
    Timeout::new(5, next).forget();
}
