//! What shows for a while: today's offers, a win, a dead end's result, and a warning.

use super::app::App;
use super::browser::{self, attribute, element, stamp};
use super::{calendar, fit_text};
use thieves_app::game::score::Medal;
use thieves_app::play::{Play, Today, Victory};
use thieves_app::words::clock;
use thieves_words::say;

pub fn watch(app: &App) {
    watch_panel(app, "today", Play::today, fill_today);
    watch_panel(app, "victory", Play::victory, fill_victory);
    watch_panel(app, "dead-end", Play::dead_end, |end| {
        write(".dead-end h2 span", &end.score);
        write(".dead-end .par", &end.par);
        write(".dead-end .among-own", &end.among_own);
        award(".dead-end", end.medal);
    });
    app.watch(
        |play| (play.victory().is_some(), play.dead_end().is_some(), play.way_on()),
        |(_, is_dead_end, way_on)| {
            element(".ways-on").set_hidden(!is_dead_end);
            let label = way_on.as_deref().unwrap_or(say!(next_deal));
            browser::all("[data-does=deal-again]")
                .for_each(|button| button.set_text_content(Some(label)));
        },
    );
    let warning = |play: &Play| {
        Some((play.warning(), play.warning_offers_export())).filter(|(text, _)| !text.is_empty())
    };
    watch_panel(app, "warning", warning, |(text, offers_export)| {
        write(".warning p", text);
        element(".warning .primary").set_hidden(!offers_export);
        fit_text::soon();
    });
}

/// A panel is made once and then filled in, so that later news takes no button from under a finger.
fn watch_panel<T: PartialEq + 'static>(
    app: &App,
    name: &'static str,
    read: fn(&Play) -> Option<T>,
    fill: fn(&T),
) {
    app.watch(read, move |shown| {
        if shown.is_none() || browser::find(&format!(".{name}")).is_none() {
            stamp(&format!("#{name}-room"), shown.as_ref().map(|_| format!("#{name}")).as_deref());
        }
        shown.iter().for_each(fill);
    });
}

fn write(selector: &str, text: &str) {
    browser::find(selector).inspect(|element| element.set_text_content(Some(text)));
}

fn award(panel: &str, medal: Option<Medal>) {
    attribute(&element(&format!("{panel} .medal")), "data-medal", medal.map(Medal::name));
}

fn fill_today(today: &Today) {
    write(".today time", &calendar::long_name(today.day));
    write("[data-does=todays-deal] small", &today.deal);
    award(".today", today.medal);
    write("[data-does=todays-drill] small", today.drill);
    let (name, about) = match &today.game {
        Some(title) => (say!(game_in_progress), title.as_str()),
        None => (say!(a_new_deal), say!(like_your_last)),
    };
    write("[data-does=go-on] strong", name);
    write("[data-does=go-on] small", about);
}

fn fill_victory(victory: &Victory) {
    write(".victory h2", victory.heading);
    write(".victory p", &victory.subtitle);
    let records = element(".victory ul");
    records.set_inner_html(&String::from_iter(
        victory.records.iter().map(|it| format!("<li>{it}</li>")),
    ));
    records.set_hidden(victory.records.is_empty());
    write(".victory .time", &clock(victory.millis));
    write(".victory .length", &victory.moves.to_string());
    write(".victory .hints", &victory.hints.to_string());
    element(".victory .scored").set_hidden(victory.points.is_none());
    write(".victory .points", &victory.points.unwrap_or_default().to_string());
}
