//! The kinds of help, and the lines that the player has left.

use sycamore::prelude::*;
use thieves_app::play::{Command, Dialog, chance_in_words};
use thieves_words::say;

use thieves_rules::Move;

use super::host::Host;
use super::widgets::{choice, toggle};

pub fn view(host: &'static Host) -> View {
    let game = host.game();
    let review = say!(about_review);
    let verdict = match game.position().unknown_cards() {
        0 => say!(about_verdict, hidden = game.record().hidden_cards()),
        _ => say!(no_verdict_until_known).to_owned(),
    };
    let school = match game.rules().hides_cards() {
        true => say!(about_school),
        false => say!(about_open_school),
    };
    let [of_verdict, of_review] = if game.position().unknown_cards() > 0 {
        ["plain", "primary first"]
    } else {
        ["primary first", "plain"]
    };
    let choices = vec![
        choice(of_verdict, say!(can_i_still_win), &verdict, host.on_press(Command::Verdict)),
        choice(of_review, say!(review), review, host.on_press(Command::Review)),
        choice("plain", say!(school), school, host.opens(Dialog::School)),
    ];
    let chance = host.watch(|state| state.chance.map_or(Some("…".to_owned()), chance_in_words));
    let has_estimates = game.record().calibration.is_some();
    let open = if game.rules().hides_cards() && !game.summary.is_followed() {
        open_stock(host)
    } else {
        View::new()
    };
    let lines = lines_left(host);
    view! {
        p(hidden=!has_estimates || chance.with(Option::is_none)) {
            strong(class="chance", role="status") { (chance.get_clone().unwrap_or_default()) }
            small { (say!(about_chance)) }
        }
        (choices)
        (open)
        (lines)
        p(class="aside") { (say!(help_is_counted_apart)) }
    }
}

fn lines_left(host: &'static Host) -> View {
    let option = |(nth, line): (usize, &[Move])| {
        format!(r#"<option value="{nth}">{}</option>"#, say!(line_of, moves = line.len()))
    };
    let lines: String = host.game().history().lines_left().rev().map(option).collect();
    if lines.is_empty() {
        return View::new();
    }
    let options = format!(r#"<option value="">{}</option>{lines}"#, say!(return_to_a_line));
    let chosen = create_signal(String::new());
    let go = move |_| {
        if let Ok(nth) = chosen.get_clone().parse() {
            host.on_press(Command::ReturnToLine(nth))();
        }
    };
    view! { select(aria-label=say!(lines_left), dangerously_set_inner_html=options, bind:value=chosen, on:change=go) }
}

fn open_stock(host: &'static Host) -> View {
    let meaning = say!(about_open_stock);
    let is_open = host.watch(|state| state.on_table.game.open_stock);
    toggle(
        say!(open_stock),
        meaning,
        move || is_open.get(),
        |open| host.on_press(Command::OpenStock(open))(),
    )
}
