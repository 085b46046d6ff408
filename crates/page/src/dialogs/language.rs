//! The choice of language. `boot.js` keeps it, and fetches the catalogues.

use std::cell::RefCell;

use sycamore::prelude::*;
use thieves_words::{LANGUAGES, say};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::widgets::toggle;
use crate::browser;

#[wasm_bindgen]
extern "C" {
    /// Fails if the catalogues cannot be fetched. An empty code is the browser's language.
    #[wasm_bindgen(catch, js_name = chooseLanguage)]
    async fn choose_language(code: &str, keeps_courts: bool) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = chosenLanguage)]
    fn chosen_language() -> String;
}

thread_local! {
    static SPOKEN: RefCell<(Vec<u8>, bool)> = RefCell::default();
    static ON_CHANGE: RefCell<Option<Box<dyn Fn()>>> = RefCell::default();
}

pub fn speak(catalogue: Vec<u8>, keeps_courts: bool) {
    thieves_words::speak(&catalogue, keeps_courts);
    SPOKEN.set((catalogue, keeps_courts));
    ON_CHANGE.with_borrow(|listener| listener.iter().for_each(|listener| listener()));
}

pub fn on_change(listener: impl Fn() + 'static) {
    ON_CHANGE.set(Some(Box::new(listener)));
}

/// For a worker to speak.
pub fn catalogue() -> JsValue {
    SPOKEN.with_borrow(|(catalogue, _)| js_sys::Uint8Array::from(&catalogue[..]).into())
}

pub fn view() -> View {
    let (chosen, fault) = (create_signal(chosen_language()), create_signal(""));
    let keeps_courts = SPOKEN.with_borrow(|(_, keeps_courts)| *keeps_courts);
    let choose = move |keeps_courts: bool, control: &'static str| {
        let code = chosen.get_clone();
        spawn_local(async move {
            match choose_language(&code, keeps_courts).await {
                // The dialog has been drawn anew.
                Ok(()) => _ = browser::find(control).map(|control| control.focus()),
                Err(_) if fault.is_alive() => {
                    chosen.set(chosen_language());
                    fault.set(say!(language_not_fetched));
                }
                Err(_) => {}
            }
        })
    };
    let option = |&(code, name): &(&'static str, &'static str)| view! { option(value=code, lang=code, prop:selected=chosen.with(|it| it == code)) { (name) } };
    let options =
        Vec::from_iter([("", say!(language_of_browser))].iter().chain(LANGUAGES).map(option));
    let courts = toggle(
        say!(keep_english_courts),
        say!(about_english_courts),
        move || keeps_courts,
        move |keeps| choose(keeps, ".courts input"),
    );
    let is_translated = say!(language_name) != "English";
    let change = move |event: web_sys::Event| {
        event
            .target()
            .inspect(|list| chosen.set(list.unchecked_ref::<web_sys::HtmlSelectElement>().value()));
        choose(keeps_courts, "#language")
    };
    view! {
        label(class="switch") { strong { (say!(language)) } select(id="language", on:change=change) { (options) } }
        p(class="fault", role="alert") { (fault.get()) }
        div(class="courts", hidden=say!(court_letters) == "JQK") { (courts) }
        p(class="aside", hidden=!is_translated) { (say!(translated_by_model)) }
    }
}
