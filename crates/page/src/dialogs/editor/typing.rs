//! The editor's cards as text, to type or paste.

use js_sys::{Function, Reflect};
use sycamore::prelude::*;
use thieves_app::editor::Edit;
use thieves_app::game::dialect::in_own_words;
use thieves_rules::games::GameRecord;
use thieves_rules::{DealNumber, Draw, Foundations, Position, RuleSet};
use thieves_words::say;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::Desk;
use crate::browser;

/// A line for each kind of place that the game has.
fn pattern(rules: &RuleSet) -> String {
    let shifts = format!("{}: 2", say!(shifts_label));
    // Where suits go home whole, the pack may hold only spades.
    let lines = [
        (rules.face_down == 0, say!(example_pile)),
        (rules.face_down > 0, say!(example_pile_with_backs)),
        (rules.has_waste(), say!(example_waste)),
        (rules.foundations != Foundations::WholeSuits, say!(example_foundations)),
        (rules.foundations == Foundations::WholeSuits, say!(example_whole_suit)),
        (rules.draw == Draw::Shift, say!(example_falling)),
        (rules.draw == Draw::Shift, &shifts),
    ];
    Vec::from_iter(lines.into_iter().filter_map(|(applies, line)| applies.then_some(line)))
        .join("\n")
}

pub fn view(desk: Desk, rules: ReadSignal<RuleSet>) -> View {
    let text = desk.watch(|editor| editor.text().to_owned());
    let typed = move |event: web_sys::Event| {
        let text =
            event.target().map(|field| field.unchecked_into::<HtmlTextAreaElement>().value());
        desk.apply(Edit::Type(text.unwrap_or_default()));
    };
    let example = move |_| {
        let number = DealNumber::new(GameRecord::of(&rules.get()).example_deal.into());
        _ = browser::element("#own-cards").focus();
        desk.apply(Edit::Type(
            number.map(|it| in_own_words(&Position::deal(rules.get(), it))).unwrap_or_default(),
        ));
    };
    view! {
        div(class="typing") {
            label(r#for="own-cards") { (say!(or_type)) }
            textarea(id="own-cards", "spellcheck"="false", autocapitalize="characters", aria-describedby="own-pattern editor-status", placeholder=pattern(&rules.get()), prop:value=text.get_clone(), on:input=typed)
            p(id="own-pattern", class="aside") { (say!(about_typing)) }
            button(r#type="button", class="plain", hidden=text.with(|text| !text.is_empty()), on:click=example) { (say!(an_example)) }
        }
    }
}

/// Text that is pasted on the board takes the place of its cards.
pub fn paste(desk: Desk, event: &web_sys::Event) {
    let pasted = || {
        let data = Reflect::get(event, &"clipboardData".into()).ok()?;
        let read: Function = Reflect::get(&data, &"getData".into()).ok()?.unchecked_into();
        read.call1(&data, &"text".into()).ok()?.as_string()
    };
    if let Some(text) =
        pasted().filter(|text| !text.is_empty() && browser::find("textarea:focus").is_none())
    {
        desk.apply(Edit::Type(text));
    }
}
