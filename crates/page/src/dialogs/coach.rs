//! The kinds of help, and the lines that the player has left.

use sycamore::prelude::*;
use thieves_rules::Move;

use super::host::Host;
use super::settings::{KEEP_VERDICT, SHOW_CHANCE, switch};
use super::widgets::{button, choice, toggle};
use thieves_app::play::{Command, Dialog, chance_in_words};
use thieves_app::words::counted;

const LINES_LISTED: usize = 5;

pub fn view(host: &'static Host) -> View {
    let hides_nothing = !host.game().rules().hides_cards();
    let choices = vec![
        choice(
            "primary first",
            "Can I still win?",
            "Winnable, lost or not known. Never a guess.",
            host.on_press(Command::Verdict),
        ),
        choice(
            "plain",
            "Rescue",
            "Go back to the last position known to be winnable.",
            host.on_press(Command::Rescue),
        ),
        choice(
            "plain",
            "Show me",
            "Watch a win from here, and take over when you like.",
            host.on_press(Command::ShowMe),
        ),
        choice(
            "plain",
            "Review",
            if hides_nothing {
                "Find the move that lost, and try again."
            } else {
                "See what was luck and what was play, and try again."
            },
            host.on_press(Command::Review),
        ),
    ];
    let fair = vec![
        choice(
            "plain",
            "Why not…?",
            "Try a move, and hear how it compares with the hint.",
            host.on_press(Command::WhyNot),
        ),
        choice(
            "plain",
            "Lessons and puzzles",
            "Positions from Forty Thieves in which the obvious move loses.",
            host.opens(Dialog::Puzzles),
        ),
    ];
    let chance = host.watch(|state| {
        state.chance.map_or("…".to_owned(), |it| chance_in_words(it as f32 / 1000.0))
    });
    let has_chance = host.game().record().calibration.is_some();
    let (keep, show_chance) = (switch(host, KEEP_VERDICT), switch(host, SHOW_CHANCE));
    let (show_chance, open) =
        if hides_nothing { (View::new(), View::new()) } else { (show_chance, open_stock(host)) };
    let game = host.game();
    let way_back = |(nth, line): (usize, &[Move])| {
        let go = host.on_press(Command::ReturnToLine(nth));
        button("plain", format!("Return to the line of {}", counted(line.len(), "move")), go)
    };
    let lines: Vec<View> =
        game.history().lines_left().rev().take(LINES_LISTED).map(way_back).collect();
    let has_lines = !lines.is_empty();
    view! {
        p(hidden=!has_chance) {
            strong(class="chance", role="status") { (chance) }
            small { "An estimate from what you can see: how often the hints would win from here." }
        }
        (fair)
        h3 { (if hides_nothing { "Ask the solver" } else { "Looking at every card" }) }
        p(class="aside") { "These are proofs, not estimates. A win after any of the coach’s help is counted apart." }
        (choices)
        div { (keep) (show_chance) (open) }
        h3(hidden=!has_lines) { "Lines that you left" }
        div(class="buttons", hidden=!has_lines) { (lines) }
    }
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
