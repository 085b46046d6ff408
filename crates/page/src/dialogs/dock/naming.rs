//! "Which card came up?"

use sycamore::prelude::*;
use thieves_app::play::{Command, Control};

use super::controls::Controls;
use crate::dialogs::pad;

pub fn view(dock: Controls) -> View {
    let (possible, rules) =
        (dock.watch(|dock| dock.asking.possible.clone()), dock.watch(|dock| dock.asking.rules()));
    let question = dock.watch(|dock| dock.asking.question());
    let pad = pad::view(
        possible,
        rules,
        move |card| dock.operates(Control::Name(card))(),
        dock.host.on_press(Command::Undo),
    );
    view! {
        p(class="question first", tabindex="-1", role="status") { (question) }
        (pad)
    }
}
