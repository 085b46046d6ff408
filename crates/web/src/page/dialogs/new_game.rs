//! Dealing: a winnable deal, any shuffle, or one by number.

use sycamore::prelude::*;
use thieves_coach::deals::Grade;
use thieves_rules::{DealNumber, Replay, Start};
use web_sys::SubmitEvent;

use super::Dialog;
use crate::page::app::App;
use crate::page::browser;
use crate::page::widgets::{button, choice};
use crate::store::dealing::Request;
use crate::words::sentence;

/// A list shorter than this soon repeats, so the player is told.
const FEW_DEALS: usize = 100;

pub fn view(app: &'static App) -> View {
    let rules = app.rules();
    let (typed, fault) = (create_signal(String::new()), create_signal(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match typed.get_clone().parse::<DealNumber>() {
            Ok(number) => app.new_game(Request::Given(Replay {
                start: Start::Deal(rules, number),
                moves: Vec::new(),
            })),
            Err(error) => fault.set(sentence(error)),
        }
    };
    let summary = app.session.borrow().game().summary.clone();
    let gives_up = summary.started.is_some() && summary.best.is_none();
    let kinds = [
        (Some(Grade::Easy), "Winnable, and the hints alone can do it."),
        (Some(Grade::Medium), "Winnable, with some foresight."),
        (Some(Grade::Hard), "Winnable, by a narrow path. Expect to undo."),
        (None, "As real cards fall. It may have no win."),
    ];
    let lists = browser::relatives_deals();
    let listed = |grade: Option<Grade>| {
        grade.filter(|_| !lists.is_empty()).map(|grade| grade.deals(&rules, lists).len())
    };
    let kind = |(grade, meaning): (Option<Grade>, &str)| {
        let meaning = match listed(grade) {
            Some(0) => return None,
            Some(count @ ..FEW_DEALS) => format!("{meaning} There are only {count}."),
            _ => meaning.to_owned(),
        };
        let class = if grade == summary.grade { "primary first" } else { "plain" };
        Some(choice(class, grade.map_or("Any shuffle", Grade::name), &meaning, move || {
            app.new_game(Request::Fresh(rules, grade))
        }))
    };
    let kinds: Vec<View> = kinds.into_iter().filter_map(kind).collect();
    let change = button("plain", "Change game", move || app.status.dialog.set(Some(Dialog::Games)));
    let others = [("Daily deal", Dialog::Daily), ("Your own cards", Dialog::OwnCards)];
    let others =
        Vec::from(others.map(|(name, dialog)| {
            button("plain", name, move || app.status.dialog.set(Some(dialog)))
        }));
    view! {
        div(class="month") { h3 { (rules.title) } (change) }
        (kinds)
        div(class="buttons halves") { (others) }
        form(on:submit=submit) {
            label(r#for="deal-number") { "Or choose a deal by number" }
            div(class="field") {
                input(id="deal-number", inputmode="numeric", autocomplete="off", aria-describedby="deal-fault", bind:value=typed)
                button(class="plain") { "Play" }
            }
            p(id="deal-fault", class="fault", role="alert") { (fault) }
        }
        p(class="aside", hidden=!gives_up) {
            "A new deal of this game counts the one on the table as lost, until you come back and win it. Undo returns to it."
        }
    }
}
