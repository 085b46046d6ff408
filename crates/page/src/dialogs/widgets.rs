//! Small pieces of markup that the bars and dialogs share.

use sycamore::prelude::*;
use thieves_app::game::score::Medal;
use thieves_words::say;

/// A picture from `icons.svg` or `glyphs.svg`, which says nothing to a screen reader.
pub fn icon(id: &str) -> View {
    let markup = format!(r##"<svg><use href="#{id}"/></svg>"##);
    view! { span(class="icon", aria-hidden="true", dangerously_set_inner_html=markup) }
}

pub fn button(class: &'static str, label: impl Into<String>, press: impl Fn() + 'static) -> View {
    let label = label.into();
    view! { button(r#type="button", class=class, on:click=move |_| press()) { (label) } }
}

/// A figure over its name.
pub fn figure(name: &'static str, value: String) -> View {
    view! { div { dt { (name) } dd { (value) } } }
}

pub fn medal(medal: Medal) -> View {
    view! { i(class="medal", data-medal=medal.name(), aria-hidden="true") }
}

pub fn icon_button(name: &str, label: &'static str, press: impl Fn() + 'static) -> View {
    let picture = icon(&format!("icon-{name}"));
    view! { button(r#type="button", class="tool", aria-label=label, title=label, on:click=move |_| press()) { (picture) } }
}

/// A button beside what it does.
pub fn choice(
    class: &'static str,
    label: &'static str,
    meaning: &str,
    press: impl Fn() + 'static,
) -> View {
    let (meaning, description) = (meaning.to_owned(), meaning.to_owned());
    view! {
        div(class="choice") {
            button(r#type="button", class=class, aria-description=description, on:click=move |_| press()) { (label) }
            small { (meaning) }
        }
    }
}

pub fn toggle(
    name: &'static str,
    meaning: &'static str,
    is_on: impl Fn() -> bool + Copy + 'static,
    set: impl Fn(bool) + 'static,
) -> View {
    view! {
        label(class="switch") {
            span { strong { (name) } " " small { (meaning) } }
            input(r#type="checkbox", prop:checked=is_on(), on:change=move |_| set(!is_on()))
        }
    }
}

/// So that no line begins with a pile's number.
pub fn unbroken(text: &str) -> String {
    let pile = say!(pile_word);
    text.replace(&format!("{pile} "), &format!("{pile}\u{a0}"))
}
