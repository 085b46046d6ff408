//! Laying the cards out for the size of the table.

use std::mem;

use super::Stage;
use crate::play::core::effect::Motion;
use crate::table::fitting::Fitted;
use crate::table::frame::Screen;
use crate::table::geometry::Size;
use crate::table::gesture::Hand;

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
        // A mouse reads the waste from the stock on; a thumb wants the stock on its own side.
        let stock_on_left = self.is_touch_screen == self.cx.session.settings().left_handed;
        // Another game begins with the largest cards, whatever the last one came to.
        let id = &self.cx.game().summary.id;
        let is_same_game = mem::replace(&mut self.fitted_game, id.clone()) == *id;
        let earlier = self.fitted.take().filter(|_| is_same_game);
        let one_row = self.cx.session.settings().one_row;
        self.fitted =
            Some(Fitted::new(Screen { size, stock_on_left, one_row }, self.sight(), earlier));
        self.playing.hand = Hand::default();
        self.cx.out.draw(motion, true);
    }
}
