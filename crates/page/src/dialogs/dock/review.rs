//! A review: its graph, the move at the cursor, and the ways on.

use sycamore::prelude::*;
use thieves_app::play::{Control, Dock};
use thieves_coach::review::graph;
use thieves_words::say;

use super::controls::Controls;
use crate::dialogs::widgets::unbroken;

fn picture(dock: &Dock) -> String {
    let shapes = graph::shapes(&dock.review.review, &dock.review.findings, &dock.timeline());
    // Without estimates there is only the band.
    let view_box =
        if dock.review.review.has_estimates() { graph::VIEW_BOX } else { "0 80 1000 82" };
    format!(
        r#"<svg viewBox="{view_box}" preserveAspectRatio="none" aria-hidden="true">{shapes}</svg>"#
    )
}

pub fn view(dock: Controls) -> View {
    let picture = dock.watch(picture);
    let graph = View::from(move || {
        let markup = picture.get_clone();
        view! { div(class="graph", dangerously_set_inner_html=markup) }
    });
    let slider = dock.slider("timeline", graph);
    let place = dock.watch(|dock| if dock.is_at_summary() { String::new() } else { dock.place() });
    let (label, caption) =
        (dock.watch(|dock| unbroken(&dock.label())), dock.watch(|dock| unbroken(&dock.caption())));
    let is_open_question = |dock: &Dock| dock.can_be_tried_again() && !dock.review.is_answered;
    let buttons = vec![
        dock.button(say!(try_it_again), Control::TryAgain, can_try_again, is_open_question),
        dock.button(say!(see_the_plan), Control::ShowPlan, Dock::has_plan_to_show, |_| false),
        dock.button(say!(answer), Control::ShowAnswer, is_open_question, |_| false),
        dock.button(say!(think_longer), Control::ThinkLonger, can_think_longer, |_| false),
        dock.button(say!(play_from_here), Control::PlayFromHere, can_play_from_here, |_| false),
        dock.button(say!(next), Control::NextFinding, has_next, |dock| dock.review.is_answered),
        dock.button(say!(from_the_top), Control::NextFinding, can_go_round, |_| false),
        dock.button(say!(done), Control::Close, Dock::is_at_summary, |_| true),
    ];
    view! {
        (slider)
        p(class="caption first", data-fit="0", tabindex="0", role="status") {
            span { span(class="move") { (place) } " " strong { (label) } " " (caption) }
        }
        div(class="buttons", data-fit="0") { (buttons) }
    }
}

fn can_think_longer(dock: &Dock) -> bool {
    let is_unsettled =
        !dock.timeline().is_settled() && !dock.has_unknown_cards() || dock.review.has_failed;
    dock.is_at_summary() && is_unsettled && !dock.is_running
}

fn can_play_from_here(dock: &Dock) -> bool {
    !dock.is_at_summary() && (!dock.can_be_tried_again() || dock.review.is_answered)
}

fn can_try_again(dock: &Dock) -> bool {
    dock.can_be_tried_again() && !dock.has_plan_to_show()
}

fn has_next(dock: &Dock) -> bool {
    !dock.is_at_summary()
}

fn can_go_round(dock: &Dock) -> bool {
    dock.is_at_summary() && !dock.review.findings.is_empty()
}
