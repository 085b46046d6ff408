//! Crescent on a wide screen: the columns hang from an arc, round the foundations.

use super::trial::Trial;
use crate::table::frame::Frame;
use crate::table::geometry::{Point, Rect};

impl Trial {
    /// The foundations lie in two rows, with the place that shifts the piles beside them.
    pub fn in_arc(self) -> Option<Frame> {
        let (Trial { needs, card, .. }, mut board, gap) = (self, self.board(), self.gap());
        board.take_top(0.0, self.label());
        let rows = 2;
        let (pitch, abreast) = (self.pitch(board, needs.columns), needs.squared / rows);
        // How far down the arc is, from 0 to 1, so many slots from its middle.
        let curve = |slots: f32| {
            let outward = (2.0 * slots / (needs.columns - 1) as f32).powi(2);
            outward * (0.6 + 0.4 * outward)
        };
        let (block, over_block) =
            (rows as f32 * (card.height + 2.0 * gap), curve(abreast as f32 / 2.0 + 1.5));
        let least = self.least_column();
        let most = board.height - block / (1.0 - over_block);
        if self.span(needs.columns) > board.width || least > most {
            return None;
        }
        let height = (card.height + 9.0 * self.strip()).max(least).min(most).floor();
        let drop = (board.height - height).min(0.3 * board.width);
        let below = (over_block * drop).ceil() + height;
        let top =
            board.y + ((board.height - (drop + height).max(below + block)) / 2.0).floor().max(0.0);
        let hung = |(nth, slot): (usize, Rect)| {
            let y = top + (drop * curve(nth as f32 - (needs.columns - 1) as f32 / 2.0)).floor();
            Rect { y, height, ..slot }
        };
        let columns = self.row(board, needs.columns, pitch).enumerate().map(hung).collect();
        let row = |nth: usize| {
            let y = top + below + nth as f32 * (card.height + 2.0 * gap) + 2.0 * gap - 1.0;
            self.row(Rect { y, height: card.height, ..board }, abreast, pitch)
        };
        let squared: Vec<Rect> = (0..rows).flat_map(row).collect();
        let last = squared[needs.squared - 1];
        let deck =
            Point { x: last.x + (1.5 * pitch).floor(), y: squared[0].y.midpoint(last.y).floor() };
        Some(Frame { deck: Rect::new(deck, card), ..self.with(squared, columns) })
    }
}
