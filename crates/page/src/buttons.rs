//! What the buttons of `site/frame.html` do.

use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::app::App;
use super::browser;
use thieves_app::play::{Command, Dialog, Event, Offering, Play};

pub fn listen(app: &'static App) {
    browser::on(&browser::element("#page"), "click", move |event: &MouseEvent| {
        let pressed = event.target().map(JsCast::unchecked_into::<Element>);
        let Some(button) = pressed.and_then(|it| it.closest("[data-does]").ok()?) else { return };
        let name = button.get_attribute("data-does").unwrap_or_default();
        // A panel's button goes with its panel, and the focus would fall off the page with it.
        let is_on_panel = button.closest(".felt, .ways-on, .warning").ok().flatten().is_some();
        if is_on_panel && !matches!(&*name, "daily" | "share" | "statistics") {
            app.effects.table.borrow().focus_first_place();
        }
        if let Some(command) = app.read(|play| command(&name, play)) {
            app.send(Event::Command(command));
        }
    });
}

fn command(name: &str, play: &Play) -> Option<Command> {
    let open = |dialog| Command::Dialog(Some(dialog));
    Some(match name {
        "offer" => play.offer()?.1,
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "auto" => Command::Auto,
        "hint" => Command::Hint,
        "restart" => Command::Restart,
        "review" => Command::Review,
        "rescue" => Command::Rescue,
        "deal-again" => Command::DealAgain,
        "todays-deal" => Command::Today(Offering::Deal),
        "todays-drill" => Command::Today(Offering::Drill),
        "go-on" => Command::Today(Offering::Game),
        "last-game" => Command::Today(Offering::LastGame),
        "dismiss" => Command::DismissWarning,
        "new" => open(Dialog::NewGame),
        "games" => open(Dialog::Games),
        "daily" => open(Dialog::Daily),
        "coach" => open(Dialog::Coach),
        "share" => open(Dialog::Share),
        "statistics" => open(Dialog::Statistics),
        "settings" => open(Dialog::Settings),
        "help" => open(Dialog::Help),
        _ => return None,
    })
}
