//! What an event has to tell the player, and the effects that it has gathered.

use thieves_words::say;

use super::effect::{Effect, Motion, Sound};
use super::event::Command;
use super::timer::Timer;
use crate::store::settings::Switch;

/// A button beside a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    ThinkLonger,
    Rescue,
    ShowMe,
    Review,
    WhyNot,
    WholePlan,
    EndGame,
    QuickPlay,
}

impl Offer {
    pub fn button(self) -> (&'static str, Command) {
        match self {
            Offer::ThinkLonger => (say!(think_longer), Command::Verdict),
            Offer::Rescue => (say!(rescue), Command::Rescue),
            Offer::ShowMe => (say!(show_me), Command::ShowMe),
            Offer::Review => (say!(review), Command::Review),
            Offer::WhyNot => (say!(why_not), Command::WhyNot),
            Offer::WholePlan => (say!(see_it_all), Command::WholePlan),
            Offer::EndGame => (say!(end_the_game), Command::EndGame),
            Offer::QuickPlay => (say!(quick_play), Command::Set(Switch::QuickPlay, true)),
        }
    }
}

#[derive(Default)]
pub struct Output {
    /// One line about the last thing done.
    pub message: String,
    pub is_refusal: bool,
    pub offer: Option<Offer>,
    /// News that stays until it is dismissed or the game moves on.
    pub warning: String,
    effects: Vec<Effect>,
    drawing: Option<(Motion, bool)>,
}

impl Output {
    pub fn say(&mut self, text: &str) {
        (self.message, self.is_refusal, self.offer) = (text.to_owned(), false, None);
    }

    pub fn offer(&mut self, text: &str, offer: Offer) {
        self.say(text);
        self.offer = Some(offer);
    }

    pub fn refuse(&mut self, text: &str) {
        self.say(text);
        self.is_refusal = true;
        self.push(Effect::Sound(Sound::Refusal));
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start_timer(&mut self, timer: Timer, millis: u32) {
        self.push(Effect::StartTimer(timer, millis));
    }

    /// Several drawings in one event become one, with the liveliest of their motions.
    pub fn draw(&mut self, motion: Motion, is_laid_out_anew: bool) {
        let (earlier, was_laid_out) = self.drawing.unwrap_or((motion, false));
        self.drawing = Some((motion.max(earlier), is_laid_out_anew || was_laid_out));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        if let Some((motion, is_laid_out_anew)) = self.drawing.take() {
            self.effects.insert(0, Effect::Draw { motion, is_laid_out_anew });
        }
        std::mem::take(&mut self.effects)
    }
}
