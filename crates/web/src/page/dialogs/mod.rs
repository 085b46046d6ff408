//! The one dialog element, and what it can hold.

mod coach;
mod daily;
mod games;
mod help;
mod miniature;
mod new_game;
mod own_cards;
mod settings;
mod share;
mod statistics;

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::app::App;
use super::browser;
use super::widgets::icon_button;
use crate::play::{Command, Dialog, Play};

fn content(app: &'static App, dialog: Dialog, own_cards: Signal<String>) -> View {
    let (title, body) = match dialog {
        Dialog::NewGame => ("New game", new_game::view(app)),
        Dialog::Daily => ("Daily deal", daily::view(app)),
        Dialog::OwnCards => ("Your own cards", own_cards::view(app, own_cards)),
        Dialog::Coach => ("Coach", coach::view(app)),
        Dialog::Share => ("Share", share::view(app)),
        Dialog::Statistics => ("Statistics", statistics::view(app)),
        Dialog::Settings => ("Settings", settings::view(app)),
        Dialog::Games => ("Games", games::view(app)),
        Dialog::Help => ("How to play", help::view(app)),
    };
    let close = icon_button("close", "Close", app.on_press(Command::Dialog(None)));
    view! {
        div(class="dialog-heading") {
            h2(id="dialog-title") { (title) }
            (close)
        }
        div(class="dialog-body", tabindex="0", role="group", aria-labelledby="dialog-title") { (body) }
    }
}

pub fn frame(app: &'static App) -> View {
    let (open, close) = (app.watch(Play::dialog), app.on_press(Command::Dialog(None)));
    // The text outlives its dialog, so that a slip of the finger loses no typing.
    let own_cards = create_signal(String::new());
    let shown = move || {
        let dialog = open.get();
        // Once the content is in the page, so that the right part of it gets the focus.
        sycamore::web::queue_microtask(move || show(open.get_untracked().is_some()));
        dialog.map(|dialog| untrack(|| content(app, dialog, own_cards))).unwrap_or_default()
    };
    let close_from_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    let on_close = move |_| {
        // The event comes late, and another dialog may have opened since.
        if !is_open() {
            close();
        }
    };
    view! {
        dialog(aria-labelledby="dialog-title", on:close=on_close, on:mousedown=close_from_backdrop) { (shown()) }
    }
}

/// Asks the element, since the state hears late of a dialog that Escape has closed.
pub fn is_open() -> bool {
    element().open()
}

fn element() -> HtmlDialogElement {
    browser::element("dialog").unchecked_into()
}

fn show(open: bool) {
    let dialog = element();
    if !open {
        dialog.close();
    } else if dialog.show_modal().is_ok() {
        browser::find("dialog .first").or(browser::find(".dialog-body")).map(|first| first.focus());
    }
}
