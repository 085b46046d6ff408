//! The settings.

use sycamore::prelude::*;

use crate::page::app::App;
use crate::store::settings::{Settings, Theme};
use crate::words::capitalised;

type Field = fn(&mut Settings) -> &mut bool;

const PLAY: [(&str, &str, Field); 4] = [
    (
        "Sequence shortcut",
        "Move a run at once, where the empty piles would let it move card by card.",
        |s| &mut s.sequence_shortcut,
    ),
    (
        "Safe autoplay",
        "A card goes home once both foundations of its suit have reached the rank below.",
        |s| &mut s.safe_autoplay,
    ),
    (
        "One tap to move",
        "One tap sends a card home, else onto a build, else into an empty pile.",
        |s| &mut s.one_tap,
    ),
    ("Cards not yet seen", "A sorted list of what the stock still holds.", |s| &mut s.unseen_list),
];

const COMFORT: [(&str, &str, Field); 4] = [
    ("Four-colour deck", "Green clubs and blue diamonds.", |s| &mut s.four_colours),
    ("Left-handed layout", "The stock and the buttons change sides.", |s| &mut s.left_handed),
    ("Sound", "Soft tones for moves and wins.", |s| &mut s.sound),
    ("Letter and number keys", "Turn these off if they clash with speech input.", |s| {
        &mut s.letter_keys
    }),
];

pub fn view(app: &'static App) -> View {
    let switches = |rows: [(&'static str, &'static str, Field); 4]| {
        Vec::from(rows.map(|(name, meaning, field)| switch(app, name, meaning, field)))
    };
    let (play, comfort) = (switches(PLAY), switches(COMFORT));
    let themes = Vec::from(Theme::ALL.map(|theme| swatch(app, theme)));
    view! {
        fieldset(class="themes") { legend { "Table" } (themes) }
        fieldset { legend { "Play" } (play) }
        fieldset { legend { "Comfort" } (comfort) }
    }
}

fn switch(app: &'static App, name: &'static str, meaning: &'static str, field: Field) -> View {
    let is_on = move || *field(&mut app.status.settings.get());
    let toggle = move |_| {
        let wanted = !is_on();
        app.change_settings(|settings| *field(settings) = wanted);
    };
    view! {
        label(class="switch") {
            span { strong { (name) } " " small { (meaning) } }
            input(r#type="checkbox", prop:checked=is_on(), on:change=toggle)
        }
    }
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
