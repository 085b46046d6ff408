//! A position, typed or pasted, with the table as it stands so far.

use sycamore::prelude::*;
use thieves_rules::{DealNumber, Kind, Position, RuleSet, Sketch};

use super::host::Host;
use super::widgets::button;
use crate::browser::{self, Browser};
use thieves_app::game::sketch;
use thieves_app::play::Form;
use thieves_app::store::device::Device;
use thieves_app::words::sentence;

/// The text outlives its dialog and a reload, so that no slip loses the typing.
const DRAFT: &str = "thieves.draft";

pub fn draft() -> Signal<String> {
    let typed = create_signal(Browser::new().get(DRAFT).unwrap_or_default());
    create_effect(on(typed, move || {
        typed.with(|text| match text.is_empty() {
            true => Browser::new().remove(DRAFT),
            false => _ = Browser::new().set(DRAFT, text),
        })
    }));
    typed
}

fn pattern(rules: &RuleSet) -> String {
    let pile = if rules.is_spider() { "7S QS 10S 9S" } else { "7D QC 10H 10S" };
    let face_down =
        if rules.face_down > 0 { "a face-down card as <code>&lt;7S&gt;</code>, " } else { "" };
    let others = match rules.kind {
        Kind::FortyThieves => {
            "<code>waste: KS KH</code> the same way, <code>stock: 4D 9C …</code> from the next card on, and <code>foundations: 2C AH</code> by their top cards"
        }
        Kind::Spider(_) => {
            "<code>stock: 4S 9S …</code> from the next card on, and <code>foundations: KS</code> for a finished suit"
        }
        Kind::Castle => "and <code>foundations: 2C AS AH AD</code> by their top cards",
        Kind::Crescent => {
            "<code>foundations: 2C AS AH AD</code> and <code>falling: KC QS KH KD</code> by their top cards, and <code>redeals: 2</code> for the shifts left"
        }
    };
    format!(
        "Like <code>1: {pile}</code> from the buried card to the free one, {face_down}{others}. Or paste a link or a file."
    )
}

pub fn view(host: &'static Host, typed: Signal<String>) -> View {
    let (rules, refusal) = (host.game().rules(), host.watch(|state| state.note.clone()));
    let submitted = create_signal(String::new());
    let question = create_selector(move || {
        let sketch = typed.with(|text| Sketch::of(text, rules));
        sketch::question(&sketch).map(|question| (question, sketch.rules.redeals))
    });
    let submit = |solve: bool| {
        move || {
            submitted.set(typed.get_clone_untracked());
            match question.with_untracked(Option::is_some) {
                true => _ = browser::element(".typing fieldset button").focus(),
                false => host.send(Form::OwnCards { text: typed.get_clone_untracked(), solve }),
            }
        }
    };
    // A refusal is about the text as it was then.
    let fault = create_selector(move || {
        typed.with(|text| match submitted.with(|submitted| submitted == text) {
            true if question.with(Option::is_some) => "Answer this first.".to_owned(),
            true => refusal.get_clone(),
            false => Sketch::slip(text, rules).map(sentence).unwrap_or_default(),
        })
    });
    let asking = move || {
        let Some((question, most)) = question.get_clone() else { return view! {} };
        let answer = |left: u8| {
            button("plain", left.to_string(), move || {
                // These buttons go.
                _ = browser::element(".typing .primary").focus();
                typed.set(typed.with(|text| sketch::answered(text, left)));
            })
        };
        let answers: Vec<View> = (0..=most).map(answer).collect();
        view! { fieldset(class="buttons") { legend { (question) } (answers) } }
    };
    let (play, solve) =
        (button("primary", "Play", submit(false)), button("plain", "Solve", submit(true)));
    let example = move |_| {
        // It can be won.
        let deal = DealNumber::new(if rules.is_open() { 12 } else { 2 })
            .map(|number| Position::deal(rules, number));
        typed.set(deal.map(|position| position.to_string()).unwrap_or_default());
    };
    let pattern = pattern(&rules);
    let table = move || {
        let markup = typed.with(|text| sketch::markup(&Sketch::of(text, rules)));
        view! { div(class="sketch", dangerously_set_inner_html=markup) }
    };
    view! {
        div(class="typing") {
            label(r#for="own-cards") { "Cards for " (rules.title) ", one line for each place" }
            p(id="own-pattern", class="aside", dangerously_set_inner_html=pattern)
            textarea(id="own-cards", class="first", rows="11", "spellcheck"="false", autocapitalize="characters", aria-describedby="own-pattern own-fault", bind:value=typed)
            p(id="own-fault", class="fault said", role="alert") { (fault) }
            (asking())
            div(class="buttons") {
                (play)
                (solve)
                button(r#type="button", class="plain", hidden=typed.with(|text| !text.is_empty()), on:click=example) { "An example" }
            }
        }
        (table())
    }
}
