//! The panel that gives a game's result when no move is left.

use sycamore::prelude::*;

use super::app::App;
use super::widgets::{button, icon_button};
use crate::play::{Command, DeadEnd};

pub fn panel(app: &'static App) -> View {
    // Apart, so that the buttons are not made again when the hints' result comes.
    let score = app.watch(|play| play.dead_end().map(|DeadEnd { score, .. }| score));
    let comparison =
        app.watch(|play| play.dead_end().map(|end| end.comparison).unwrap_or_default());
    let content = move || {
        let Some(score) = score.get_clone() else { return View::new() };
        let ways = [
            ("primary", "Review", Command::Review),
            ("plain", "Rescue", Command::Rescue),
            ("plain", "Try again", Command::Restart),
            ("plain", "Next deal", Command::DealAgain),
        ];
        let ways = Vec::from(
            ways.map(|(class, label, command)| button(class, label, app.on_press(command))),
        );
        let close = icon_button("close", "Hide the result", app.on_press(Command::DismissResult));
        view! {
            section(class="dead-end") {
                h2 { (score) }
                (close)
                p { (comparison) }
                div(class="buttons") { (ways) }
            }
        }
    };
    view! { div(aria-live="polite") { (content()) } }
}
