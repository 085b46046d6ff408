//! The controls under the table, while a win is shown, a game reviewed or a move tried.

mod controls;
mod naming;
mod review;
mod trial;

use sycamore::prelude::*;

use super::host::Host;
use super::widgets::{button, icon_button};
use crate::browser;
use controls::Controls;
use thieves_app::play::{Control, Dialog, Dock, DockKind};
use thieves_words::say;

pub fn view(host: &'static Host) -> View {
    let kind = create_selector(move || host.dock.with(|dock| Some(dock.as_ref()?.kind)));
    View::from(move || {
        host.language.track();
        let kind = kind.get();
        let docked = kind.map(|kind| if kind == DockKind::Puzzle { "puzzle" } else { "game" });
        browser::attribute(&browser::element("#page"), "data-docked", docked);
        let Some(kind) = kind else {
            // The focus must not vanish with the controls.
            if browser::find(".dock :focus").is_some() {
                sycamore::web::queue_microtask(|| {
                    _ = browser::find("body:not(:focus-within) .tool.coach")
                        .map(|coach| coach.focus())
                });
            }
            return View::new();
        };
        untrack(|| {
            let dock = Controls {
                host,
                dock: create_memo(move || host.dock.get_clone().unwrap_or_default()),
            };
            let (name, class) = match kind {
                DockKind::Show => (say!(show_me), "dock framed"),
                DockKind::Review => (say!(review), "dock framed review"),
                DockKind::WhyNot => (say!(why_not), "dock framed"),
                DockKind::Retry => (say!(try_it_again), "dock framed"),
                DockKind::Puzzle => (say!(school), "dock puzzle"),
                DockKind::Naming => (say!(naming_a_card), "dock framed naming"),
            };
            let content = match kind {
                DockKind::Show => show(dock),
                DockKind::Review => review::view(dock),
                DockKind::Naming => naming::view(dock),
                _ => trial::view(dock, kind, name),
            };
            let way_out =
                if kind == DockKind::Retry { say!(back_to_review) } else { say!(back_to_game) };
            let close = icon_button("close", way_out, dock.operates(Control::Close));
            let title = if kind == DockKind::Puzzle { title(dock) } else { View::new() };
            view! { (title) section(class=class, aria-label=name) { (content) (close) } }
        })
    })
}

/// In place of the game's name and figures, which a problem is no part of.
fn title(dock: Controls) -> View {
    let (game, heading) = (dock.watch(Dock::game_title), dock.watch(|dock| dock.prompt().0));
    let school = button("plain", say!(school), dock.host.opens(Dialog::School));
    view! {
        nav(class="problem-title", aria-label=say!(problem)) {
            h1 { small { (game.get_clone()) } " " (heading) }
            (school)
        }
    }
}

fn show(dock: Controls) -> View {
    let (is_playing, caption) = (dock.watch(|dock| dock.is_running), dock.watch(Dock::caption));
    let (slider, speed) = (dock.slider("", View::new()), dock.watch(|dock| dock.speed.clone()));
    let take_over = button("primary", say!(take_over), dock.operates(Control::PlayFromHere));
    view! {
        // Read out only when paused: at speed it would never be finished.
        p(class="caption", data-fit="0", tabindex="0", aria-live=if is_playing.get() { "off" } else { "polite" }) { span { (caption) } }
        (slider)
        div(class="buttons", data-fit="0") {
            button(r#type="button", class="plain first steady", on:click=move |_| dock.operates(Control::PlayOrPause)()) { (if is_playing.get() { say!(pause) } else { say!(play_on_show) }) }
            button(r#type="button", class="plain steady", on:click=move |_| dock.operates(Control::ChangeSpeed)()) { (say!(speed, speed = speed.get_clone())) }
            (take_over)
        }
    }
}
