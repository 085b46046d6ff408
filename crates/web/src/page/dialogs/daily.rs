//! The daily deal: a calendar, the streak, and today's result to share.

use std::rc::Rc;

use sycamore::prelude::*;
use thieves_rules::Replay;

use super::share;
use crate::game::{Summary, daily, link};
use crate::page::app::App;
use crate::page::browser;
use crate::page::calendar::{self, Month};
use crate::page::widgets::{button, figure, icon_button};
use crate::play::Event;
use crate::store::current::Choice;
use crate::store::dealing::Request;

pub fn view(app: &'static App) -> View {
    let games = app.read(|play| play.session().summaries()).into_iter().flatten();
    let games: Rc<Vec<Summary>> =
        Rc::new(games.filter(|game| game.daily.is_some() && game.started.is_some()).collect());
    let today = calendar::today();
    let (month, said) = (create_signal(Month::of(today)), create_signal(String::new()));
    let figures = vec![
        figure("Streak", daily::streak(&games, today).to_string()),
        figure("Days won", daily::days_won(&games).to_string()),
    ];
    let play = button("primary first wide", "Play today’s deal", move || {
        play_day(app, calendar::today())
    });
    // The day on the table, if it is one, so that a day caught up on can be shared too.
    let shared_day = app.read(|play| play.game().summary.daily).unwrap_or(today);
    let result = daily::game_of(&games, shared_day).map(|game| {
        let start = game.parse_start().filter(|_| !browser::is_loopback());
        let address = start.map(|start| {
            format!(
                " {}{}",
                browser::address(),
                link::write(&Replay { start, moves: Vec::new() }, false)
            )
        });
        let text = format!(
            "Thieves daily deal, {}: {}.{}",
            calendar::day_name(shared_day),
            daily::result(game),
            address.unwrap_or_default()
        );
        share::row("result", text, said)
    });
    let result = result.unwrap_or_default();
    let turn =
        move |by: i32| move || month.set(month.get_untracked().plus(by).min(Month::of(today)));
    let (earlier, later) =
        (icon_button("back", "Earlier month", turn(-1)), icon_button("on", "Later month", turn(1)));
    let weekdays: Vec<View> =
        calendar::weekdays().map(|name| view! { small(aria-hidden="true") { (name) } }).collect();
    let days = move || -> View {
        month
            .get()
            .days()
            .map(|(day, number)| cell(app, &games, day, number, today))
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

fn play_day(app: &'static App, day: i32) {
    app.send(Event::Choose(Choice::New(Request::Daily(day))));
}

fn cell(app: &'static App, games: &[Summary], day: i32, number: u32, today: i32) -> View {
    let state = match daily::game_of(games, day) {
        _ if daily::is_won(games, day) => "won",
        Some(_) => "played",
        None => "not played",
    };
    let (label, column) = (
        format!("{}, {state}", calendar::day_name(day)),
        format!("grid-column:{}", calendar::weekday(day) + 1),
    );
    let current = if day == today { "date" } else { "false" };
    view! {
        button(r#type="button", style=column, data-state=state, aria-label=label, aria-current=current, disabled=day > today, on:click=move |_| play_day(app, day)) { (number.to_string()) }
    }
}
