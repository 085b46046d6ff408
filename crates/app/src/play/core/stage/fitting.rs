//! Laying the cards out for the size of the table.

use super::Stage;
use crate::play::core::effect::Motion;
use crate::store::settings::Settings;
use crate::table::fitting::Fitted;
use crate::table::frame::Screen;
use crate::table::geometry::Size;
use crate::table::gesture::Hand;
use crate::table::needs::Needs;
use crate::table::spot::Sight;

impl Stage {
    pub fn resize(&mut self, size: Size) {
        if self.fitted.as_ref().is_none_or(|fitted| fitted.screen.size != size) {
            self.fit(size, Motion::None);
        }
    }

    pub fn lay_out(&mut self, motion: Motion) {
        if let Some(fitted) = &self.fitted {
            self.fit(fitted.screen.size, motion);
        }
    }

    fn fit(&mut self, size: Size, motion: Motion) {
        let Settings { left_handed, one_row, large_print, .. } = self.cx.session.settings();
        // A mouse reads the waste from the stock on; a thumb wants the stock on its own side.
        let stock_on_left = self.is_touch_screen == left_handed;
        let screen = Screen { size, stock_on_left, one_row, large_print };
        let (needs, earlier) = (self.needs(), self.fitted.take());
        self.fitted = Some(Fitted::new(screen, needs, self.sight(), earlier));
        (self.playing.hand, self.last_tap) = (Hand::default(), None);
        self.cx.out.draw(motion, true);
    }

    /// Of the start of the game, or of the school's problem.
    fn needs(&mut self) -> Needs {
        let (game, problem) = (self.cx.game(), self.mode.exercise().zip(self.mode.playback()));
        let id = problem.map_or(&game.summary.id, |(exercise, _)| &exercise.id);
        let key @ (_, open_stock) = &(id.clone(), self.sight().open_stock);
        if let Some((_, needs)) = self.needs.as_ref().filter(|(known, _)| known == key) {
            return *needs;
        }
        let start =
            problem.map_or_else(|| game.start().position(), |(_, line)| line.start().clone());
        let needs = Needs::of(Sight { position: &start, open_stock: *open_stock });
        let is_drill = problem.is_some_and(|(exercise, _)| exercise.setting.tempting.is_some());
        let needs = if is_drill { needs.for_one_turn(&start) } else { needs };
        self.needs = Some((key.clone(), needs));
        needs
    }
}
