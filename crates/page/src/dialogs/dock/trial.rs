//! One of the school's problems, or a move that is tried: what is asked, the ruling, and the ways on.

use sycamore::prelude::*;
use thieves_coach::Outcome;
use thieves_words::say;

use super::controls::Controls;
use crate::dialogs::widgets::{button, unbroken};
use thieves_app::play::{Command, Control, Dock, DockKind, Form};

fn prompt(dock: &Dock) -> String {
    match dock.kind {
        DockKind::WhyNot => say!(make_your_move).to_owned(),
        DockKind::Puzzle => dock.prompt().1,
        _ => say!(look_for_better).to_owned(),
    }
}

fn ruling(dock: &Dock) -> Option<Outcome> {
    dock.trial.outcome.filter(|_| !dock.is_running)
}

fn is_finished(dock: &Dock) -> bool {
    matches!(ruling(dock), Some(Outcome::Right | Outcome::Shown))
}

/// For Undo and Hint, whose bar a puzzle displaces on a small screen.
fn stand_ins(dock: Controls) -> View {
    let can_undo = dock.watch(|dock| dock.trial.can_undo);
    let is_open = dock.watch(|dock| matches!(dock.trial.outcome, None | Some(Outcome::GoOn)));
    let [undo, hint] = [Command::Undo, Command::Hint].map(|it| dock.host.on_press(it));
    view! {
        button(r#type="button", class="plain stand-in", hidden=!can_undo.get() || is_finished(&dock.dock.get_clone()), on:click=move |_| undo()) { (say!(undo)) }
        button(r#type="button", class="plain stand-in", hidden=!is_open.get(), on:click=move |_| hint()) { (say!(hint)) }
    }
}

pub fn view(dock: Controls, kind: DockKind, name: &'static str) -> View {
    let text = dock.watch(|dock| match dock.trial.text.as_str() {
        "" => prompt(dock),
        _ => unbroken(&dock.caption()),
    });
    let heading = dock.watch(|dock| match dock.trial.text.is_empty() {
        true => dock.prompt().0,
        false => String::new(),
    });
    let outcome = dock.watch(ruling);
    let class = move || match outcome.get() {
        Some(Outcome::Right) => "caption first right",
        Some(Outcome::Wrong) => "caption first wrong",
        _ => "caption first",
    };
    let has_line = dock.watch(|dock| {
        matches!(dock.trial.outcome, Some(Outcome::Wrong | Outcome::Shown)) && dock.length > 1
    });
    let slider = dock.slider("", View::new());
    let is_over = dock.watch(is_finished);
    let (again, answer) = if kind == DockKind::WhyNot {
        (say!(try_another), say!(the_hint))
    } else {
        (say!(try_again), say!(answer))
    };
    let has_ruling = |dock: &Dock| ruling(dock).is_some();
    let can_be_answered = |dock: &Dock| !is_finished(dock);
    let can_go_on = |dock: &Dock| dock.kind == DockKind::Retry && is_finished(dock);
    let play_on = if kind == DockKind::Puzzle { say!(play_on) } else { say!(play_from_here) };
    let buttons = vec![
        if kind == DockKind::Puzzle { stand_ins(dock) } else { View::new() },
        dock.button(again, Control::TryAgain, has_ruling, |it| ruling(it) == Some(Outcome::Wrong)),
        dock.button(answer, Control::ShowAnswer, can_be_answered, |_| false),
        dock.button(play_on, Control::PlayFromHere, |dock| dock.trial.can_play_on, |_| false),
        dock.button(say!(next), Control::NextFinding, can_go_on, |_| true),
    ];
    let next = View::from(move || match kind {
        DockKind::Puzzle => {
            let (class, label) =
                if is_over.get() { ("primary", say!(next)) } else { ("plain", say!(skip)) };
            button(class, label, move || {
                dock.host.send(Form::Study(dock.dock.get_clone_untracked().next_study()))
            })
        }
        _ => View::new(),
    });
    view! {
        p(class=class(), data-fit="0", tabindex="0", role="status") { span { strong(class="heading-line") { (heading) } " " (text) } }
        div(class="stepper", data-name=name, data-shown=has_line.get().to_string()) { (slider) }
        div(class="buttons", data-fit="0") { (buttons) (next) }
    }
}
