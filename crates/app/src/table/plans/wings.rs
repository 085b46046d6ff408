//! Beleaguered Castle: two wings of sideways rows about the foundations.

use super::trial::Trial;
use crate::table::frame::{Frame, SPREAD_STRIP};
use crate::table::geometry::{Point, Rect};

impl Trial {
    /// The wings lie to the left and the right or, on a narrow screen, above and below.
    pub fn in_wings(self, is_stacked: bool) -> Option<Frame> {
        let (Trial { needs, card, .. }, board, gap) = (self, self.board(), self.gap());
        let rows = if is_stacked { needs.columns + 1 } else { needs.squared };
        let pitch =
            ((board.height - card.height) / (rows - 1) as f32).min(card.height + 2.0 * gap).floor();
        let top =
            board.y + ((board.height - card.height - pitch * (rows - 1) as f32) / 2.0).floor();
        let band = |nth: usize| Rect { y: top + nth as f32 * pitch, height: card.height, ..board };
        let middle = board.x + ((board.width - card.width) / 2.0).floor();
        let width = if is_stacked { board.width } else { middle - 2.0 * gap - board.x };
        let pile = |nth: usize| match (is_stacked, nth.checked_sub(needs.squared)) {
            (true, None) => band(nth),
            (true, Some(_)) => band(nth + 1),
            (false, None) => Rect { width, ..band(nth) },
            (false, Some(row)) => Rect { x: middle + card.width + 2.0 * gap, width, ..band(row) },
        };
        let squared = match is_stacked {
            true => self.row(band(needs.squared), needs.squared, card.width + 2.0 * gap).collect(),
            false => {
                (0..rows).map(|row| Rect::new(Point { x: middle, y: band(row).y }, card)).collect()
            }
        };
        let closed = needs.tallest_of_all().saturating_sub(1) as f32
            * (SPREAD_STRIP * self.least_strip).ceil();
        let fits = pitch >= card.height + self.chink() && card.width + closed <= width;
        fits.then(|| self.with(squared, (0..needs.columns).map(pile).collect()))
    }
}
