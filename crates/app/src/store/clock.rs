//! The game's clock. It counts from the first move to the win, while the page is in view.

use crate::game::Game;

#[derive(Default)]
pub struct Clock {
    /// When it was last read, while the page is in view.
    read_at: Option<u64>,
    pub is_stopped: bool,
}

impl Clock {
    /// Adds the time since the last call. `ticks` are milliseconds on a steady clock.
    pub fn run(&mut self, game: &mut Game, ticks: u64) {
        let Some(read_at) = &mut self.read_at else { return };
        let elapsed = ticks.saturating_sub(*read_at);
        *read_at += elapsed;
        if game.summary.started.is_some() && !game.position().is_won() && !self.is_stopped {
            game.summary.millis = game.summary.millis.saturating_add(elapsed);
        }
    }

    pub fn is_visible(&self) -> bool {
        self.read_at.is_some()
    }

    pub fn set_visible(&mut self, is_visible: bool, ticks: u64) {
        self.read_at = is_visible.then_some(ticks);
    }
}
