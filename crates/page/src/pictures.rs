//! The pictures of the courts and aces, which load after the first frame.

use gloo_timers::callback::Timeout;

use super::browser;

pub fn fetch() {
    let sheet = browser::create("link", "");
    browser::attribute(&sheet, "rel", Some("stylesheet"));
    browser::attribute(&sheet, "href", Some(&browser::meta("pictures")));
    browser::on(&sheet, "load", |_: &web_sys::Event| {
        let courts = thieves_rules::Card::deck().filter(|card| card.rank().number() > 10);
        prepare(
            courts.map(|card| format!("court-{card}")).chain(["ace-ornament".to_owned()]).collect(),
        );
    });
    browser::element("head").append_child(&sheet).ok();
}

/// Has the browser read the pictures one at a time, and then shows them. Together they would hold
/// up the first frame, and later each would hold up the move that first turned it.
fn prepare(mut classes: Vec<String>) {
    let next = move || match classes.pop() {
        Some(class) => {
            let picture = browser::create("i", &class);
            browser::element(".art").append_child(&picture).ok();
            picture.client_width();
            prepare(classes);
        }
        None => browser::attribute(&browser::element("html"), "data-pictures", Some("")),
    };
    Timeout::new(5, next).forget();
}
