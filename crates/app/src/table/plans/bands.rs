//! Tables in bands: the piles in one row or two, the foundations over or beside them, and the
//! spread next to the deck. On an upright screen that lies under the thumb.

use thieves_rules::Draw;

use super::trial::Trial;
use crate::table::frame::{FINGER, Frame};
use crate::table::geometry::{Point, Rect};
use crate::table::layout::LATER_ROWS;
use crate::table::spread;

/// Where the foundations lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Homes {
    Above,
    /// In so many columns.
    Beside(usize),
}

impl Trial {
    pub fn in_bands(self, rows: usize, homes: Homes) -> Option<Frame> {
        let (Trial { needs, card, .. }, gap) = (self, self.gap());
        let abreast = needs.columns.div_ceil(rows);
        let beside =
            if let Homes::Beside(columns) = homes { self.span(columns) + gap } else { 0.0 };
        let mut board = self.board();
        if self.span(abreast) + beside > board.width {
            return None;
        }
        // On a very wide screen the slots stay near enough to read as one table.
        let pitch = self.pitch(Rect { width: board.width - beside, ..board }, abreast);
        let piles_width = pitch * (abreast - 1) as f32 + card.width;
        board = board.narrowed((piles_width + beside).max(11.0 * card.width).ceil());

        let mut frame = self.with(Vec::new(), Vec::new());
        if self.is_upright() {
            self.take_foot(&mut board, &mut frame, homes);
        }
        frame.squared = match homes {
            Homes::Above => self.homes_above(board.take_top(0.0, card.height), pitch, &mut frame),
            Homes::Beside(columns) => {
                // The waste's deck takes the right of a wide table.
                let side = match needs.draw == Draw::Turn && !self.is_upright() {
                    true => board.take_left(gap, beside - gap),
                    false => board.take_right(gap, beside - gap),
                };
                self.homes_beside(side, columns, &mut frame)
            }
        };
        if !self.is_upright() && needs.spread_capacity > 0 || self.has_waste_on_top() {
            board.take_top(0.0, if homes == Homes::Above { gap } else { 0.0 });
            let band = board.take_top(0.0, self.spread_height(board.width));
            self.fill_spread(band, &mut frame);
        }

        let height = (board.height / rows as f32 - frame.label).floor();
        for _ in 0..rows {
            board.take_top(0.0, frame.label);
            let slots = abreast.min(needs.columns - frame.columns.len());
            frame.columns.extend(self.row(board.take_top(0.0, height), slots, pitch));
        }
        if needs.draw == Draw::DealRow {
            let piles = frame.columns[0].joined(frame.columns[abreast - 1]);
            (frame.spread.x, frame.spread.width) = (piles.x, piles.width);
        }
        frame.between_columns = pitch - card.width;
        let home = frame.squared[0];
        let fits = height >= self.least_column()
            && home.width.min(home.height) >= 1.4 * self.least_strip
            && frame.spread.height <= 3.0 * card.height;
        fits.then_some(frame)
    }

    fn has_waste_on_top(self) -> bool {
        !self.is_upright() && self.needs.draw == Draw::Turn
    }

    /// Of a band that holds the spread, and the waste's deck.
    fn spread_height(self, width: f32) -> f32 {
        let Trial { needs, card, least_strip, .. } = self;
        match needs.draw {
            Draw::DealRow => {
                let step = (0.2 * card.width).max(least_strip + 1.0).floor();
                needs.spread.div_ceil(needs.columns) as f32 * step
            }
            _ => {
                let width = width - card.width - self.gap();
                spread::height_for(needs.spread, width, card, least_strip, needs.open_stock)
            }
        }
    }

    fn fill_spread(self, mut band: Rect, frame: &mut Frame) {
        if self.needs.draw == Draw::Turn {
            let end = band.take_right(self.gap(), self.card.width);
            frame.deck =
                Rect::new(Point { x: end.x, y: end.bottom() - self.card.height }, self.card);
        }
        frame.spread = band;
    }

    /// The foot of an upright table holds the spread, or else the place that shifts the piles.
    fn take_foot(self, board: &mut Rect, frame: &mut Frame, homes: Homes) {
        if self.needs.draw == Draw::Turn || self.needs.spread_capacity > 0 {
            self.fill_spread(board.take_bottom(self.gap(), self.spread_height(board.width)), frame);
        } else if self.needs.draw == Draw::Shift && homes == Homes::Above {
            let mut foot = board.take_bottom(self.gap(), self.shift_height());
            frame.deck = foot.take_right(0.0, self.span(3));
        }
    }

    fn shift_height(self) -> f32 {
        FINGER.max(0.5 * self.card.height).round()
    }

    fn homes_above(self, mut band: Rect, pitch: f32, frame: &mut Frame) -> Vec<Rect> {
        if self.needs.draw == Draw::DealRow {
            let peep = (0.22 * self.card.width).round();
            frame.deck = band.take_right(self.gap() + LATER_ROWS as f32 * peep, self.card.width);
            frame.deck_step = Point { x: -peep, y: 0.0 };
        }
        self.row(band, self.needs.squared, pitch).collect()
    }

    /// They are as short as they must be, like the rungs of a ladder.
    fn homes_beside(self, mut side: Rect, columns: usize, frame: &mut Frame) -> Vec<Rect> {
        let (Trial { needs, card, .. }, chink) = (self, self.chink());
        match needs.draw {
            Draw::DealRow => {
                let peep = (0.08 * card.width).round();
                frame.deck = side.take_bottom(self.gap() + LATER_ROWS as f32 * peep, card.height);
                frame.deck_step = Point { x: 0.0, y: -peep };
            }
            Draw::Shift => frame.deck = side.take_bottom(self.gap(), self.shift_height()),
            Draw::Turn | Draw::Nothing => {}
        }
        // Level with the piles, where those are at the top.
        if needs.draw != Draw::Shift && !self.has_waste_on_top() {
            side.take_top(0.0, frame.label);
        }
        // Narrower than the piles, so as not to be taken for one.
        let width = match self.is_upright() {
            true => (0.84 * card.width).round().max(FINGER).min(card.width),
            false => card.width,
        };
        let rungs = needs.squared.div_ceil(columns);
        let step = ((side.height + chink) / rungs as f32).min(card.height + self.gap()).floor();
        let place = |nth: usize| {
            // A suit's foundations lie side by side. Those that fall follow all that rise.
            let (across, down) = match needs.draw {
                Draw::Shift => (nth / rungs, nth % rungs),
                _ => (nth % columns, nth / columns),
            };
            let (x, y) = (across as f32 * (card.width + chink), down as f32 * step);
            Rect {
                x: side.x + x + card.width - width,
                y: side.y + y,
                width,
                height: (card.height * width / card.width).round().min(step - chink),
            }
        };
        (0..needs.squared).map(place).collect()
    }
}
