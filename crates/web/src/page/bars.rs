//! Everything around the table: the heading, the buttons and the message line.

use sycamore::prelude::*;
use sycamore::web::{HtmlNode, ViewHtmlNode};

use super::app::App;
use super::browser::{self, attribute};
use super::widgets::{button, icon};
use super::{calendar, dead_end, dock, unseen, victory};
use crate::play::{Command, Dialog, Play, Tone};
use crate::store::settings::Settings;
use crate::words::{clock, counted};

pub fn page(app: &'static App) -> View {
    let settings = app.watch(|play| play.session().settings());
    create_effect(move || apply_looks(settings.get()));
    let table = app.effects.table.borrow().element.clone();
    let table = View::from_node(HtmlNode::from_web_sys(table.into()));
    let (unseen, message, warning) = (unseen::view(app), message_line(app), warning(app));
    let (win, dock) = (victory::panel(app), dock::view(app));
    let tool = |name, label, key, command| tool(app, name, label, key, command);
    let open = |dialog| Command::Dialog(Some(dialog));
    let actions = [
        tool("new", "New game", "N", open(Dialog::NewGame)),
        tool("undo", "Undo", "U", Command::Undo),
        tool("redo", "Redo", "R", Command::Redo),
        tool("auto", "Auto", "A", Command::Auto),
        tool("hint", "Hint", "H", Command::Hint),
        tool("coach", "Coach", "C", open(Dialog::Coach)),
    ];
    let menu = [
        tool("restart", "Restart", "", Command::Restart),
        tool("share", "Share", "", open(Dialog::Share)),
        tool("statistics", "Statistics", "", open(Dialog::Statistics)),
        tool("settings", "Settings", "", open(Dialog::Settings)),
        tool("help", "How to play", "?", open(Dialog::Help)),
    ];
    let game = app.watch(|play| play.game().rules().title.to_owned());
    let title = app.watch(|play| play.game().title());
    let day = app.watch(|play| play.game().summary.daily);
    let deal = move || {
        day.get().map_or(title.get_clone(), |day| format!("Daily · {}", calendar::short_name(day)))
    };
    let home = app.watch(|play| format!("{} home", play.game().summary.home));
    let moves = app.watch(|play| counted(play.game().summary.moves, "move"));
    let time = app.watch(|play| clock(play.game().summary.millis));
    let (is_saving, is_stuck) =
        (app.watch(|play| play.session().is_saving()), app.watch(Play::is_stuck));
    let (numbers, result) = (app.watch(Play::shows_numbers), dead_end::panel(app));
    let game_tip = tip(app, "Choose a game", "G");
    let (actions, menu) = (Vec::from(actions), Vec::from(menu));
    view! {
        header(class="heading") {
            h1 { "Thieves" }
            div(class="tally") {
                p {
                    button(r#type="button", class="game", title=game_tip, aria-haspopup="dialog", on:click=move |_| app.opens(Dialog::Games)()) { (game) }
                    span(class="moves") { (moves) }
                }
                p {
                    span(class="deal", title=title) { (deal()) }
                    span(class="home") { (home) }
                    span(role="timer", aria-label="Time", hidden=settings.get().hide_clock) { (time) }
                    span(class="not-saving", hidden=is_saving.get()) { "Not saving" }
                }
            }
        }
        main(class="felt", data-numbers=numbers.get().to_string()) { (table) (win) (result) (warning) }
        footer(class="messages") { (unseen) (message) }
        nav(class="actions", aria-label="Play", data-stuck=is_stuck.get().to_string()) { (actions) }
        nav(class="menu", aria-label="More") { (menu) }
        (dock)
    }
}

fn apply_looks(settings: Settings) {
    let root = browser::element("html");
    attribute(&root, "data-theme", Some(settings.theme.name()));
    attribute(&root, "data-four-colours", settings.four_colours.then_some(""));
    attribute(&root, "data-left-handed", settings.left_handed.then_some(""));
    let computed = browser::window().get_computed_style(&root).ok().flatten();
    let rim = computed.and_then(|style| style.get_property_value("--rim").ok());
    attribute(&browser::element("meta[name=theme-color]"), "content", rim.as_deref());
}

/// A button's tooltip, which names its key while such keys work.
fn tip(app: &'static App, label: &'static str, key: &'static str) -> ReadSignal<String> {
    let has_keys = app.watch(|play| play.session().settings().letter_keys);
    create_memo(move || match has_keys.get() && !key.is_empty() {
        true => format!("{label} ({key})"),
        false => label.to_owned(),
    })
}

/// It stays focusable when there is nothing to do, so that the keyboard never loses its place.
fn tool(
    app: &'static App,
    name: &'static str,
    label: &'static str,
    key: &'static str,
    command: Command,
) -> View {
    let is_enabled = app.watch(match command {
        Command::Undo => Play::can_undo,
        Command::Redo => |play: &Play| play.game().history().can_redo(),
        _ => |_: &Play| true,
    });
    let picture = icon(&format!("icon-{name}"));
    let tip = tip(app, label, key);
    let class = format!("tool {name}");
    view! {
        button(r#type="button", class=class, title=tip, aria-disabled=(!is_enabled.get()).to_string(), on:click=move |_| app.on_press(command)()) {
            (picture)
            span(class="label") { (label) }
        }
    }
}

fn message_line(app: &'static App) -> View {
    let text = app.watch(|play| play.line().text);
    let class = app.watch(|play| {
        match play.line().tone {
            Tone::Plain => "line",
            Tone::Notice => "line notice",
            Tone::Refusal => "line refusal",
        }
        .to_owned()
    });
    let offer = app.watch(Play::offer);
    let offer = move || match offer.get_clone() {
        Some((label, Command::Finish)) => button("primary", label, app.on_press(Command::Finish)),
        Some((label, command)) => button("plain", label, app.on_press(command)),
        None => View::new(),
    };
    let is_kept = app.watch(|play| play.kept_verdict().is_some());
    let standing = app.watch(|play| play.kept_verdict().unwrap_or_default().to_owned());
    let is_brief = move || text.with(|text| !text.is_empty()).to_string();
    let badge = move || match is_kept.get() {
        true => {
            view! { span(class="standing", data-standing=standing, data-brief=is_brief(), title="Looking at every card") { span { (standing) } } }
        }
        false => View::new(),
    };
    view! {
        div(class="line-room") {
            div(class=class) {
                (badge())
                p(role="status") { (text) }
                (offer())
            }
        }
        p(class="spoken", aria-live="polite", aria-atomic="true")
    }
}

fn warning(app: &'static App) -> View {
    let warning = app.watch(Play::warning);
    let content = move || match warning.get_clone() {
        text if text.is_empty() => View::new(),
        text => {
            let dismiss = button("plain", "Dismiss", app.on_press(Command::DismissWarning));
            let export = button("primary", "Export…", app.opens(Dialog::Statistics));
            let export = if app.read(Play::warning_offers_export) { export } else { View::new() };
            view! { div(class="warning") { p { (text) } div(class="buttons") { (export) (dismiss) } } }
        }
    };
    view! { div(role="alert") { (content()) } }
}
