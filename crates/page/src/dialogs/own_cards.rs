//! A position, typed or pasted, with the table as it stands so far.

use sycamore::prelude::*;
use thieves_rules::games::GameRecord;
use thieves_rules::{DealNumber, Draw, Foundations, Position, RuleSet, Sketch};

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
    // Where suits go home whole, the pack may hold only spades.
    let (pile, stock) = match rules.sends_suits_whole() {
        true => ("7S QS 10S 9S", "4S 9S"),
        false => ("7D QC 10H 10S", "4D 9C"),
    };
    let face_down =
        if rules.face_down > 0 { "a face-down card as <code>&lt;7S&gt;</code>, " } else { "" };
    let mut places = Vec::new();
    if rules.has_waste() {
        places.push("<code>waste: KS KH</code> the same way".to_owned());
    }
    if rules.has_stock() {
        places.push(format!("<code>stock: {stock} …</code> from the next card on"));
    }
    let foundations = match rules.foundations {
        Foundations::Rising if rules.has_stock() => {
            "<code>foundations: 2C AH</code> by their top cards"
        }
        Foundations::Rising => "<code>foundations: 2C AS AH AD</code> by their top cards",
        Foundations::RisingAndFalling => {
            "<code>foundations: 2C AS AH AD</code> and <code>falling: KC QS KH KD</code> by their top cards"
        }
        Foundations::WholeSuits => "<code>foundations: KS</code> for a finished suit",
    };
    places.push(foundations.to_owned());
    if rules.draw == Draw::Shift {
        places.push("<code>redeals: 2</code> for the shifts left".to_owned());
    }
    places.last_mut().expect("every game has foundations").insert_str(0, "and ");
    let others = places.join(", ");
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
        let deal = DealNumber::new(GameRecord::of(&rules).example_deal.into())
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
