//! A review: its graph, what it has found, and its costliest decisions.

use sycamore::prelude::*;
use thieves_coach::review::{Decision, graph, points};

use super::controls::Controls;
use crate::dialogs::widgets::button;
use thieves_app::play::{Control, Dock};

fn picture(dock: &Dock) -> String {
    let (report, view_box) = (dock.report(), graph::VIEW_BOX);
    let shapes = graph::shapes(&report, &dock.timeline());
    // Without chances there is only the band.
    let view_box = if report.chances.is_empty() { "0 80 1000 82" } else { view_box };
    format!(
        r#"<svg viewBox="{view_box}" preserveAspectRatio="none" aria-hidden="true">{shapes}</svg>"#
    )
}

/// Each place worth a look, with its button's text and that button's name.
fn lessons(dock: &Dock) -> Vec<(usize, String, String)> {
    let decision = |&Decision { after, cost, .. }: &Decision| {
        let (number, cost) = (after + 1, points(cost));
        (after, format!("Move {number}: −{cost}"), format!("Move {number}: −{cost} points"))
    };
    let timeline = dock.timeline();
    // The search is still moving it.
    let last_chance = timeline.last_chance().filter(|_| timeline.is_settled() || !dock.is_running);
    let lost = last_chance.map(|at| {
        let text = match timeline.is_settled() {
            true => format!("Lost at {}", at + 1),
            false => format!("Lost at {}–{}", at + 1, timeline.lost_from),
        };
        (at, text.clone(), text)
    });
    dock.report().decisions.iter().map(decision).chain(lost).collect()
}

pub fn view(dock: Controls) -> View {
    let picture = dock.watch(picture);
    let graph = View::from(move || {
        let markup = picture.get_clone();
        view! { div(class="graph", dangerously_set_inner_html=markup) }
    });
    let (slider, lessons, cursor) =
        (dock.slider("timeline first", graph), dock.watch(lessons), dock.watch(|dock| dock.cursor));
    let lesson = move |(at, text, name): (usize, String, String)| {
        view! { button(r#type="button", class="plain", aria-label=name, aria-current=(cursor.get() == at).to_string(), on:click=move |_| dock.operates(Control::Seek(at))()) { (text) } }
    };
    let lessons = View::from(move || {
        View::from(lessons.get_clone().into_iter().map(lesson).collect::<Vec<_>>())
    });
    let (summary, finding, caption) =
        (dock.watch(Dock::summary), dock.watch(Dock::finding), dock.watch(Dock::caption));
    let (place, standing) =
        (dock.watch(Dock::place), dock.watch(|dock| dock.timeline().standing(dock.cursor).name()));
    let (chance, is_decision) = (
        dock.watch(|dock| dock.chance().unwrap_or_default()),
        dock.watch(Dock::can_be_tried_again),
    );
    let (is_settled, is_running) = (
        dock.watch(|dock| dock.timeline().is_settled() && !dock.review.has_failed),
        dock.watch(|dock| dock.is_running),
    );
    let resume = button("plain", "Play from here", dock.operates(Control::PlayFromHere));
    view! {
        p(class="finding", role="status", tabindex="0") { span { (summary) } " " (finding) }
        (slider)
        p(class="readings") { span(class="standing", data-standing=standing.get()) { (place) } span(class="chance") { (chance) } }
        p(class="caption", tabindex="0", aria-live="polite") { (caption) }
        div(class="buttons lessons") { (lessons) }
        div(class="buttons") {
            button(r#type="button", class="primary", hidden=!is_decision.get(), on:click=move |_| dock.operates(Control::TryAgain)()) { "Try it again" }
            (resume)
            button(r#type="button", class="plain", hidden=is_settled.get(), aria-disabled=is_running.get().to_string(), on:click=move |_| dock.operates(Control::ThinkLonger)()) { "Think longer" }
        }
    }
}
