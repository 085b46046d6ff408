//! The panel inside the wreath of cards, after a win.

use sycamore::prelude::*;

use super::app::App;
use super::widgets::{button, figure, icon};
use crate::play::{Command, Dialog, Play, Victory};
use crate::words::clock;

pub fn panel(app: &'static App) -> View {
    let victory = app.watch(Play::victory);
    let content = move || {
        let Some(Victory { heading, subtitle, millis, moves, hints, is_daily }) =
            victory.get_clone()
        else {
            return View::new();
        };
        let figures = vec![
            figure("Time", clock(millis)),
            figure("Moves", moves.to_string()),
            figure("Hints", hints.to_string()),
        ];
        let emblem = icon("suit-S");
        let again = button("primary", "Deal again", app.on_press(Command::DealAgain));
        let share = is_daily.then(|| button("plain", "Share result", app.opens(Dialog::Daily)));
        let share = share.unwrap_or_default();
        view! {
            section(class="victory") {
                div(class="emblem picture ace-ornament") { (emblem) }
                h2 { (heading) }
                p { (subtitle) }
                dl(class="figures") { (figures) }
                div(class="buttons") { (again) (share) }
            }
        }
    };
    view! { div(aria-live="polite") { (content()) } }
}
