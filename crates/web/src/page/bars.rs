//! Everything around the table: the heading, the buttons and the message line.

use sycamore::prelude::*;
use sycamore::web::{HtmlNode, ViewHtmlNode};
use thieves_rules::{Rank, Suit};

use super::app::App;
use super::browser::{self, attribute};
use super::celebration;
use super::dialogs::{self, Dialog};
use super::reel;
use super::status::{Offer, Situation, Status};
use super::widgets::{button, icon};
use crate::game::catalogue::stock_size;
use crate::words::counted;

pub fn page(app: &'static App) -> View {
    let status = app.status;
    create_effect(move || apply_looks(status));
    create_effect(move || {
        attribute(&browser::element("#page"), "data-docked", status.reel.get().map(|_| ""))
    });
    let table = View::from_node(HtmlNode::from_web_sys(app.table.borrow().element.clone().into()));
    let open = move |dialog: Dialog| move || status.dialog.set(Some(dialog));
    let always = || true;
    let (unseen, message, warning) = (unseen(status), message_line(app), warning(status));
    let (win, dialog) = (celebration::panel(app), dialogs::frame(app));
    let actions = [
        tool("new", "New game", "N", always, open(Dialog::NewGame)),
        tool("undo", "Undo", "U", move || status.can_undo.get(), || app.undo()),
        tool("redo", "Redo", "R", move || status.can_redo.get(), || app.redo()),
        tool("auto", "Auto", "A", always, || app.auto()),
        tool("hint", "Hint", "H", always, || app.hint()),
        tool("coach", "Coach", "C", always, open(Dialog::Coach)),
    ];
    let menu = [
        tool("restart", "Restart", "", always, || app.restart()),
        tool("share", "Share", "", always, open(Dialog::Share)),
        tool("statistics", "Statistics", "", always, open(Dialog::Statistics)),
        tool("settings", "Settings", "", always, open(Dialog::Settings)),
        tool("help", "How to play", "?", always, open(Dialog::Help)),
    ];
    let dock = reel::dock(app);
    let (actions, menu) = (Vec::from(actions), Vec::from(menu));
    view! {
        header(class="heading") {
            h1 { "Thieves" }
            div(class="tally") {
                p {
                    button(r#type="button", class="game", title="Choose a game (G)", aria-haspopup="dialog", on:click=move |_| status.dialog.set(Some(Dialog::Games))) { (status.rules().title) }
                    span(class="moves") { (counted(status.moves.get(), "move")) }
                }
                p {
                    span(class="deal") { (status.title) }
                    span(role="timer", aria-label="Time") { (status.clock) }
                    span(class="not-saving", hidden=!status.not_saving.get()) { "Not saving" }
                }
            }
        }
        main(class="felt") { (table) (win) (warning) }
        footer(class="messages") { (unseen) (message) }
        nav(class="actions", aria-label="Play", data-stuck=(status.situation.get() == Situation::Stuck).to_string()) { (actions) }
        nav(class="menu", aria-label="More") { (menu) }
        (dock)
        (dialog)
    }
}

fn apply_looks(status: Status) {
    let (settings, root) = (status.settings.get(), browser::element("html"));
    attribute(&root, "data-theme", Some(settings.theme.name()));
    attribute(&root, "data-four-colours", settings.four_colours.then_some(""));
    attribute(&root, "data-left-handed", settings.left_handed.then_some(""));
    let computed = browser::window().get_computed_style(&root).ok().flatten();
    let rim = computed.and_then(|style| style.get_property_value("--rim").ok());
    attribute(&browser::element("meta[name=theme-color]"), "content", rim.as_deref());
}

/// It stays focusable when there is nothing to do, so that the keyboard never loses its place.
fn tool(
    name: &'static str,
    label: &'static str,
    key: &'static str,
    enabled: impl Fn() -> bool + Copy + 'static,
    press: impl Fn() + 'static,
) -> View {
    let picture = icon(&format!("icon-{name}"));
    let tip = if key.is_empty() { label.to_owned() } else { format!("{label} ({key})") };
    let class = format!("tool {name}");
    view! {
        button(r#type="button", class=class, title=tip, aria-disabled=(!enabled()).to_string(), on:click=move |_| press()) {
            (picture)
            span(class="label") { (label) }
        }
    }
}

fn message_line(app: &'static App) -> View {
    let status = app.status;
    let text = move || match (status.message.get_clone().text, status.situation.get()) {
        (text, _) if !text.is_empty() => text,
        (_, Situation::CanFinish) => "Every card can go home from here.".to_owned(),
        (_, Situation::Stuck) => "No more moves lead anywhere. Undo to try another way.".to_owned(),
        _ => String::new(),
    };
    let class =
        move || match (status.message.with(|message| message.is_refusal), status.situation.get()) {
            (true, _) => "line refusal",
            (_, Situation::CanFinish | Situation::Stuck) => "line notice",
            _ => "line",
        };
    // A memo, so that a button keeps the focus for as long as it is on offer.
    let offered = create_selector(move || status.message.with(|message| message.offer));
    let offer = move || match (offered.get(), status.situation.get(), status.way_back.get_clone()) {
        (Some(Offer::ThinkLonger), ..) => button("plain", "Think longer", || app.ask_verdict()),
        (Some(Offer::Rescue), ..) => button("plain", "Rescue", || app.rescue()),
        (Some(Offer::ShowMe), ..) => button("plain", "Show me", || app.show_me()),
        (Some(Offer::Review), ..) => button("plain", "Review", || app.review()),
        (_, Situation::CanFinish, _) => button("primary", "Finish", || app.auto()),
        (.., Some(title)) => button("plain", format!("Back to {title}"), || app.take_back()),
        (_, Situation::Stuck, _) => button("plain", "Could I have won?", || app.review()),
        _ => View::new(),
    };
    let standing = move || status.standing.get().map_or("…", |standing| standing.name());
    let is_brief = move || (!text().is_empty()).to_string();
    let badge = move || match status.settings.get().keep_verdict {
        true => {
            view! { span(class="standing", data-standing=standing(), data-brief=is_brief(), title="Looking at every card") { span { (standing()) } } }
        }
        false => View::new(),
    };
    view! {
        div(class=class()) {
            (badge())
            p(role="status") { (text()) }
            (offer())
        }
        p(class="spoken", aria-live="polite", aria-atomic="true") { (status.spoken) }
    }
}

fn warning(status: Status) -> View {
    let content = move || match status.warning.get_clone() {
        text if text.is_empty() => View::new(),
        text => {
            let dismiss = button("plain", "Dismiss", move || status.warning.set(String::new()));
            view! { div(class="warning") { p { (text) } (dismiss) } }
        }
    };
    view! { div(role="alert") { (content()) } }
}

fn unseen(status: Status) -> View {
    let of_suit = move |suit: Suit| {
        let ranks = move || {
            let name = |rank: Rank| rank.letter().to_string().replace('T', "10");
            let cards = status.unseen.get_clone().into_iter().filter(|card| card.suit() == suit);
            let ranks: Vec<String> = cards.map(|card| name(card.rank())).collect();
            if ranks.is_empty() { "none".to_owned() } else { ranks.join(" ") }
        };
        let picture = icon(&format!("suit-{}", suit.letter()));
        view! { li(class=suit.name()) { (picture) span(class="spoken") { (suit.name()) ": " } (ranks()) } }
    };
    let suits = Vec::from(Suit::ALL.map(of_suit));
    let is_long = move || {
        let rules = status.rules();
        (stock_size(rules) + usize::from(rules.piles * rules.face_down) > 72).to_string()
    };
    view! {
        ul(class="unseen", data-long=is_long(), aria-label="Cards not yet seen", hidden=!status.settings.get().unseen_list) { (suits) }
    }
}
