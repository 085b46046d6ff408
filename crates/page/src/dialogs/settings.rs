//! The settings.

use sycamore::prelude::*;

use super::host::Host;
use super::widgets::toggle;
use thieves_app::play::Command;
use thieves_app::store::settings::{Back, Switch, Theme};
use thieves_app::words::capitalised;

/// A switch's name and meaning, and the switch.
type Row = (&'static str, &'static str, Switch);

const CARDS: &[Row] = &[
    ("Large print", "Big ranks and suits, and no pictures.", Switch::LargePrint),
    ("Four-colour deck", "Green clubs and blue diamonds.", Switch::FourColours),
    ("Sound", "Of card on cloth.", Switch::Sound),
];

const QUICK_PLAY: Row = (
    "Quick play",
    "One tap moves a card or a run, and safe cards go home by themselves.",
    Switch::QuickPlay,
);

const SHORTCUTS: &[Row] = &[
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
];

const AIDS: &[Row] = &[
    ("Cards not yet seen", "A sorted list of the cards that lie face down.", Switch::UnseenList),
    (
        "Show my chance on the table",
        "The estimate after every move, in the games that have one. This counts as help.",
        Switch::ShowChance,
    ),
    (
        "Keep the answer on screen",
        "Always show whether the game can be won, and warn when a move is proved to have lost it. This counts as help.",
        Switch::KeepVerdict,
    ),
];

const COMFORT: &[Row] = &[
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
    (
        "Letter and number keys",
        "Turn these off if they clash with speech input.",
        Switch::LetterKeys,
    ),
];

pub fn view(host: &'static Host) -> View {
    let switches = |rows: &[Row]| rows.iter().map(|&row| switch(host, row)).collect::<Vec<_>>();
    let folded = |(name, rows): (&'static str, &[Row])| {
        let rows = switches(rows);
        view! { details { summary { (name) } (rows) } }
    };
    let settings = host.watch(|state| state.settings);
    let theme = |theme: Theme| {
        let is_on = move || settings.get().theme == theme;
        let label = capitalised(theme.name());
        view! {
            label(class="swatch") {
                input(r#type="radio", name="theme", data-theme=theme.name(), prop:checked=is_on(), on:change=move |_| host.on_press(Command::SetTheme(theme))())
                (label)
            }
        }
    };
    let back = |back: Back| {
        let is_on = move || settings.get().back == back;
        let label = capitalised(back.name());
        view! {
            label(class="swatch") {
                input(r#type="radio", name="back", data-back=back.name(), prop:checked=is_on(), on:change=move |_| host.on_press(Command::SetBack(back))())
                (label)
            }
        }
    };
    let (themes, backs) = (Vec::from(Theme::ALL.map(theme)), Vec::from(Back::ALL.map(back)));
    let (cards, quick_play) = (switches(CARDS), switch(host, QUICK_PLAY));
    let groups = [
        ("The shortcuts, one by one", SHORTCUTS),
        ("Aids on the table", AIDS),
        ("Layout and keys", COMFORT),
    ];
    let groups = Vec::from(groups.map(folded));
    view! {
        div(class="swatches", role="radiogroup", aria-label="Table") { (themes) }
        div(class="swatches", role="radiogroup", aria-label="Backs of the cards") { (backs) }
        div { (cards) (quick_play) (groups) }
    }
}

fn switch(host: &'static Host, (name, meaning, switch): Row) -> View {
    let settings = host.watch(|state| state.settings);
    let is_on = move || switch.is_on(settings.get());
    toggle(name, meaning, is_on, move |wanted| host.on_press(Command::Set(switch, wanted))())
}
