//! What lies over the table for a while: a win, a dead end's result, and a warning.

use super::app::App;
use super::browser::{self, element, stamp};
use thieves_app::play::{Play, Victory};
use thieves_app::words::clock;

pub fn watch(app: &App) {
    app.watch(
        |play| play.victory().map(|victory| (victory, play.way_on())),
        |won| {
            stamp("#victory-room", won.as_ref().map(|_| "#victory"));
            if let Some((victory, way_on)) = won {
                fill_victory(victory);
                name_way_on(way_on);
            }
        },
    );
    // Apart, so that the buttons are not made again when the hints' result comes.
    app.watch(
        |play| play.dead_end().map(|end| (end.score, play.way_on())),
        |end| {
            stamp("#dead-end-room", end.as_ref().map(|_| "#dead-end"));
            if let Some((score, way_on)) = end {
                write(".dead-end h2", score);
                name_way_on(way_on);
            }
        },
    );
    app.watch(Play::dead_end, |end| {
        end.iter().for_each(|end| write(".dead-end p", &end.comparison))
    });
    app.watch(
        |play| (play.warning(), play.warning_offers_export()),
        |(text, offers_export)| {
            stamp("#warning-room", (!text.is_empty()).then_some("#warning"));
            write(".warning p", text);
            browser::find(".warning .primary").inspect(|export| export.set_hidden(!offers_export));
        },
    );
}

fn write(selector: &str, text: &str) {
    browser::find(selector).inspect(|element| element.set_text_content(Some(text)));
}

fn name_way_on(label: &Option<String>) {
    label.iter().for_each(|label| write("[data-does=deal-again]", label));
}

fn fill_victory(victory: &Victory) {
    write(".victory h2", victory.heading);
    write(".victory p", &victory.subtitle);
    write(".victory .time", &clock(victory.millis));
    write(".victory .length", &victory.moves.to_string());
    write(".victory .hints", &victory.hints.to_string());
    element(".victory [data-does=daily]").set_hidden(!victory.is_daily);
}
