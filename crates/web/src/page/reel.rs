//! A line of moves that can be wound through on the table, without changing the game.
//!
//! "Show me" and the review are both one of these, with controls of their own under the table.

use sycamore::prelude::*;
use thieves_rules::{Move, Position};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::app::App;
use super::status::put;
use super::table_view::Motion;
use super::widgets::icon_button;
use super::{browser, review, show};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Show,
    Review,
}

pub struct Reel {
    start: Position,
    pub moves: Vec<Move>,
    /// The position at the cursor.
    pub shown: Position,
    /// A move to light up when the cursor is at its place.
    pub marked: Option<(usize, Move)>,
}

impl App {
    pub fn open_reel(
        &'static self,
        purpose: Purpose,
        start: Position,
        moves: Vec<Move>,
        at: usize,
    ) {
        self.status.reel_length.set(moves.len());
        self.reel.replace(Some(Reel { shown: start.clone(), start, moves, marked: None }));
        self.wind_to(at);
        self.status.reel.set(Some(purpose));
        sycamore::web::queue_microtask(|| {
            _ = browser::find(".dock .first").map(|first| first.focus())
        });
    }

    pub fn wind_to(&self, at: usize) {
        let marked = {
            let Some(reel) = &mut *self.reel.borrow_mut() else { return };
            let at = at.min(reel.moves.len());
            reel.shown = reel.start.clone();
            reel.moves[..at].iter().for_each(|&made| _ = reel.shown.play(made));
            reel.marked.filter(|&(place, _)| place == at).map(|(_, marked)| marked)
        };
        put(self.status.cursor, at.min(self.status.reel_length.get_untracked()));
        self.hand.take();
        self.lay_out_table();
        self.draw_table(Motion::Move, marked);
    }

    /// Puts the game back on the table.
    pub fn close_reel(&'static self) {
        if self.reel.borrow().is_some() {
            self.refresh(Motion::Move);
        }
    }

    /// Drops the reel, for a refresh. The focus must not vanish with its controls.
    pub fn drop_reel(&self) {
        if self.reel.take().is_some() {
            self.pause();
            let had_focus = browser::find(".dock :focus").is_some();
            self.status.reel.set(None);
            if had_focus {
                sycamore::web::queue_microtask(|| _ = browser::element(".tool.coach").focus());
            }
        }
    }

    /// Winds by the player's own hand.
    pub fn wind_by(&self, moves: isize) {
        self.pause();
        self.wind_to(self.status.cursor.get_untracked().saturating_add_signed(moves));
    }
}

/// The slider, between buttons that step it. `describe` says what its place means.
pub fn winder(
    app: &'static App,
    class: &'static str,
    describe: impl Fn() -> String + Copy + 'static,
    colours: impl Fn() -> String + Copy + 'static,
) -> View {
    let status = app.status;
    let slide = move |event: Event| {
        let Some(slider) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
            return;
        };
        app.pause();
        app.wind_to(slider.value().parse().unwrap_or(0));
    };
    let back = icon_button("back", "Step back", || app.wind_by(-1));
    let on = icon_button("on", "Step on", || app.wind_by(1));
    let length = status.reel_length.get_untracked().to_string();
    view! {
        div(class="winder") {
            (back)
            input(r#type="range", class=class, min="0", max=length, aria-label="Move", aria-valuetext=describe(), style=colours(), prop:value=status.cursor.get().to_string(), on:input=slide)
            (on)
        }
    }
}

pub fn dock(app: &'static App) -> View {
    let content = move || match app.status.reel.get() {
        None => View::new(),
        Some(purpose) => untrack(|| {
            let (name, controls) = match purpose {
                Purpose::Show => ("Show me", show::controls(app)),
                Purpose::Review => ("Review", review::controls(app)),
            };
            let close = icon_button("close", "Back to the game", || app.close_reel());
            view! { section(class="dock", aria-label=name) { (controls) (close) } }
        }),
    };
    View::from(content)
}
