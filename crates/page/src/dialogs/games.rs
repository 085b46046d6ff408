//! The list of games, each with its layout, its rules and how hard it is.

use sycamore::prelude::*;
use thieves_rules::games::{GameRecord, Rates};
use web_sys::SubmitEvent;

use super::host::Host;
use super::miniature;
use crate::browser;
use thieves_app::game::catalogue;
use thieves_app::play::Form;

pub fn view(host: &'static Host) -> View {
    let search = create_signal(String::new());
    let found = move || search.with(|search| catalogue::search(search));
    let choose = move |game: &GameRecord| host.send(Form::Kind(game.rules.name.to_owned()));
    let (state, on_table) = (host.state(), host.game().rules());
    let is_touch_screen = browser::matches("(pointer: coarse)");
    let entry = move |game: &'static GameRecord| {
        let markup = describe(game, state.begun.iter().any(|name| name == game.rules.name));
        let is_current = game.rules == on_table;
        // A phone's keyboard would cover the list, so there the focus begins on a game.
        let class = if is_current && is_touch_screen { "first" } else { "" };
        view! {
            button(r#type="button", class=class, aria-current=is_current.to_string(), on:click=move |_| choose(game), dangerously_set_inner_html=markup)
        }
    };
    let entries = View::from(move || {
        let (games, is_searching) = (found(), search.with(|search| !search.trim().is_empty()));
        let group = |games: &[&'static GameRecord]| {
            let (name, entries) =
                (catalogue::group(games[0]), games.iter().copied().map(&entry).collect::<Vec<_>>());
            view! { h3(hidden=is_searching) { (name) } (entries) }
        };
        let groups = games.chunk_by(|one, next| catalogue::group(one) == catalogue::group(next));
        View::from(groups.map(group).collect::<Vec<_>>())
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
        form(class="field", on:submit=take_first) {
            input(r#type="search", class=if is_touch_screen { "" } else { "first" }, aria-label="Search the games", placeholder="Spider, Crescent, or any name or rule", autocomplete="off", bind:value=search)
        }
        div(class="game-list") { (entries) }
        p(class="aside", role="status") { (note()) }
    }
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
        if is_begun { "<em>In progress</em> " } else { "" },
        game.help().in_a_line,
    )
}
