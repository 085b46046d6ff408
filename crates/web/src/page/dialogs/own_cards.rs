//! A position, typed or pasted.

use sycamore::prelude::*;
use thieves_rules::{DealNumber, Position};

use crate::page::app::App;
use crate::page::widgets::button;
use crate::play::{Event, Form, Play};

pub fn view(app: &'static App, typed: Signal<String>) -> View {
    let (rules, fault) = (app.read(|play| play.game().rules()), app.watch(Play::note));
    let submit = |solve: bool| {
        move || app.send(Event::Form(Form::OwnCards { text: typed.get_clone_untracked(), solve }))
    };
    let (play, solve) =
        (button("primary", "Play", submit(false)), button("plain", "Solve", submit(true)));
    let example = move |_| {
        let deal = DealNumber::new(2).map(|number| Position::deal(rules, number));
        typed.set(deal.map(|position| position.to_string()).unwrap_or_default());
    };
    view! {
        label(r#for="own-cards") {
            "Cards for " (rules.title) ", one line for each place. Piles and the waste run from the buried card to the free one, and the stock from the next card on."
        }
        textarea(id="own-cards", class="first", rows="13", "spellcheck"="false", autocapitalize="characters", aria-describedby="own-fault",
            placeholder="foundations: 2C AH\n1: 7D QC 10H 10S\n…\n10:\nwaste: KS KH\nstock: 4D 9C …", bind:value=typed)
        p(id="own-fault", class="fault said", role="alert") { (fault) }
        div(class="buttons") {
            (play)
            (solve)
            button(r#type="button", class="plain", hidden=typed.with(|text| !text.is_empty()), on:click=example) { "An example" }
        }
    }
}
