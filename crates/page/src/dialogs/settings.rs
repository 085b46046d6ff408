//! The settings.

use sycamore::prelude::*;

use super::host::Host;
use super::widgets::toggle;
use thieves_app::play::Command;
use thieves_app::store::settings::{Back, Switch, Theme};
use thieves_words::say;

/// A switch's name and meaning, and the switch.
type Row = (&'static str, &'static str, Switch);

fn cards() -> Vec<Row> {
    vec![
        (say!(large_print), say!(about_large_print), Switch::LargePrint),
        (say!(four_colours), say!(about_four_colours), Switch::FourColours),
        (say!(sound), say!(about_sound), Switch::Sound),
    ]
}

fn quick_play() -> Row {
    (say!(quick_play), say!(about_quick_play), Switch::QuickPlay)
}

fn shortcuts() -> Vec<Row> {
    vec![
        (say!(sequence_shortcut), say!(about_sequence_shortcut), Switch::SequenceShortcut),
        (say!(safe_autoplay), say!(about_safe_autoplay), Switch::SafeAutoplay),
        (say!(one_tap), say!(about_one_tap), Switch::OneTap),
    ]
}

fn aids() -> Vec<Row> {
    vec![
        (say!(unseen_cards), say!(about_unseen_cards), Switch::UnseenList),
        (say!(show_chance), say!(about_show_chance), Switch::ShowChance),
        (say!(keep_verdict), say!(about_keep_verdict), Switch::KeepVerdict),
    ]
}

fn comfort() -> Vec<Row> {
    vec![
        (say!(left_handed), say!(about_left_handed), Switch::LeftHanded),
        (say!(one_row), say!(about_one_row), Switch::OneRow),
        (say!(hide_clock), say!(about_hide_clock), Switch::HideClock),
        (say!(letter_keys), say!(about_letter_keys), Switch::LetterKeys),
    ]
}

pub fn view(host: &'static Host) -> View {
    let switches = |rows: Vec<Row>| rows.iter().map(|&row| switch(host, row)).collect::<Vec<_>>();
    let folded = |(name, rows): (&'static str, Vec<Row>)| {
        let rows = switches(rows);
        view! { details { summary { (name) } (rows) } }
    };
    let settings = host.watch(|state| state.settings);
    let theme = |theme: Theme| {
        let is_on = move || settings.get().theme == theme;
        let label = say!(theme_name, theme = theme.name());
        view! {
            label(class="swatch") {
                input(r#type="radio", name="theme", data-theme=theme.name(), prop:checked=is_on(), on:change=move |_| host.on_press(Command::SetTheme(theme))())
                (label)
            }
        }
    };
    let back = |back: Back| {
        let is_on = move || settings.get().back == back;
        let label = say!(back_name, back = back.name());
        view! {
            label(class="swatch") {
                input(r#type="radio", name="back", data-back=back.name(), prop:checked=is_on(), on:change=move |_| host.on_press(Command::SetBack(back))())
                (label)
            }
        }
    };
    let (themes, backs) = (Vec::from(Theme::ALL.map(theme)), Vec::from(Back::ALL.map(back)));
    let (cards, quick_play) = (switches(cards()), switch(host, quick_play()));
    let language = super::language::view();
    let groups =
        [(say!(shortcuts), shortcuts()), (say!(aids), aids()), (say!(layout_and_keys), comfort())];
    let groups = Vec::from(groups.map(folded));
    view! {
        div(class="swatches", role="radiogroup", aria-label=say!(tables)) { (themes) }
        div(class="swatches", role="radiogroup", aria-label=say!(backs)) { (backs) }
        div { (cards) (quick_play) (language) (groups) }
    }
}

fn switch(host: &'static Host, (name, meaning, switch): Row) -> View {
    let settings = host.watch(|state| state.settings);
    let is_on = move || switch.is_on(settings.get());
    toggle(name, meaning, is_on, move |wanted| host.on_press(Command::Set(switch, wanted))())
}
