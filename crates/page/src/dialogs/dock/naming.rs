//! "Which card came up?"

use sycamore::prelude::*;
use thieves_app::play::{Command, Control};
use thieves_words::say;

use super::controls::Controls;
use crate::dialogs::pad;

pub fn view(dock: Controls) -> View {
    let (possible, rules) =
        (dock.watch(|dock| dock.asking.possible.clone()), dock.watch(|dock| dock.asking.rules()));
    let (asked, is_spent) = (dock.watch(|dock| dock.asking.question()), create_signal(false));
    let question = create_selector(move || match is_spent.get() {
        true => say!(none_of_those_left).to_owned(),
        false => asked.get_clone(),
    });
    let pad = pad::view(
        possible,
        rules,
        move |card| dock.operates(Control::Name(card))(),
        dock.host.on_press(Command::Undo),
        is_spent,
    );
    view! {
        p(class="question first", tabindex="-1", role="status", data-is-spent=is_spent.get().to_string()) { (question) }
        (pad)
    }
}
