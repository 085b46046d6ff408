//! Beleaguered Castle on a wide screen: two wings of sideways rows about the foundations.

use super::trial::Trial;
use crate::table::frame::{Frame, SPREAD_STRIP};
use crate::table::geometry::{Point, Rect};

impl Trial {
    pub fn in_wings(self) -> Option<Frame> {
        let (Trial { needs, card, .. }, board, gap) = (self, self.board(), self.gap());
        let (rows, label) = (needs.squared, self.label() + gap);
        let pitch =
            ((board.height - card.height) / (rows - 1) as f32).min(card.height + 2.0 * gap).floor();
        let top =
            board.y + ((board.height - card.height - pitch * (rows - 1) as f32) / 2.0).floor();
        let band = |nth: usize| Rect { y: top + nth as f32 * pitch, height: card.height, ..board };
        let middle = board.x + ((board.width - card.width) / 2.0).floor();
        let width = middle - label - board.x;
        let pile = |nth: usize| match nth.checked_sub(rows) {
            None => Rect { width, ..band(nth) },
            Some(row) => Rect { x: middle + card.width + label, width, ..band(row) },
        };
        let home = |row: usize| Rect::new(Point { x: middle, y: band(row).y }, card);
        let closed = (needs.rare_pile - 1) as f32 * (SPREAD_STRIP * self.least_strip).ceil();
        let fits = pitch >= card.height + self.chink() && card.width + closed <= width;
        let frame =
            self.with((0..rows).map(home).collect(), (0..needs.columns).map(pile).collect());
        fits.then_some(Frame { is_sideways: true, label, ..frame })
    }
}
