//! The four families of games, and then each game with its layout, its rules and how hard it is.

use sycamore::prelude::*;
use thieves_rules::games::{GameRecord, Rates, Shape};
use web_sys::SubmitEvent;

use super::host::Host;
use super::miniature;
use super::widgets::button;
use crate::browser;
use thieves_app::game::catalogue;
use thieves_app::play::Form;

pub fn view(host: &'static Host) -> View {
    let search = create_signal(String::new());
    let found = move || search.with(|search| catalogue::search(search));
    let choose = move |game: &GameRecord| host.send(Form::Kind(game.rules.name.to_owned()));
    let (state, on_table) = (host.state(), host.game().rules());
    let is_touch_screen = browser::matches("(pointer: coarse)");
    let entry = move |game: &'static GameRecord, describe: fn(&GameRecord, bool) -> String| {
        let markup = describe(game, state.begun.iter().any(|name| name == game.rules.name));
        view! {
            button(r#type="button", aria-current=(game.rules == on_table).to_string(), on:click=move |_| choose(game), dangerously_set_inner_html=markup)
        }
    };
    let entries = View::from(move || {
        let list = |games: &mut dyn Iterator<Item = &'static GameRecord>| {
            let entries = Vec::from_iter(games.map(|game| entry(game, describe)));
            view! { div(class="game-list") { (entries) } }
        };
        if search.with(|search| !search.trim().is_empty()) {
            return list(&mut found().into_iter());
        }
        let with_suits = |game: &'static GameRecord| {
            let choice = |(name, game): (&str, &'static GameRecord)| {
                button("plain", name, move || choose(game))
            };
            let (tile, suits) = (
                entry(game, tile),
                Vec::from_iter(catalogue::choice_of_suits(game).into_iter().map(choice)),
            );
            match suits.is_empty() {
                true => tile,
                false => {
                    view! { (tile) div(class="buttons suits", role="group", aria-label="Spider in") { span(aria-hidden="true") { "Spider in" } (suits) } }
                }
            }
        };
        let tiles = Vec::from_iter(catalogue::families().map(with_suits));
        let relatives = |head: &'static GameRecord| {
            let (title, others) = (head.rules.title, list(&mut head.family().skip(1)));
            view! { h3 { "Relatives of " (title) } (others) }
        };
        let mut large = Vec::from_iter(catalogue::families().filter(|it| it.family().count() > 1));
        large.sort_by_key(|head| head.family().count());
        let relatives = Vec::from_iter(large.into_iter().map(relatives));
        view! { div(class="families") { (tiles) } (relatives) }
    });
    let take_first = move |event: SubmitEvent| {
        event.prevent_default();
        if search.with(|search| !search.trim().is_empty()) {
            found().first().inspect(|game| choose(game));
        }
    };
    let note = move || match !found().is_empty() {
        true => "Each game keeps its own deal and its own statistics.",
        false => "No game here has that name or rule.",
    };
    view! {
        // A phone's keyboard would cover the list, so there the focus does not begin here.
        form(class="field search", on:submit=take_first) {
            input(r#type="search", class=if is_touch_screen { "" } else { "first" }, aria-label="Search the games", placeholder="Search by name or rule", autocomplete="off", bind:value=search)
        }
        (entries)
        p(class="aside", role="status") { (note()) }
    }
}

fn begun(is_begun: bool) -> &'static str {
    if is_begun { "<em>In progress</em> " } else { "" }
}

/// A family's emblem beside its table.
fn tile(game: &GameRecord, is_begun: bool) -> String {
    let (emblem, gist) = match game.shape {
        Shape::Bands => (
            include_str!("../../../app/art/emblem-thieves.svg"),
            "Build in suit, one card at a time.",
        ),
        Shape::Ladder => (
            include_str!("../../../app/art/emblem-spider.svg"),
            "Gather four suits, from king to ace.",
        ),
        Shape::Wings => (
            include_str!("../../../app/art/emblem-castle.svg"),
            "One deck, with every card in view.",
        ),
        Shape::Arc => (
            include_str!("../../../app/art/emblem-crescent.svg"),
            "Build up and down, with three shifts.",
        ),
    };
    format!(
        r#"<span class="emblems" aria-hidden="true">{emblem}{}</span><strong>{}</strong> <small>{gist}</small> {}"#,
        miniature::picture(game, false),
        game.rules.title,
        begun(is_begun),
    )
}

/// Markup of our own words alone.
fn describe(game: &GameRecord, is_begun: bool) -> String {
    let (name, Rates { hints_win, winnable, .. }) = (catalogue::difficulty(game), game.rates);
    let (share, wins) = match game.rules.hides_cards() {
        false => (winnable, format!("the solver wins {winnable}% of deals")),
        true => (hints_win, format!("the hints win {hints_win}% of deals, the solver {winnable}%")),
    };
    let also = match game.other_names {
        [] => String::new(),
        names => format!("<small>Also {}.</small> ", names.join(", ")),
    };
    format!(
        r#"{}<span><strong>{}</strong> {}<span class="rule">{}</span> {also}<small><b style="--share:{share}%">{name}:</b> {wins}.</small></span>"#,
        miniature::picture(game, false),
        game.rules.title,
        begun(is_begun),
        game.help().in_a_line,
    )
}
