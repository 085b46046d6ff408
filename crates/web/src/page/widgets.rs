//! Small pieces of markup that the bars and dialogs share.

use sycamore::prelude::*;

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
