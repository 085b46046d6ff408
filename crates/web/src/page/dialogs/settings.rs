//! The settings.

use sycamore::prelude::*;

use crate::page::app::App;
use crate::page::widgets::toggle;
use crate::store::settings::{Settings, Theme};
use crate::words::capitalised;

type Field = fn(&mut Settings) -> &mut bool;

type Switch = (&'static str, &'static str, Field);

pub const KEEP_VERDICT: Switch = (
    "Keep the answer on screen",
    "Always show whether the game can be won, and warn when a move is proved to have lost it.",
    |s| &mut s.keep_verdict,
);

const PLAY: &[Switch] = &[
    (
        "Sequence shortcut",
        "Move a run at once, where the empty piles would let it move card by card.",
        |s| &mut s.sequence_shortcut,
    ),
    ("Safe autoplay", "A card goes home by itself once that cannot cost you anything.", |s| {
        &mut s.safe_autoplay
    }),
    (
        "One tap to move",
        "One tap sends a card home, else onto a build, else into an empty pile.",
        |s| &mut s.one_tap,
    ),
    ("Cards not yet seen", "A sorted list of the cards that lie face down.", |s| {
        &mut s.unseen_list
    }),
    KEEP_VERDICT,
];

const COMFORT: &[Switch] = &[
    ("Four-colour deck", "Green clubs and blue diamonds.", |s| &mut s.four_colours),
    ("Left-handed layout", "The stock and the buttons change sides.", |s| &mut s.left_handed),
    ("Sound", "Soft tones for moves and wins.", |s| &mut s.sound),
    ("Letter and number keys", "Turn these off if they clash with speech input.", |s| {
        &mut s.letter_keys
    }),
];

pub fn view(app: &'static App) -> View {
    let switches = |rows: &[Switch]| rows.iter().map(|&row| switch(app, row)).collect::<Vec<_>>();
    let (play, comfort) = (switches(PLAY), switches(COMFORT));
    let themes = Vec::from(Theme::ALL.map(|theme| swatch(app, theme)));
    view! {
        fieldset(class="themes") { legend { "Table" } (themes) }
        fieldset { legend { "Play" } (play) }
        fieldset { legend { "Comfort" } (comfort) }
    }
}

pub fn switch(app: &'static App, (name, meaning, field): Switch) -> View {
    let is_on = move || *field(&mut app.status.settings.get());
    toggle(name, meaning, is_on, move |wanted| {
        app.change_settings(|settings| *field(settings) = wanted)
    })
}

fn swatch(app: &'static App, theme: Theme) -> View {
    let choose = move |_| app.change_settings(|settings| settings.theme = theme);
    let name = capitalised(theme.name()) + if theme == Theme::Linen { " (light)" } else { "" };
    view! {
        label(class="swatch") {
            input(r#type="radio", name="theme", data-theme=theme.name(), prop:checked=app.status.settings.get().theme == theme, on:change=choose)
            (name)
        }
    }
}
