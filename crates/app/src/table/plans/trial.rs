//! A candidate for a frame, and the measures that every plan shares.

use crate::table::frame::{Frame, Screen};
use crate::table::geometry::{Point, Rect, Size};
use crate::table::needs::Needs;

/// A column of this many cards has room to look well, and not only to read.
const SHORT_COLUMN: usize = 9;

#[derive(Clone, Copy)]
pub struct Trial {
    pub screen: Screen,
    pub needs: Needs,
    pub card: Size,
    pub least_strip: f32,
}

impl Trial {
    /// The table, less its margin.
    pub fn board(self) -> Rect {
        let margin = if self.card.width < 80.0 { 3.0 } else { (0.08 * self.card.width).round() };
        Rect::new(Point::default(), self.screen.size).grown(-margin)
    }

    pub fn strip(self) -> f32 {
        let width = self.card.width;
        20f32.max(0.25 * width).min(0.48 * width).round().max(self.least_strip)
    }

    /// Between slots of different kinds.
    pub fn gap(self) -> f32 {
        (0.1 * self.card.width).round().max(6.0)
    }

    /// The least between slots of one kind.
    pub fn chink(self) -> f32 {
        (0.06 * self.card.width).round()
    }

    pub fn span(self, slots: usize) -> f32 {
        slots as f32 * (self.card.width + self.chink()) - self.chink()
    }

    pub fn column_height(self, cards: usize) -> f32 {
        let closed = cards.saturating_sub(1) as f32 * self.least_strip;
        self.card.height + closed.max(0.2 * self.card.width * (SHORT_COLUMN - 1) as f32)
    }

    /// So many slots, centred in a band and as tall as it.
    pub fn row(self, band: Rect, slots: usize, pitch: f32) -> impl Iterator<Item = Rect> {
        let left = band.x + (band.width - self.card.width - pitch * (slots - 1) as f32) / 2.0;
        let width = self.card.width.min((pitch - 2.0).floor().max(1.0));
        (0..slots).map(move |nth| Rect { x: (left + pitch * nth as f32).round(), width, ..band })
    }

    pub fn pitch(self, band: Rect, slots: usize) -> f32 {
        ((band.width - self.card.width) / (slots - 1) as f32).min(1.3 * self.card.width)
    }

    /// A frame with these slots, and as yet no deck and no spread.
    pub fn with(self, squared: Vec<Rect>, columns: Vec<Rect>) -> Frame {
        Frame {
            shape: self.needs.shape,
            card: self.card,
            strip: self.strip(),
            least_strip: self.least_strip,
            deck: Point::default(),
            deck_step: Point::default(),
            squared,
            columns,
            between_columns: self.chink(),
            spread: Rect::default(),
            spread_columns: 2,
            spread_rows: 1,
            spread_cards: self.needs.spread_capacity,
        }
    }
}
