//! The controls under the table, while a win is shown or a game reviewed.

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::host::Host;
use super::widgets::{button, icon_button};
use crate::page::browser;
use crate::play::{Command, Control, Dock, DockKind};

pub fn view(host: &'static Host) -> View {
    let kind = create_selector(move || host.dock.with(|dock| Some(dock.as_ref()?.0)));
    View::from(move || {
        let kind = kind.get();
        browser::attribute(&browser::element("#page"), "data-docked", kind.map(|_| ""));
        let Some(kind) = kind else {
            // The focus must not vanish with the controls.
            if browser::find(".dock :focus").is_some() {
                sycamore::web::queue_microtask(|| _ = browser::element(".tool.coach").focus());
            }
            return View::new();
        };
        untrack(|| {
            let dock = create_selector(move || {
                host.dock.get_clone().map(|(_, dock)| dock).unwrap_or_default()
            });
            let (name, controls) = match kind {
                DockKind::Show => ("Show me", show(host, dock)),
                DockKind::Review => ("Review", review(host, dock)),
            };
            let close = icon_button("close", "Back to the game", operate(host, Control::Close));
            view! { section(class="dock", aria-label=name) { (controls) (close) } }
        })
    })
}

fn operate(host: &'static Host, control: Control) -> impl Fn() + Copy + 'static {
    host.on_press(Command::Control(control))
}

fn show(host: &'static Host, dock: ReadSignal<Dock>) -> View {
    let is_playing = move || dock.with(|dock| dock.is_running);
    let caption = create_selector(move || dock.with(|dock| dock.caption.clone()));
    let slider = slider(host, dock, "");
    let take_over = button("primary", "Take over", operate(host, Control::PlayFromHere));
    view! {
        // Read out only when paused: at speed it would never be finished.
        p(class="caption", aria-live=if is_playing() { "off" } else { "polite" }) { (caption) }
        (slider)
        div(class="buttons") {
            button(r#type="button", class="plain first steady", on:click=move |_| operate(host, Control::PlayOrPause)()) { (if is_playing() { "Pause" } else { "Play" }) }
            button(r#type="button", class="plain steady", on:click=move |_| operate(host, Control::ChangeSpeed)()) { "Speed " (dock.with(|dock| dock.speed.clone())) }
            (take_over)
        }
    }
}

fn review(host: &'static Host, dock: ReadSignal<Dock>) -> View {
    let finding = create_selector(move || dock.with(|dock| dock.caption.clone()));
    let slider = slider(host, dock, "timeline first");
    let resume = button("primary", "Play from here", operate(host, Control::PlayFromHere));
    view! {
        p(class="caption finding", role="status") { (finding) }
        (slider)
        div(class="buttons") {
            span(class="standing", data-standing=dock.with(|dock| dock.standing.clone())) { (dock.get_clone().place) }
            button(r#type="button", class="plain", hidden=dock.with(|dock| dock.is_settled), aria-disabled=dock.with(|dock| dock.is_running.to_string()), on:click=move |_| operate(host, Control::ThinkLonger)()) { "Think longer" }
            (resume)
        }
    }
}

/// The slider, between buttons that step it.
fn slider(host: &'static Host, dock: ReadSignal<Dock>, class: &'static str) -> View {
    let slide = move |event: web_sys::Event| {
        let slider = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
        let at = slider.and_then(|slider| slider.value().parse().ok());
        operate(host, Control::Seek(at.unwrap_or(0)))();
    };
    let back = icon_button("back", "Step back", operate(host, Control::Step(-1)));
    let on = icon_button("on", "Step on", operate(host, Control::Step(1)));
    let length = dock.with(|dock| dock.length.to_string());
    let colours = move || {
        dock.with(|dock| format!("--open:{};--lost-from:{}", dock.open_from, dock.lost_from))
    };
    view! {
        div(class="slider") {
            (back)
            input(r#type="range", class=class, min="0", max=length, aria-label="Move", aria-valuetext=dock.get_clone().place, style=colours(), prop:value=dock.with(|dock| dock.cursor.to_string()), on:input=slide)
            (on)
        }
    }
}
