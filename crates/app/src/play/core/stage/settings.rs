//! What a change of settings does to the table.

use thieves_words::say;

use super::Stage;
use crate::play::core::effect::Motion;
use crate::store::settings::Switch;

impl Stage {
    /// Safe autoplay begins as soon as it is turned on, unless a move now would cost something: the
    /// moves that can be redone, a puzzle in hand, or how another game stands.
    pub fn set(&mut self, switch: Switch, is_on: bool) {
        self.newcomer = None;
        let did_autoplay = self.cx.session.settings().safe_autoplay;
        self.cx.session.change_settings(|settings| switch.set(settings, is_on));
        self.apply_settings();
        let (game, safe) = (self.cx.game(), self.cx.position().safe_moves_home());
        let is_free = self.mode.playback().is_none()
            && !game.history().can_redo()
            && self.cx.session.current().is_being_played();
        if self.cx.session.settings().safe_autoplay && !did_autoplay && is_free && !safe.is_empty()
        {
            self.play(safe);
        } else if self.mode.playback().is_none() && self.cx.session.autoplay_opening() {
            self.refresh(Motion::Move);
        }
        if switch == Switch::QuickPlay && is_on {
            self.cx.out.say(say!(quick_play_is_on));
        }
    }

    /// A puzzle, a review or a show goes on under the new settings.
    pub fn apply_settings(&mut self) {
        match self.mode.playback().is_some() || self.today.is_some() {
            true => self.lay_out(Motion::None),
            false => self.refresh(Motion::None),
        }
    }
}
