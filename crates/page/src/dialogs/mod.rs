//! The dialogs, and the dock under the table. They are a WebAssembly module of their own, which
//! shares no memory with the page, so that none of it is downloaded before the first move.

mod backup;
pub mod backup_worker;
mod coach;
mod daily;
mod dock;
mod editor;
mod games;
mod help;
mod host;
pub mod language;
mod miniature;
mod new_game;
mod pad;
mod progress;
mod reset;
mod school;
mod settings;
mod share;
mod statistics;
mod widgets;

use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::{browser, fit_text, panic};
use host::Host;
use thieves_app::game::typed;
use thieves_app::play::{Command, Dialog, Message, ToDialogs};
use thieves_words::say;
use widgets::icon_button;

/// `submit` takes a packed form. The function that is returned takes a packed message.
pub fn start(submit: Function) -> JsValue {
    panic::apologise_for_any();
    let mut started = None;
    let render = || {
        let host = *started.insert(Host::new(submit));
        sycamore::web::render_in_scope(|| dock::view(host), &browser::element("#dock-room"));
        frame(host)
    };
    sycamore::render_to(render, &browser::element("#dialogs"));
    let host: &Host = started.expect("the frame has rendered");
    language::on_change(|| host.language.update(|changes| *changes += 1));
    let receive = move |message: Uint8Array| match ToDialogs::unpack(&message.to_vec()) {
        ToDialogs::Show(state) => {
            let dialog = Some(state.dialog);
            host.state.set(Some(Rc::from(state)));
            if host.open.get_untracked() != dialog {
                host.open.set(dialog);
            }
        }
        ToDialogs::Close => {
            host.open.set(None);
            host.unsaved_export.take();
            host.after_export.take();
            if !host.is_backup_running.get_untracked() {
                host.backup_news.set(String::new());
            }
        }
        ToDialogs::Dock(dock) => {
            host.dock.set(dock.map(Rc::from));
            fit_text::soon();
        }
        ToDialogs::Export(holdings) => backup::export(host, &holdings),
    };
    Closure::<dyn Fn(Uint8Array)>::new(receive).into_js_value()
}

fn content(host: &'static Host, dialog: Dialog) -> View {
    let (title, body) = match dialog {
        Dialog::NewGame => (say!(new_game_title), new_game::view(host)),
        Dialog::Daily => (say!(daily_deal), daily::view(host)),
        Dialog::OwnCards => (say!(your_own_cards), editor::view(host)),
        Dialog::Coach => (say!(coach), coach::view(host)),
        Dialog::School => (say!(school), school::view(host)),
        Dialog::Share => (say!(share), share::view(host)),
        Dialog::Statistics => (say!(statistics), statistics::view(host)),
        Dialog::Settings => (say!(settings), settings::view(host)),
        Dialog::Games => (say!(games), games::view(host)),
        Dialog::Help => (say!(how_to_play), help::view(host)),
    };
    let close = icon_button("close", say!(close), host.on_press(Command::Dialog(None)));
    view! {
        div(class="dialog-heading") {
            h2(id="dialog-title") { (title) }
            (close)
        }
        div(class="dialog-body", tabindex="0", role="group", aria-labelledby="dialog-title") { (body) }
    }
}

fn frame(host: &'static Host) -> View {
    let (open, close) = (host.open, host.on_press(Command::Dialog(None)));
    let shown = move || {
        host.language.track();
        let dialog = open.get();
        // Once the content is in the page, so that the right part of it gets the focus.
        sycamore::web::queue_microtask(move || show(open.get_untracked().is_some()));
        dialog.map(|dialog| untrack(|| content(host, dialog))).unwrap_or_default()
    };
    let close_from_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    let on_close = move |_| {
        // The event comes late, and another dialog may have opened since.
        if !element().open() {
            close();
        }
    };
    view! {
        dialog(aria-labelledby="dialog-title", on:close=on_close, on:mousedown=close_from_backdrop) { (shown()) }
    }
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

pub fn tidy_position(text: &str, game: &str) -> Result<String, String> {
    let (start, moves) = typed::tidy(text, game.parse().expect("the page names a game"))?;
    Ok(format!("{moves}\n{start}"))
}
