//! A puzzle, a lesson or a move that is tried: what is asked, the ruling, and the ways on.

use sycamore::prelude::*;
use thieves_coach::Outcome;

use super::controls::Controls;
use crate::dialogs::puzzles;
use crate::dialogs::widgets::button;
use thieves_app::play::{Control, Dock, DockKind};

fn prompt(dock: &Dock) -> String {
    match dock.kind {
        DockKind::WhyNot => {
            "Make the move that you had in mind, to hear how it compares. Your game stays as it is."
                .to_owned()
        }
        DockKind::Puzzle => thieves_app::game::course::prompt(&dock.trial.id),
        _ => "Look for a better move than the one that you made here, and make it.".to_owned(),
    }
}

pub fn view(dock: Controls, kind: DockKind) -> View {
    let text = dock.watch(|dock| match dock.trial.text.as_str() {
        "" => prompt(dock),
        _ => dock.caption(),
    });
    let outcome = dock.watch(|dock| dock.trial.outcome.filter(|_| !dock.is_running));
    let class = move || match outcome.get() {
        Some(Outcome::Right) => "caption first right",
        Some(Outcome::Wrong) => "caption first wrong",
        _ => "caption first",
    };
    let has_line = dock.watch(|dock| {
        matches!(dock.trial.outcome, Some(Outcome::Wrong | Outcome::Shown)) && dock.length > 1
    });
    let (slider, has_moved) =
        (dock.slider("", View::new()), dock.watch(|dock| dock.trial.has_moved));
    let is_over = move || matches!(outcome.get(), Some(Outcome::Right | Outcome::Shown));
    let control = move |label: &'static str,
                        control,
                        is_primary: fn(Option<Outcome>) -> bool,
                        is_hidden: ReadSignal<bool>| {
        let class = move || if is_primary(outcome.get()) { "primary" } else { "plain" };
        // The button may go, and the focus must not go with it.
        let press = move |_| {
            crate::browser::find(".dock .first").map(|caption| caption.focus());
            dock.operates(control)();
        };
        view! { button(r#type="button", class=class(), hidden=is_hidden.get(), on:click=press) { (label) } }
    };
    let (again, answer) = if kind == DockKind::WhyNot {
        ("Try another", "The hint")
    } else {
        ("Try again", "Answer")
    };
    let buttons = vec![
        control(
            again,
            Control::TryAgain,
            |it| it == Some(Outcome::Wrong),
            create_memo(move || outcome.get().is_none()),
        ),
        control(answer, Control::ShowAnswer, |_| false, create_memo(is_over)),
        control("Play on", Control::PlayFromHere, |_| false, create_memo(move || !has_moved.get())),
    ];
    let id = dock.watch(|dock| dock.trial.id.clone());
    let next = View::from(move || match kind {
        DockKind::Puzzle => {
            button(if is_over() { "primary" } else { "plain" }, "Next", move || {
                puzzles::next(dock.host, &id.get_clone())
            })
        }
        _ => View::new(),
    });
    view! {
        p(class=class(), tabindex="0", role="status") { (text) }
        div(class="stepper", data-shown=has_line.get().to_string()) { (slider) }
        div(class="buttons") { (buttons) (next) }
    }
}
