//! "Show me": a winning line, played out on the table until the player takes over.

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use thieves_coach::Question;

use super::app::App;
use super::coaching::FIRST_LOOK;
use super::reel::{Purpose, winder};
use super::status::put;
use super::widgets::button;
use crate::game::history::Event;
use crate::game::knowledge::{Standing, Timeline};
use crate::table::speech;

/// Each with the milliseconds that a move takes.
const SPEEDS: [(&str, u32); 4] = [("1×", 700), ("2×", 350), ("5×", 140), ("½×", 1400)];

impl App {
    pub fn show_me(&'static self) {
        self.begin_coaching();
        let timeline = self.timeline();
        if timeline.now() == Standing::Lost || self.position().is_won() {
            return self.tell_standing(timeline.now());
        }
        self.say("Looking for a short win…");
        // Even where a win is known: that one may wander.
        let begin = move |timeline: Option<Timeline>| {
            let position = self.position();
            let line = self.knowledge.borrow().win_from(&position);
            match (line, timeline) {
                (Some(line), _) => {
                    self.say("");
                    self.open_reel(Purpose::Show, position, line, 0);
                    self.play_on();
                }
                (None, Some(timeline)) => self.tell_standing(timeline.now()),
                (None, None) => {}
            }
        };
        self.search(timeline.moves, FIRST_LOOK, Question::Line, Box::new(begin));
    }

    fn play_on(&'static self) {
        let status = self.status;
        put(status.is_playing, status.cursor.get_untracked() < status.reel_length.get_untracked());
        let next = move || {
            self.wind_to(status.cursor.get_untracked() + 1);
            self.play_on();
        };
        let wait = SPEEDS[status.speed.get_untracked()].1;
        self.next_frame.set(status.is_playing.get_untracked().then(|| Timeout::new(wait, next)));
    }

    pub fn pause(&self) {
        self.next_frame.take();
        put(self.status.is_playing, false);
        put(self.status.is_wound_by_hand, true);
    }

    /// Makes the moves watched so far part of the game, as one undo step.
    pub fn take_over(&'static self) {
        let watched = self
            .reel
            .borrow()
            .as_ref()
            .map(|reel| reel.moves[..self.status.cursor.get_untracked()].to_vec());
        match watched.filter(|moves| !moves.is_empty()) {
            Some(moves) => {
                self.session.borrow_mut().note(|game| game.watched = true);
                self.apply(&Event::Play(moves));
            }
            None => self.close_reel(),
        }
    }
}

pub fn controls(app: &'static App) -> View {
    let status = app.status;
    let caption = move || {
        let (at, reel) = (status.cursor.get(), app.reel.borrow());
        let Some(reel) = reel.as_ref() else { return String::new() };
        match reel.moves.get(at) {
            Some(&next) => format!(
                "{} to go. Next: {}.",
                reel.moves.len() - at,
                speech::action(&reel.shown, next)
            ),
            None => "That is the win.".to_owned(),
        }
    };
    let toggle = move |_| match status.is_playing.get_untracked() {
        true => app.pause(),
        false if status.cursor.get_untracked() == status.reel_length.get_untracked() => {
            app.wind_to(0);
            app.play_on();
        }
        false => app.play_on(),
    };
    let faster = move |_| status.speed.set((status.speed.get_untracked() + 1) % SPEEDS.len());
    let slider = winder(app, "", caption, String::new);
    let take_over = button("primary", "Take over", || app.take_over());
    view! {
        // Read out only when paused: at speed it would never be finished.
        p(class="caption", aria-live=if status.is_playing.get() { "off" } else { "polite" }) { (caption()) }
        (slider)
        div(class="buttons") {
            button(r#type="button", class="plain first steady", on:click=toggle) { (if status.is_playing.get() { "Pause" } else { "Play" }) }
            button(r#type="button", class="plain steady", on:click=faster) { "Speed " (SPEEDS[status.speed.get()].0) }
            (take_over)
        }
    }
}
