//! A candidate for a frame, and the measures that every plan shares.

use thieves_rules::games::Shape;

use crate::table::frame::{Frame, Screen};
use crate::table::geometry::{Point, Rect, Size};
use crate::table::needs::Needs;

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

    pub fn is_upright(self) -> bool {
        self.screen.size.height > self.screen.size.width
    }

    /// A narrow card's index takes all of its width.
    pub fn strip(self) -> f32 {
        let width = self.card.width;
        let (least, share) = if self.screen.large_print { (36f32, 0.5) } else { (24.0, 0.25) };
        least.max(share * width).min(0.7 * width).round().max(self.least_strip)
    }

    /// Between slots of different kinds.
    pub fn gap(self) -> f32 {
        (0.1 * self.card.width).round().max(5.0)
    }

    /// The least between slots of one kind.
    pub fn chink(self) -> f32 {
        (0.05 * self.card.width).round()
    }

    /// The room for a pile's number.
    pub fn label(self) -> f32 {
        (0.07 * self.card.width + 9.0).round()
    }

    pub fn span(self, slots: usize) -> f32 {
        slots as f32 * (self.card.width + self.chink()) - self.chink()
    }

    /// Of a column in which the rarest pile still reads, with its cards two abreast.
    pub fn least_column(self) -> f32 {
        self.card.height + (self.needs.rare_pile / 2) as f32 * self.least_strip
    }

    /// So many slots, centred in a band and as tall as it. They are narrow if they must be.
    pub fn row(self, band: Rect, slots: usize, pitch: f32) -> impl Iterator<Item = Rect> {
        let pitch = pitch.min((band.width + self.chink()) / slots as f32);
        let width = self.card.width.min((pitch - self.chink()).floor().max(1.0));
        let left = band.x + (band.width - width - pitch * (slots - 1) as f32) / 2.0;
        (0..slots).map(move |nth| Rect { x: (left + pitch * nth as f32).round(), width, ..band })
    }

    pub fn pitch(self, band: Rect, slots: usize) -> f32 {
        ((band.width + self.chink()) / slots as f32).min(1.3 * self.card.width)
    }

    /// A frame with these slots, and as yet no deck and no spread.
    pub fn with(self, squared: Vec<Rect>, columns: Vec<Rect>) -> Frame {
        // An upright screen has height to spare, and a finger is glad of it.
        let open_step = match (self.is_upright(), self.needs.shape) {
            (true, Shape::Ladder) => (1.7 * self.strip()).min(0.7 * self.card.height),
            (true, _) => (1.4 * self.strip()).min(0.55 * self.card.height),
            (false, _) => (1.18 * self.strip()).min(0.55 * self.card.height),
        };
        Frame {
            card: self.card,
            strip: self.strip(),
            least_strip: self.least_strip,
            open_step,
            large_print: self.screen.large_print,
            deck: Rect::default(),
            deck_step: Point::default(),
            squared,
            columns,
            is_sideways: false,
            between_columns: self.chink(),
            label: self.label(),
            spread: Rect::default(),
            spread_capacity: self.needs.spread_capacity,
        }
    }
}
