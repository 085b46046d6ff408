//! A position, typed or pasted.

use sycamore::prelude::*;
use thieves_rules::{DealNumber, Position, Replay};

use crate::page::app::App;
use crate::page::widgets::button;
use crate::store::dealing::Request;
use crate::words::sentence;

const MOST_BYTES: usize = 1 << 20;

pub fn view(app: &'static App) -> View {
    // The text outlives the dialog, so that a slip of the finger loses no typing.
    let (typed, fault) = (app.status.own_cards, create_signal(String::new()));
    let rules = app.rules();
    let lay_out = move || {
        let read = typed.with_untracked(|text| match text.len() {
            0..=MOST_BYTES => Replay::read(text, rules).map_err(sentence),
            _ => Err("This is over 1 MiB, too large to be a position.".to_owned()),
        });
        read.map(|replay| app.new_game(Request::Given(replay)))
            .map_err(|why| fault.set(why))
            .is_ok()
    };
    let play = button("primary", "Play", move || _ = lay_out());
    let solve = button("plain", "Solve", move || _ = lay_out().then(|| app.ask_verdict()));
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
