//! The family of games, each with its layout, its rules and how hard it is.

use sycamore::prelude::*;
use thieves_rules::RuleSet;
use web_sys::SubmitEvent;

use crate::game::Summary;
use crate::game::catalogue::{self, Difficulty};
use crate::page::app::App;

pub fn view(app: &'static App) -> View {
    let search = create_signal(String::new());
    let is_found = move |rules: &RuleSet| search.with(|search| catalogue::matches(rules, search));
    let games = app.session.borrow_mut().summaries().into_iter().flatten();
    let begun: Vec<Summary> = games.filter(Summary::is_in_progress).collect();
    let entry = |&rules: &RuleSet| {
        let markup = describe(&rules, begun.iter().any(|game| game.is_of(rules)));
        let is_current = rules == app.rules();
        let class = if is_current { "first" } else { "" };
        view! {
            button(r#type="button", class=class, aria-current=is_current.to_string(), hidden=!is_found(&rules), on:click=move |_| app.switch_to(rules), dangerously_set_inner_html=markup)
        }
    };
    let entries: Vec<View> = RuleSet::ALL.iter().map(entry).collect();
    let take_first = move |event: SubmitEvent| {
        event.prevent_default();
        RuleSet::ALL.iter().find(|rules| is_found(rules)).inspect(|&&rules| app.switch_to(rules));
    };
    let note = move || match RuleSet::ALL.iter().any(is_found) {
        true => "Each game keeps its own deal and its own statistics.",
        false => "No game here has that name or rule.",
    };
    view! {
        form(class="field", on:submit=take_first) {
            input(r#type="search", aria-label="Search the games", placeholder="Search by name or rule", autocomplete="off", bind:value=search)
        }
        div(class="family") { (entries) }
        p(class="aside", role="status") { (note()) }
    }
}

/// Markup of our own words alone.
fn describe(rules: &RuleSet, is_begun: bool) -> String {
    let Difficulty { name, hints_win, winnable } = catalogue::difficulty(rules);
    let also = match catalogue::other_names(rules) {
        "" => String::new(),
        names => format!("<small>Also {names}.</small> "),
    };
    format!(
        r#"{}<span><strong>{}</strong> {}<span class="rule">{}</span> {also}<small><b style="--share:{hints_win}%">{name}:</b> the hints win {hints_win}% of deals, the solver {winnable}%.</small></span>"#,
        picture(rules),
        rules.title,
        if is_begun { "<em>In progress</em> " } else { "" },
        catalogue::in_a_line(rules),
    )
}

/// The opening layout in miniature.
fn picture(rules: &RuleSet) -> String {
    let mut cards = String::new();
    let mut put = |class: &str, count: u8, column: u8, y: u8| {
        let x = 2 + 5 * (13 - count) + 10 * column;
        cards +=
            &format!(r#"<rect class="{class}" x="{x}" y="{y}" width="8" height="12" rx="1"/>"#);
    };
    for column in 0..4 * rules.decks {
        put(if rules.aces_home { "" } else { "bare" }, 4 * rules.decks, column, 7);
    }
    for nth in 0..rules.piles * rules.depth {
        let row = nth / rules.piles;
        put(
            if row < rules.face_down { "back" } else { "" },
            rules.piles,
            nth % rules.piles,
            24 + 6 * row,
        );
    }
    put("back", rules.piles, 0, 66);
    put("bare", rules.piles, 1, 66);
    format!(r#"<svg viewBox="0 0 132 85" aria-hidden="true">{cards}</svg>"#)
}
