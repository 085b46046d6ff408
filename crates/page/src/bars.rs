//! Keeps the heading, the buttons and the message line of `site/frame.html` up to date.
//!
//! They use no view library, which would be an eighth of the first download.

use super::app::App;
use super::browser::{self, attribute, element};
use super::{calendar, fit_text};
use thieves_app::play::{Command, Play, Tone};
use thieves_app::store::settings::Settings;
use thieves_app::words::clock;
use thieves_words::say;

pub fn watch(app: &App) {
    // The text's node stays, since a new one would have the browser work out its style again.
    let text = |selector: &str, read: fn(&Play) -> String| {
        let node = browser::document().create_text_node("");
        element(selector).append_child(&node).ok();
        app.watch(read, move |text| node.set_data(text));
    };
    let set = |selector: &str, name: &'static str, read: fn(&Play) -> Option<&'static str>| {
        let element = element(selector);
        app.watch(read, move |&value| attribute(&element, name, value));
    };
    app.watch(|play| play.session().settings(), apply_settings);

    text(".game span", |play| play.game().rules().title());
    text(".moves", |play| say!(count_of_moves, moves = play.game().summary.moves));
    text(".home", Play::tally);
    text("[role=timer]", |play| clock(play.game().summary.millis));
    app.watch(|play| (play.game().title(), play.game().summary.daily), name_deal);
    set(".not-saving", "hidden", |play| play.session().is_saving().then_some(""));
    set(".felt", "aria-busy", |play| flag(play.is_busy()));
    set(".felt", "data-today", |play| play.today().map(|_| ""));
    set(".felt", "data-numbers", |play| flag(play.shows_numbers()));

    // They stay focusable with nothing to do, so that the keyboard never loses its place.
    set(".tool.undo", "aria-disabled", |play| flag(!play.can_undo()));
    set(".tool.redo", "aria-disabled", |play| flag(!play.can_redo()));

    text(".line [role=status]", |play| play.line().text);
    app.watch(|play| (play.line().text, play.offer(), play.dead_end()), |_| fit_text::soon());
    set(".line", "data-says", |play| (!play.line().text.is_empty()).then_some(""));
    set(".line", "class", |play| match play.line().tone {
        Tone::Plain => Some("line"),
        Tone::Notice => Some("line notice"),
        Tone::Refusal => Some("line refusal"),
    });
    text(".offer", |play| play.offer().map(|(label, _)| label).unwrap_or_default());
    set(".offer", "hidden", |play| play.offer().is_none().then_some(""));
    set(".offer", "class", |play| match play.offer() {
        Some((_, Command::Finish)) => Some("offer primary"),
        _ => Some("offer plain"),
    });
    text(".line .chance", |play| play.chance_on_table().unwrap_or_default());
    set(".line .chance", "hidden", |play| play.chance_on_table().is_none().then_some(""));
    text(".line .standing span", |play| {
        play.kept_verdict()
            .map(|standing| say!(kept_verdict, standing = standing.replace(' ', "-")))
            .unwrap_or_default()
    });
    set(".line .standing", "hidden", |play| play.kept_verdict().is_none().then_some(""));
    set(".line .standing", "data-standing", Play::kept_verdict);
    set(".line .standing", "data-brief", |play| {
        play.kept_verdict().and(flag(!play.line().text.is_empty()))
    });
}

fn flag(is_on: bool) -> Option<&'static str> {
    Some(if is_on { "true" } else { "false" })
}

/// In three parts, so that a narrow heading can keep the number or the date alone.
fn name_deal((title, day): &(String, Option<i32>)) {
    let (date, daily) = (day.map(calendar::short_name), format!("{} · ", say!(daily)));
    let number = title.find(|it: char| it.is_ascii_digit()).unwrap_or(0);
    let grade = title.find(" ·").unwrap_or(title.len());
    let parts = match &date {
        Some(date) => [&daily, date, ""],
        None => [&title[..number], &title[number..grade], &title[grade..]],
    };
    browser::all(".deal span")
        .zip(parts)
        .for_each(|(span, part)| span.set_text_content(Some(part)));
    element(".deal").set_title(title);
    attribute(&element(".deal"), "data-numbered", (date.is_none() && number > 0).then_some(""));
}

fn apply_settings(settings: &Settings) {
    let root = element("html");
    attribute(&root, "data-theme", Some(settings.theme.name()));
    attribute(&root, "data-back", Some(settings.back.name()));
    attribute(&root, "data-four-colours", settings.four_colours.then_some(""));
    attribute(&root, "data-left-handed", settings.left_handed.then_some(""));
    element("[role=timer]").set_hidden(settings.hide_clock);
    element(".unseen").set_hidden(!settings.unseen_list);

    // A tooltip names its button's key while such keys work.
    for button in browser::all("nav .tool, .game") {
        let label = button.get_attribute("data-tip").or(button.text_content()).unwrap_or_default();
        button.set_title(
            &match button.get_attribute("data-key").filter(|_| settings.letter_keys) {
                Some(key) => format!("{label} ({key})"),
                None => label,
            },
        );
    }

    let computed = browser::window().get_computed_style(&root).ok().flatten();
    let rim = computed.and_then(|style| style.get_property_value("--rim").ok());
    attribute(&element("meta[name=theme-color]"), "content", rim.as_deref());
}
