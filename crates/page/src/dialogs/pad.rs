//! The cards that can be named, as buttons: the ranks, and then the cards of one rank.

use gloo_events::{EventListener, EventListenerOptions};
use sycamore::prelude::*;
use thieves_app::editor::pad::{self, Press};
use thieves_app::table::keys::Key;
use thieves_words::say;

use thieves_rules::{Card, Rank, RuleSet, Suit};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::widgets::icon_button;
use crate::browser;

fn pip(suit: Suit) -> String {
    format!(r##"<svg class="{}"><use href="#suit-{}"/></svg>"##, suit.name(), suit.letter())
}

/// `offered` has each card as often as it is left. `undo` takes the last one back, and `is_spent` tells
/// whether the last press was on one that is not offered.
pub fn view(
    offered: ReadSignal<Vec<Card>>,
    rules: ReadSignal<RuleSet>,
    pick: impl Fn(Card) + Copy + 'static,
    undo: impl Fn() + Copy + 'static,
    is_spent: Signal<bool>,
) -> View {
    let chosen = create_signal(None::<Rank>);
    create_effect(on(offered, move || chosen.set(None)));
    let choose = move |rank: Option<Rank>| {
        let had_focus = browser::find(".pad :focus").is_some();
        chosen.set(rank);
        if had_focus {
            browser::all(".pad [aria-disabled=false]")
                .find(|button| button.client_width() > 0)
                .map(|first| first.focus());
        }
    };
    let press = move |press: Press| {
        let is_offered =
            |card: &Card| press == Press::Card(*card) || press == Press::Rank(card.rank());
        is_spent.set(!offered.with(|all| all.iter().any(is_offered)));
        match press {
            Press::Rank(rank) if !is_spent.get() => choose(Some(rank)),
            Press::Card(card) if !is_spent.get() => {
                choose(None);
                pick(card);
            }
            _ => choose(None),
        }
    };
    let back = move || if chosen.get().is_some() { choose(None) } else { undo() };
    listen_to_keys(move |key| match pad::of_key(key, chosen.get(), &rules.get()) {
        None if key == "Backspace" => {
            back();
            Some(())
        }
        found => found.map(press),
    });
    let left = move |card: Card| offered.with(|all| all.iter().filter(|&&it| it == card).count());
    let rank_button = move |rank: Rank| {
        let pips = move || {
            String::from_iter(
                Suit::ALL.into_iter().filter(|&suit| left(Card::new(rank, suit)) > 0).map(pip),
            )
        };
        let markup =
            create_selector(move || format!("<b>{}</b><span>{}</span>", rank.sign(), pips()));
        let is_left = move || offered.with(|all| all.iter().any(|card| card.rank() == rank));
        view! {
            button(r#type="button", class="rank", aria-label=say!(rank_heading, rank), aria-disabled=(!is_left()).to_string(), prop:innerHTML=markup.get_clone(), on:click=move |_| press(pad::of_rank(rank, &rules.get())))
        }
    };
    let card_button = move |card: Card| {
        let markup = format!("<b>{}</b>{}", card.rank().sign(), pip(card.suit()));
        view! {
            button(r#type="button", class=card.suit().name(), hidden=rules.with(|it| it.copies(card.suit()) == 0), data-left=left(card).to_string(), data-is-chosen=(chosen.get() == Some(card.rank())).to_string(), aria-label=say!(card_heading, card), title=pad::key_of(card.suit()).to_string(), aria-disabled=(left(card) == 0).to_string(), dangerously_set_inner_html=markup, on:click=move |_| press(Press::Card(card)))
        }
    };
    let (ranks, cards) = (
        Vec::from_iter(Rank::all().map(rank_button)),
        Vec::from_iter(Card::deck().map(card_button)),
    );
    let back = icon_button("undo", say!(take_back), back);
    view! {
        div(class="pad", role="group", aria-label=say!(cards), data-has-rank=chosen.get().is_some().to_string()) { (ranks) (cards) (back) }
    }
}

/// While the pad is in the page, and no text is being typed. `take` says whether the key was one of its own.
fn listen_to_keys(take: impl Fn(&str) -> Option<()> + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener =
        EventListener::new_with_options(&browser::document(), "keydown", options, move |event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            let is_plain =
                !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
            let is_for_text = browser::find(":is(textarea, select):focus").is_some();
            if is_plain && !is_for_text && take(Key::name(&event.key(), &event.code())).is_some() {
                event.prevent_default();
            }
        });
    on_cleanup(|| drop(listener));
}
