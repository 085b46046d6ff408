//! The daily deal: a calendar, the streak, and today's result to share.

use sycamore::prelude::*;
use thieves_rules::Replay;

use super::host::Host;
use super::share;
use super::widgets::{button, figure, icon_button};
use crate::browser;
use crate::calendar::{self, Month};
use thieves_app::game::{Shared, Summary, daily, link};
use thieves_app::play::Form;

pub fn view(host: &'static Host) -> View {
    let today = host.watch(|state| state.today);
    View::from(move || {
        let today = today.get();
        untrack(|| on_day(host, today))
    })
}

fn on_day(host: &'static Host, today: i32) -> View {
    let state = host.state();
    let games: Vec<Shared> = state.dailies.iter().cloned().map(Shared::new).collect();
    let won = daily::days_won(&games);
    let (month, said) = (create_signal(Month::of(today)), create_signal(String::new()));
    let figures = vec![
        figure("Streak", daily::streak(&won, today).to_string()),
        figure("Days won", won.len().to_string()),
    ];
    let play = button("primary first wide", "Play today’s deal", move || {
        play_day(host, calendar::today())
    });
    // The day on the table, if it is one, so that a day caught up on can be shared too.
    let shared_day = state.on_table.game.daily.unwrap_or(today);
    // Par may come after the dialog has opened.
    let text = create_selector(move || result_text(&host.state().dailies, shared_day));
    let result = View::from(move || {
        text.get_clone().map(|text| share::row("result", text, said)).unwrap_or_default()
    });
    let turn =
        move |by: i32| move || month.set(month.get_untracked().plus(by).min(Month::of(today)));
    let (earlier, later) =
        (icon_button("back", "Earlier month", turn(-1)), icon_button("on", "Later month", turn(1)));
    let weekdays: Vec<View> =
        calendar::weekdays().map(|name| view! { small(aria-hidden="true") { (name) } }).collect();
    let standing = move |day: i32| match daily::game_of(&games, day) {
        _ if won.contains(&day) => "won",
        Some(_) => "played",
        None => "not played",
    };
    let days = move || -> View {
        month
            .get()
            .days()
            .map(|(day, number)| cell(host, standing(day), day, number, today))
            .collect::<Vec<_>>()
            .into()
    };
    let days = View::from(days);
    view! {
        (play)
        dl(class="figures") { (figures) }
        div(class="month") { (earlier) h3(aria-live="polite") { (month.get().name()) } (later) }
        div(class="calendar") { (weekdays) (days) }
        p(class="aside") { "The daily deal is classic Forty Thieves. It can be won, and everyone has the same one. A day that you missed can still be played." }
        (result)
        p(class="said", role="status") { (said) }
    }
}

fn result_text(dailies: &[Summary], day: i32) -> Option<String> {
    let games: Vec<Shared> = dailies.iter().cloned().map(Shared::new).collect();
    let game = daily::game_of(&games, day)?;
    let address = game.parse_start().filter(|_| !browser::is_loopback()).map(|start| {
        let link = link::write(&Replay { start, moves: Vec::new() }, false);
        format!(" {}{link}", browser::address())
    });
    let (date, address) = (calendar::day_name(day), address.unwrap_or_default());
    Some(format!("Thieves daily deal, {date}: {}.{address}", daily::result(game)))
}

fn play_day(host: &'static Host, day: i32) {
    host.send(Form::Daily(day));
}

fn cell(host: &'static Host, state: &'static str, day: i32, number: u32, today: i32) -> View {
    let (label, column) = (
        format!("{}, {state}", calendar::day_name(day)),
        format!("grid-column:{}", calendar::weekday(day) + 1),
    );
    let current = if day == today { "date" } else { "false" };
    view! {
        button(r#type="button", style=column, data-state=state, aria-label=label, aria-current=current, disabled=day > today, on:click=move |_| play_day(host, day)) { (number.to_string()) }
    }
}
