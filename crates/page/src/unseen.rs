//! The cards not yet seen, as a grid of suit by rank.

use std::cell::RefCell;

use thieves_rules::{Card, Suit};
use thieves_words::say;

use super::app::App;
use super::browser;
use thieves_app::play::Play;

pub fn watch(app: &App) {
    for suit in Suit::ALL {
        let (row, letter) = (browser::create("li", suit.name()), suit.letter());
        row.set_inner_html(&format!(
            r##"<span class="icon" aria-hidden="true"><svg><use href="#suit-{letter}"/></svg></span><span class="ranks"></span>"##
        ));
        browser::element(".unseen").append_child(&row).ok();
    }
    app.watch(
        |play| play.game().rules(),
        |rules| {
            for suit in Suit::ALL {
                let row = browser::element(&format!(".unseen .{}", suit.name()));
                row.set_hidden(rules.copies(suit) == 0 || !rules.hides_cards());
                browser::attribute(&row, "data-many", (rules.copies(suit) > 3).then_some(""));
            }
        },
    );
    let shown: [RefCell<String>; 4] = Default::default();
    app.watch(Play::unseen, move |unseen| {
        for (suit, shown) in Suit::ALL.into_iter().zip(&shown) {
            let cells = cells(suit, unseen);
            if shown.replace(cells.clone()) != cells {
                browser::element(&format!(".unseen .{} .ranks", suit.name()))
                    .set_inner_html(&cells);
            }
        }
    });
}

/// Each rank with how many of it are left, and the same as a list for a screen reader.
fn cells(suit: Suit, unseen: &[Card]) -> String {
    let (mut cells, mut listed) = (String::new(), String::new());
    for card in Card::deck().filter(|card| card.suit() == suit) {
        let left = unseen.iter().filter(|&&other| other == card).count();
        let rank = card.rank().sign();
        cells += &format!(r#"<b aria-hidden="true" data-left="{left}">{rank}</b>"#);
        listed += &format!(" {rank}").repeat(left);
    }
    let spoken =
        say!(unseen_of_suit, suit, ranks = Some(listed.trim_ascii()).filter(|it| !it.is_empty()));
    format!(r#"{cells}<span class="spoken">{spoken}</span>"#)
}
