//! The daily deal: a calendar, the streaks, and a day's result to share.

use sycamore::prelude::*;

use super::host::Host;
use super::share;
use super::widgets::{self, button, figure, icon_button};
use crate::calendar::{self, Month};
use thieves_app::game::score::Medal;
use thieves_app::game::{Shared, daily};
use thieves_app::play::{Command, Form, Offering};
use thieves_words::say;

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
    let (rules, won, played) =
        (host.game().rules(), daily::days_won(&games), daily::days_played(&games));
    let (month, said) = (create_signal(Month::of(today)), create_signal(String::new()));
    let figures = vec![
        figure(say!(played_in_a_row), daily::streak(&played, today).to_string()),
        figure(say!(won_in_a_row), daily::streak(&won, today).to_string()),
    ];
    let offers = vec![
        button("primary first", say!(play_todays_deal), move || play_day(host, calendar::today())),
        button("plain", say!(todays_drill), host.on_press(Command::Today(Offering::Drill))),
    ];
    // The day on the table, if it is one, so that a day caught up on can be shared too.
    let shared_day = state.on_table.game.daily.unwrap_or(today);
    // Par may come after the dialog has opened.
    let text = create_selector(move || {
        let games = Vec::from_iter(host.state().dailies.iter().cloned().map(Shared::new));
        share::result_text(daily::game_of(&games, rules, shared_day)?)
    });
    let result = View::from(move || {
        text.get_clone().map(|text| share::row("result", text, said)).unwrap_or_default()
    });
    let turn =
        move |by: i32| move || month.set(month.get_untracked().plus(by).min(Month::of(today)));
    let (earlier, later) = (
        icon_button("back", say!(earlier_month), turn(-1)),
        icon_button("on", say!(later_month), turn(1)),
    );
    let weekdays: Vec<View> =
        calendar::weekdays().map(|name| view! { small(aria-hidden="true") { (name) } }).collect();
    let standing = move |day: i32| match daily::game_of(&games, rules, day) {
        _ if won.contains(&day) => ("won", None),
        Some(game) => ("played", Medal::of(game, &rules)),
        None => ("not played", None),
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
        div(class="buttons halves") { (offers) }
        dl(class="figures") { (figures) }
        div(class="month") { (earlier) h3(aria-live="polite") { (month.get().name()) } (later) }
        div(class="calendar") { (weekdays) (days) }
        p(class="aside") { (say!(about_dailies, game = rules)) }
        p(class="aside") { (say!(about_medals)) }
        (result)
        p(class="said", role="status") { (said) }
    }
}

fn play_day(host: &'static Host, day: i32) {
    host.send(Form::Daily(day));
}

fn cell(
    host: &'static Host,
    (state, medal): (&'static str, Option<Medal>),
    day: i32,
    number: u32,
    today: i32,
) -> View {
    let (label, column) = (
        say!(day_label, date = calendar::day_name(day), state, medal = medal.map(Medal::name)),
        format!("grid-column:{}", calendar::weekday(day) + 1),
    );
    let current = if day == today { "date" } else { "false" };
    view! {
        button(r#type="button", style=column, data-state=state, aria-label=label, aria-current=current, disabled=day > today, on:click=move |_| play_day(host, day)) { (number.to_string()) (medal.map(widgets::medal).unwrap_or_default()) }
    }
}
