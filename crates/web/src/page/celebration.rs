//! The win: a panel inside the wreath of cards, and a shower of gold.

use gloo_timers::callback::Timeout;
use js_sys::Math;
use sycamore::prelude::*;

use super::app::App;
use super::browser::{self, create};
use super::dialogs::Dialog;
use super::status::Situation;
use super::widgets::{button, figure, icon};
use crate::game;
use crate::words::{clock, sentence};

const COINS: usize = 70;
const SHOWER_MILLIS: u32 = 7000;

pub fn panel(app: &'static App) -> View {
    let content = move || {
        if app.status.situation.get() != Situation::Won || app.status.reel.get().is_some() {
            return View::new();
        }
        // One won game may replace another on the table.
        app.status.title.track();
        app.status.game.track();
        let session = app.session.borrow();
        let summary = &session.game().summary;
        let subtitle = sentence(game::full_title(session.game().start()) + ": every card is home");
        let figures = vec![
            figure("Time", clock(summary.millis)),
            figure("Moves", summary.moves.to_string()),
            figure("Hints", summary.hints.to_string()),
        ];
        let emblem = icon("suit-S");
        let again = button("primary", "Deal again", || app.deal_again());
        let share = summary.daily.map(|_| {
            button("plain", "Share result", || app.status.dialog.set(Some(Dialog::Daily)))
        });
        let share = share.unwrap_or_default();
        let heading = if summary.watched { "Won, with the coach" } else { "You won!" };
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

/// For the moment of winning, and not for reopening a won game.
pub fn begin() {
    browser::find(".victory h2").map(|heading| {
        heading.set_tab_index(-1);
        heading.focus()
    });
    if browser::matches(browser::STILLNESS) {
        return;
    }
    let between = |low: f64, high: f64| (low + Math::random() * (high - low)) as i32;
    let coin = |_| {
        let (left, size) = (between(0.0, 100.0), between(10.0, 26.0));
        let (delay, fall) = (between(300.0, 3600.0), between(1800.0, 3200.0));
        format!(
            r#"<i style="left:{left}%;width:{size}px;animation-delay:{delay}ms;animation-duration:{fall}ms"></i>"#
        )
    };
    let shower = create("div", "shower");
    shower.set_inner_html(&(0..COINS).map(coin).collect::<String>());
    browser::element(".felt").append_child(&shower).ok();
    Timeout::new(SHOWER_MILLIS, move || shower.remove()).forget();
}
