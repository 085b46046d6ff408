//! Spider on a wide screen: the columns have the whole height, and beside them the foundations
//! overlap like the rungs of a ladder, over the deck.

use super::trial::Trial;
use crate::table::frame::Frame;
use crate::table::geometry::{Point, Rect};

/// The rows that peep out from under the next one to be dealt.
const LATER_ROWS: f32 = 4.0;

impl Trial {
    pub fn with_ladder(self) -> Option<Frame> {
        let (Trial { needs, card, .. }, board, gap) = (self, self.board(), self.gap());
        let beside = Rect { width: board.width - gap, ..board };
        let (pitch, peep) = (self.pitch(beside, needs.columns + 1), (0.08 * card.width).round());
        let ladder = board.height - 2.0 * card.height - gap - LATER_ROWS * peep;
        let rung = (ladder / (needs.squared - 1) as f32).min(0.45 * card.width).floor();
        let fits = self.span(needs.columns + 1) <= beside.width
            && self.column_height(needs.tallest_of_all()) <= board.height
            && rung >= self.least_strip;
        let mut columns: Vec<Rect> = self.row(beside, needs.columns + 1, pitch).collect();
        let x = columns.pop()?.x + gap;
        let foundation = |nth: usize| {
            let height = if nth + 1 == needs.squared { card.height } else { rung - 2.0 };
            Rect { x, y: board.y + nth as f32 * rung, width: card.width, height }
        };
        fits.then(|| Frame {
            deck: Point { x, y: board.bottom() - card.height },
            deck_step: Point { x: 0.0, y: -peep },
            ..self.with((0..needs.squared).map(foundation).collect(), columns)
        })
    }
}
