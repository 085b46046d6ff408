//! The cards not yet seen, as a grid of suit by rank.

use sycamore::prelude::*;
use thieves_rules::{Card, Suit};

use super::app::App;
use super::widgets::icon;
use crate::play::Play;

pub fn view(app: &'static App) -> View {
    let (unseen, is_shown) =
        (app.watch(Play::unseen), app.watch(|play| play.session().settings().unseen_list));
    let of_suit = move |suit: Suit| {
        let cells = create_selector(move || unseen.with(|unseen| cells(suit, unseen)));
        let ranks = move || {
            let cells = cells.get_clone();
            view! { span(class="ranks", dangerously_set_inner_html=cells) }
        };
        let picture = icon(&format!("suit-{}", suit.letter()));
        view! { li(class=suit.name()) { (picture) (ranks()) } }
    };
    let suits = Vec::from(Suit::ALL.map(of_suit));
    view! { ul(class="unseen", aria-label="Cards not yet seen", hidden=!is_shown.get()) { (suits) } }
}

/// Each rank with how many of it are left, and the same as a list for a screen reader.
fn cells(suit: Suit, unseen: &[Card]) -> String {
    let (mut cells, mut listed) = (String::new(), String::new());
    for card in Card::deck().filter(|card| card.suit() == suit) {
        let left = unseen.iter().filter(|&&other| other == card).count();
        let rank = card.rank().letter().to_string().replace('T', "10");
        cells += &format!(r#"<b aria-hidden="true" data-left="{left}">{rank}</b>"#);
        listed += &format!(" {rank}").repeat(left);
    }
    let listed = if listed.is_empty() { " none" } else { &listed };
    format!(r#"{cells}<span class="spoken">{}:{listed}</span>"#, suit.name())
}
