//! Puts the player's language into the page's markup.

use std::cell::Cell;

use thieves_app::play::Event;
use thieves_words::say;

use crate::app::App;
use crate::browser;

thread_local!(static APP: Cell<Option<&'static App>> = const { Cell::new(None) });

/// Before the page starts, and at any change.
pub fn speak(catalogue: &[u8], keeps_courts: bool) {
    thieves_words::speak(catalogue, keeps_courts);
    browser::document().set_title(say!(app_title));
    if let Some(app) = APP.get() {
        label_all();
        app.forget_what_is_shown();
        app.send(Event::LanguageChanged);
    }
}

pub fn follow(app: &'static App) {
    APP.set(Some(app));
}

/// `data-say` holds the number of an element's text, and `data-say-title` that of its title.
pub fn label_all() {
    for (source, target) in [
        ("data-say", None),
        ("data-say-label", Some("aria-label")),
        ("data-say-title", Some("title")),
        ("data-say-tip", Some("data-tip")),
    ] {
        for element in browser::all(&format!("[{source}]")) {
            let text = element
                .get_attribute(source)
                .and_then(|number| number.parse().ok())
                .map(thieves_words::numbered);
            match target {
                Some(name) => browser::attribute(&element, name, text),
                None if element.text_content().as_deref() != text => element.set_text_content(text),
                None => {}
            }
        }
    }
}
