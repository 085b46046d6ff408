//! What every kind of dock is built from.

use std::rc::Rc;

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::browser;
use crate::dialogs::host::Host;
use crate::dialogs::widgets::icon_button;
use thieves_app::play::{Command, Control, Dock};
use thieves_words::say;

#[derive(Clone, Copy)]
pub struct Controls {
    pub host: &'static Host,
    pub dock: ReadSignal<Rc<Dock>>,
}

impl Controls {
    pub fn operates(self, control: Control) -> impl Fn() + Copy + 'static {
        self.host.on_press(Command::Control(control))
    }

    /// A signal that changes only when the value does.
    pub fn watch<T: PartialEq>(self, read: fn(&Dock) -> T) -> ReadSignal<T> {
        create_selector(move || self.dock.with(|dock| read(dock)))
    }

    /// A button that comes and goes. The focus goes to the caption first, so as not to go with it.
    pub fn button(
        self,
        label: &'static str,
        control: Control,
        is_shown: fn(&Dock) -> bool,
        is_primary: fn(&Dock) -> bool,
    ) -> View {
        let (is_shown, is_primary) = (self.watch(is_shown), self.watch(is_primary));
        let press = move |_| {
            browser::find(".dock .first").map(|caption| caption.focus());
            self.operates(control)();
        };
        view! { button(r#type="button", class=if is_primary.get() { "primary" } else { "plain" }, hidden=!is_shown.get(), on:click=press) { (label) } }
    }

    /// The slider, between buttons that step it. It lies over `under`.
    pub fn slider(self, class: &'static str, under: View) -> View {
        let slide = move |event: web_sys::Event| {
            let slider = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
            let at = slider.and_then(|slider| slider.value().parse().ok());
            self.operates(Control::Seek(at.unwrap_or(0)))();
        };
        let back = icon_button("back", say!(step_back), self.operates(Control::Step(-1)));
        let on = icon_button("on", say!(step_on), self.operates(Control::Step(1)));
        let (length, place) = (self.watch(|dock| dock.length.to_string()), self.watch(Dock::place));
        view! {
            div(class="slider") {
                (back)
                div(class="track") {
                    (under)
                    input(r#type="range", class=class, min="0", max=length, aria-label=say!(move_slider), aria-valuetext=place, prop:value=self.dock.with(|dock| dock.cursor.to_string()), on:input=slide)
                }
                (on)
            }
        }
    }
}
