//! Entering and leaving a show, a review or a trial.

use super::Stage;
use crate::play::core::effect::{Effect, Focus, Motion};
use crate::play::modes::mode::Mode;

impl Stage {
    /// Shows a line in place of the game, with controls under the table.
    pub fn dock(&mut self, mode: Mode) {
        (self.mode, self.idle) = (mode, None);
        self.lay_out(Motion::Move);
        self.cx.out.push(Effect::Focus(Focus::Dock));
    }

    /// Leaves any show, review or trial.
    pub fn undock(&mut self) {
        if self.mode.playback().is_some() {
            self.refresh(Motion::Move);
        }
    }

    /// The moves of a show that have been watched become part of the game, as one undo step.
    pub fn take_over(&mut self) {
        if let Mode::Watching(watching) = &self.mode {
            self.cx.session.keep_watched(watching.watched().to_vec()).ok();
            self.refresh(Motion::Move);
        }
    }

    pub fn next_move_is_due(&mut self) {
        if let Mode::Watching(watching) = &mut self.mode {
            watching.next_move_is_due(self.speed, &mut self.cx.out);
            self.lay_out(Motion::Move);
        }
    }
}
