//! Dealing: at random, or by number.

use sycamore::prelude::*;
use thieves_rules::{DealNumber, RuleSet, Start};
use web_sys::SubmitEvent;

use crate::page::app::App;
use crate::page::widgets::button;
use crate::words::sentence;

pub fn view(app: &'static App) -> View {
    let (typed, fault) = (create_signal(String::new()), create_signal(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match typed.get_clone().parse::<DealNumber>() {
            Ok(number) => app.new_game(Some(Start::Deal(RuleSet::FORTY_THIEVES, number))),
            Err(error) => fault.set(sentence(error)),
        }
    };
    let summary = app.session.borrow().game().summary.clone();
    let gives_up = summary.started.is_some() && summary.best.is_none();
    let shuffle = button("primary first wide", "Shuffle and deal", || app.new_game(None));
    view! {
        (shuffle)
        form(on:submit=submit) {
            label(r#for="deal-number") { "Or choose a deal by number" }
            div(class="field") {
                input(id="deal-number", inputmode="numeric", autocomplete="off", aria-describedby="deal-fault", bind:value=typed)
                button(class="plain") { "Play" }
            }
            p(id="deal-fault", class="fault", role="alert") { (fault) }
        }
        p(class="aside", hidden=!gives_up) {
            "The game on the table will count as lost, until you come back and win it. Undo returns to it."
        }
    }
}
