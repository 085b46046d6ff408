//! The part that needs a browser: elements, events and sound.

mod app;
mod bars;
mod browser;
mod card_view;
mod celebration;
mod dialogs;
mod input;
mod marks;
mod sound;
mod status;
mod table_view;
mod widgets;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

use app::App;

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
    let courts = thieves_rules::Card::deck().filter(|card| card.rank().number() > 10);
    let pictures =
        courts.map(|card| format!("court-{card}")).chain(["ace-ornament".to_owned()]).collect();
    let after_first_frame = Closure::once_into_js(move || prepare_pictures(pictures));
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
