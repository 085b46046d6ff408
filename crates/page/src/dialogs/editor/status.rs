//! The editor's prompt, or what stands in the way with any answers to it.

use sycamore::prelude::*;
use thieves_app::editor::{Edit, Editor, Obstacle};
use thieves_rules::Draw;
use thieves_words::say;

use super::Desk;
use crate::browser;
use crate::dialogs::widgets::{button, unbroken};

/// `in_play` are cards that it may offer to start from.
pub fn view(desk: Desk, in_play: Option<String>) -> View {
    let obstacle = create_selector(move || {
        desk.editor.with(|editor| {
            if desk.is_refused.get() { editor.game().err() } else { editor.early_obstacle() }
        })
    });
    let text = create_selector(move || match obstacle.get_clone() {
        None if desk.is_spent.get() => say!(card_is_spent).to_owned(),
        None => unbroken(&desk.editor.with(Editor::prompt)),
        Some(Obstacle::Fault(fault)) => fault,
        Some(Obstacle::WhichGame(_)) => say!(which_game).to_owned(),
        Some(Obstacle::HowManyRedeals) => match desk.editor.with(Editor::rules).draw {
            Draw::Shift => say!(how_many_shifts).to_owned(),
            _ => say!(how_many_redeals).to_owned(),
        },
    });
    let answer = move |label: String, edit: Edit| {
        button("plain", label, move || {
            // These buttons go.
            let is_for_play = matches!(edit, Edit::Game(_) | Edit::Redeals(_));
            _ = browser::element(if is_for_play { ".editor-bar .primary" } else { ".board" })
                .focus();
            desk.apply(edit.clone());
        })
    };
    let (opened_with, is_blank) =
        (desk.editor.with_untracked(|it| it.text().to_owned()), desk.watch(Editor::is_blank));
    let is_as_opened = desk.watch(move |it| it.text() == opened_with);
    let was_cleared = desk.watch(Editor::was_cleared);
    let answers = move || -> View {
        match obstacle.get_clone() {
            Some(Obstacle::WhichGame(games)) => {
                Vec::from_iter(games.into_iter().map(|it| answer(it.title(), Edit::Game(it))))
            }
            Some(Obstacle::HowManyRedeals) => {
                let most = desk.editor.with_untracked(Editor::rules).redeals;
                Vec::from_iter((0..=most).map(|left| answer(left.to_string(), Edit::Redeals(left))))
            }
            _ => {
                let under_way =
                    is_blank.get().then(|| answer(say!(game_under_way).to_owned(), Edit::UnderWay));
                let mend = |cards| answer(say!(start_from_table).to_owned(), Edit::Type(cards));
                let bring_back = was_cleared
                    .get()
                    .then(|| answer(say!(bring_cards_back).to_owned(), Edit::Undo));
                bring_back
                    .into_iter()
                    .chain(under_way)
                    .chain(in_play.clone().filter(|_| is_as_opened.get()).map(mend))
                    .collect()
            }
        }
        .into()
    };
    let said = move |as_fault: bool| match matches!(obstacle.get_clone(), Some(Obstacle::Fault(_)))
        == as_fault
    {
        true => text.get_clone(),
        false => String::new(),
    };
    let done = desk.watch(|it| it.last_card().map(|label| label + ". ").unwrap_or_default());
    view! {
        div(class="editor-status") {
            div(id="editor-status") {
                p(role="status") { span(class="spoken") { (done) } (said(false)) }
                p(role="alert", class="fault") { (said(true)) }
            }
            div(class="answers buttons", role="group", aria-labelledby="editor-status") { (answers()) }
        }
    }
}
