//! The settings.

use sycamore::prelude::*;

use super::host::Host;
use super::widgets::toggle;
use thieves_app::play::Command;
use thieves_app::store::settings::{Switch, Theme};
use thieves_app::words::capitalised;

/// A switch's name and meaning, and the switch.
type Row = (&'static str, &'static str, Switch);

const KEEP_VERDICT: Row = (
    "Keep the answer on screen",
    "Always show whether the game can be won, and warn when a move is proved to have lost it. This counts as help.",
    Switch::KeepVerdict,
);

const SHOW_CHANCE: Row = (
    "Show my chance on the table",
    "The estimate after every move, in the games that have one. This counts as help.",
    Switch::ShowChance,
);

const PLAY: &[Row] = &[
    ("Quick play", "The next three together, for half the presses.", Switch::QuickPlay),
    (
        "Sequence shortcut",
        "Move a run at once, where the empty piles would let it move card by card.",
        Switch::SequenceShortcut,
    ),
    (
        "Safe autoplay",
        "A card goes home by itself once that cannot cost you anything.",
        Switch::SafeAutoplay,
    ),
    (
        "One tap to move",
        "One tap makes a card’s likeliest move. Drag it to make another.",
        Switch::OneTap,
    ),
    ("Cards not yet seen", "A sorted list of the cards that lie face down.", Switch::UnseenList),
    SHOW_CHANCE,
    KEEP_VERDICT,
];

const COMFORT: &[Row] = &[
    ("Four-colour deck", "Green clubs and blue diamonds.", Switch::FourColours),
    (
        "Left-handed layout",
        "The stock changes sides, and on a phone the buttons do.",
        Switch::LeftHanded,
    ),
    (
        "One row of piles",
        "On an upright screen too, where the cards are then smaller.",
        Switch::OneRow,
    ),
    ("Hide the clock", "It still runs, and a win shows its time.", Switch::HideClock),
    ("Sound", "Soft tones for moves and wins.", Switch::Sound),
    (
        "Letter and number keys",
        "Turn these off if they clash with speech input.",
        Switch::LetterKeys,
    ),
];

pub fn view(host: &'static Host) -> View {
    let switches = |rows: &[Row]| rows.iter().map(|&row| switch(host, row)).collect::<Vec<_>>();
    let (play, comfort) = (switches(PLAY), switches(COMFORT));
    let themes = Vec::from(Theme::ALL.map(|theme| swatch(host, theme)));
    view! {
        fieldset(class="themes") { legend { "Table" } (themes) }
        fieldset { legend { "Play" } (play) }
        fieldset { legend { "Comfort" } (comfort) }
    }
}

fn switch(host: &'static Host, (name, meaning, switch): Row) -> View {
    let settings = host.watch(|state| state.settings);
    let is_on = move || switch.is_on(settings.get());
    toggle(name, meaning, is_on, move |wanted| host.on_press(Command::Set(switch, wanted))())
}

fn swatch(host: &'static Host, theme: Theme) -> View {
    let settings = host.watch(|state| state.settings);
    let choose = move |_| host.on_press(Command::SetTheme(theme))();
    let name = capitalised(theme.name()) + if theme == Theme::Linen { " (light)" } else { "" };
    view! {
        label(class="swatch") {
            input(r#type="radio", name="theme", data-theme=theme.name(), prop:checked=settings.get().theme == theme, on:change=choose)
            (name)
        }
    }
}
