//! The four families of games, and then each game with its layout, its rules and how hard it is.

use sycamore::prelude::*;
use thieves_rules::games::{GameRecord, Rates, Shape};
use thieves_words::say;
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
                    view! { (tile) div(class="buttons suits", role="group", aria-label=say!(spider_in)) { span(aria-hidden="true") { (say!(spider_in)) } (suits) } }
                }
            }
        };
        let tiles = Vec::from_iter(catalogue::families().map(with_suits));
        let relatives = |head: &'static GameRecord| {
            let (title, others) =
                (say!(relatives_of, game = head.rules), list(&mut head.family().skip(1)));
            view! { h3 { (title) } (others) }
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
        true => say!(each_game_its_own),
        false => say!(no_game_found),
    };
    view! {
        // A phone's keyboard would cover the list, so there the focus does not begin here.
        form(class="field search", on:submit=take_first) {
            input(r#type="search", class=if is_touch_screen { "" } else { "first" }, aria-label=say!(search_the_games), placeholder=say!(search_by), autocomplete="off", bind:value=search)
        }
        (entries)
        p(class="aside", role="status") { (note()) }
    }
}

fn begun(is_begun: bool) -> String {
    if is_begun { format!("<em>{}</em> ", say!(in_progress)) } else { String::new() }
}

/// A family's emblem beside its table.
fn tile(game: &GameRecord, is_begun: bool) -> String {
    let (emblem, gist) = match game.shape {
        Shape::Bands => {
            (include_str!("../../../app/art/emblem-thieves.svg"), say!(gist_of_thieves))
        }
        Shape::Ladder => (include_str!("../../../app/art/emblem-spider.svg"), say!(gist_of_spider)),
        Shape::Wings => (include_str!("../../../app/art/emblem-castle.svg"), say!(gist_of_castle)),
        Shape::Arc => {
            (include_str!("../../../app/art/emblem-crescent.svg"), say!(gist_of_crescent))
        }
    };
    format!(
        r#"<span class="emblems" aria-hidden="true">{emblem}{}</span><strong>{}</strong> <small>{gist}</small> {}"#,
        miniature::picture(game, false),
        game.rules.title(),
        begun(is_begun),
    )
}

/// Markup of our own words alone.
fn describe(game: &GameRecord, is_begun: bool) -> String {
    let (name, Rates { hints_win, winnable, .. }) = (catalogue::difficulty(game), game.rates);
    let (share, wins) = match game.rules.hides_cards() {
        false => (winnable, say!(solver_wins, winnable)),
        true => (hints_win, say!(hints_and_solver_win, hints_win, winnable)),
    };
    let name = say!(difficulty_lead, name);
    let also = match game.other_names {
        [] => String::new(),
        names => format!(
            r#"<small class="other-names">{}</small> "#,
            say!(also_called, names = names.join(", "))
        ),
    };
    format!(
        r#"{}<span><strong>{}</strong> {}<span class="rule">{}</span> {also}<small><b style="--share:{share}%">{name}</b> {wins}.</small></span>"#,
        miniature::picture(game, false),
        game.rules.title(),
        begun(is_begun),
        game.help().in_a_line,
    )
}
