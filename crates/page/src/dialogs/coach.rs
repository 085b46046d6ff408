//! The kinds of help, and the lines that the player has left.

use sycamore::prelude::*;
use thieves_app::play::{Command, Dialog, chance_in_words};
use thieves_app::words::counted;
use thieves_rules::Move;

use super::host::Host;
use super::widgets::{choice, toggle};

pub fn view(host: &'static Host) -> View {
    let game = host.game();
    let review = "See the moves that mattered, and try them again.";
    let verdict = match game.record().hidden_cards() {
        _ if game.position().unknown_cards() > 0 => {
            "There is no verdict until every card is known.".to_owned()
        }
        Some(cards) => format!(
            "A proof, by looking at {cards}. It can then show you the win, or take you back to one."
        ),
        None => "A proof. It can then show you the win, or take you back to one.".to_owned(),
    };
    let school = match game.rules().hides_cards() {
        true => "See how well you play, find your costliest habit, and practise.",
        false => "Lessons, and puzzles in which the obvious move loses.",
    };
    let [of_verdict, of_review] = if game.position().unknown_cards() > 0 {
        ["plain", "primary first"]
    } else {
        ["primary first", "plain"]
    };
    let choices = vec![
        choice(of_verdict, "Can I still win?", &verdict, host.on_press(Command::Verdict)),
        choice(of_review, "Review", review, host.on_press(Command::Review)),
        choice("plain", "School", school, host.opens(Dialog::School)),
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
            small { "By what you can see: how often the hints would win from here." }
        }
        (choices)
        (open)
        (lines)
        p(class="aside") { "A win after any of the coach’s help is counted apart." }
    }
}

fn lines_left(host: &'static Host) -> View {
    let option = |(nth, line): (usize, &[Move])| {
        format!(r#"<option value="{nth}">The line of {}</option>"#, counted(line.len(), "move"))
    };
    let lines: String = host.game().history().lines_left().rev().map(option).collect();
    if lines.is_empty() {
        return View::new();
    }
    let options = format!(r#"<option value="">Return to a line that you left…</option>{lines}"#);
    let chosen = create_signal(String::new());
    let go = move |_| {
        if let Ok(nth) = chosen.get_clone().parse() {
            host.on_press(Command::ReturnToLine(nth))();
        }
    };
    view! { select(aria-label="Lines that you left", dangerously_set_inner_html=options, bind:value=chosen, on:change=go) }
}

fn open_stock(host: &'static Host) -> View {
    let meaning = "Show every card, with the stock in order: a pure puzzle. Hint then follows the solver. This counts as help.";
    let is_open = host.watch(|state| state.on_table.game.open_stock);
    toggle(
        "Open stock",
        meaning,
        move || is_open.get(),
        |open| host.on_press(Command::OpenStock(open))(),
    )
}
