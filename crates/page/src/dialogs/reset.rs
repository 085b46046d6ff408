//! Resetting one game's statistics, and taking that back.

use sycamore::prelude::*;
use thieves_app::play::Form;
use thieves_words::say;

use super::host::Host;
use super::widgets::button;
use crate::browser;

fn form(host: &Host, is_reset: bool) -> Form {
    Form::Reset { kind: host.state().sheet.kind.clone(), is_reset }
}

/// The button that was pressed goes, and the focus must not go with it.
fn keep_focus() {
    browser::find(".dialog-body").map(|body| body.focus());
}

/// It stands over figures that leave earlier games out.
pub fn notice(host: &'static Host) -> View {
    let since = host.watch(|state| state.sheet.counted_from);
    // The way back is at the other end of the dialog from the button that resets.
    create_effect(on(since, || {
        browser::find(".dialog-body").iter().for_each(|body| body.set_scroll_top(0))
    }));
    let take_back = button("plain", say!(take_back_reset), move || {
        keep_focus();
        host.send(form(host, false));
    });
    view! {
        div(class="habit", hidden=since.get().is_none()) {
            p { (say!(since_reset, date = since.get().map(browser::date).unwrap_or_default())) }
            (take_back)
        }
    }
}

pub fn view(host: &'static Host) -> View {
    let has_games = host.watch(|state| state.sheet.stats.played > 0);
    let reset = button("plain", say!(export_and_reset), move || {
        keep_focus();
        host.after_export.set(Some(form(host, true)));
        super::backup::ask_for_export(host);
    });
    view! {
        details(hidden=!has_games.get()) {
            summary { (say!(reset_statistics)) }
            div(class="habit") {
                p { (say!(about_reset)) }
                (reset)
            }
        }
    }
}
