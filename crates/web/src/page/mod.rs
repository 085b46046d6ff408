//! The part that needs a browser: elements, events and sound.

mod app;
mod bars;
mod browser;
mod card_view;
mod celebration;
mod dialogs;
mod input;
mod sound;
mod status;
mod table_view;
mod widgets;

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
}

/// Nothing answers after a panic, so the page must not go on looking alive.
fn apologise(panic: &std::panic::PanicHookInfo) {
    let notice = browser::create("p", "loading");
    notice.set_text_content(Some(&format!(
        "Thieves has stopped ({panic}). Reload to go on from your last move."
    )));
    browser::element("#page").replace_children_with_node_1(&notice);
}
