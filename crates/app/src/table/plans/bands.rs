//! Tables in bands: the squared slots, the columns and the spread, with the deck next to that.

use thieves_rules::games::Shape;

use super::trial::Trial;
use crate::table::frame::{Frame, SPREAD_ROW_STRIP, SPREAD_STRIP};
use crate::table::geometry::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bands {
    /// The squared slots, the spread, and then the columns, which grow into the bare felt.
    Wide,
    /// The same with the squared slots in a block at the side, for a low screen.
    Low,
    /// The squared slots over the columns and the spread at the side, for the fullest low screen.
    LowAndFull,
    /// The squared slots, so many rows of columns, and then the spread, under the thumb.
    Upright(usize),
}

impl Trial {
    /// The columns and rows of a spread so wide, and its least height.
    fn spread(self, width: f32) -> Option<(usize, usize, f32)> {
        let steps = (width - self.card.width) / (SPREAD_STRIP * self.least_strip).ceil();
        let most = (steps >= 1.0).then_some(steps as usize + 1)?;
        // Spider's open stock lies in the rows in which it will be dealt.
        let row = Some(self.needs.columns).filter(|_| self.needs.shape == Shape::Ladder);
        let most = Some(row.unwrap_or(most)).filter(|&row| row <= most)?;
        let rows = self.needs.spread.div_ceil(most).max(1);
        let lower_rows = (rows - 1) as f32 * (SPREAD_ROW_STRIP * self.least_strip).ceil();
        let columns = most.min(self.needs.spread_capacity.div_ceil(rows)).max(2);
        Some((columns, rows, self.card.height + lower_rows))
    }

    pub fn in_bands(self, plan: Bands) -> Option<Frame> {
        let Trial { needs, card, least_strip, .. } = self;
        let (mut board, gap) = (self.board(), self.gap());
        let column_rows = if let Bands::Upright(rows) = plan { rows } else { 1 };
        let abreast = needs.columns.div_ceil(column_rows);
        let suit_slots = needs.squared.div_ceil(4);

        let side_width = match plan {
            Bands::Low => self.span(suit_slots),
            Bands::LowAndFull => (board.width - self.span(abreast) - gap).min(8.0 * card.width),
            Bands::Wide | Bands::Upright(_) => 0.0,
        };
        let mut side = Rect { width: side_width, ..board };
        match plan {
            Bands::Low => {
                (board.x, board.width) = (side.right() + gap, board.width - side_width - gap)
            }
            Bands::LowAndFull => {
                (side.x, board.width) = (board.right() - side_width, board.width - side_width - gap)
            }
            Bands::Wide | Bands::Upright(_) => {}
        }
        if self.span(abreast) > board.width {
            return None;
        }
        // On a very wide screen the slots stay near enough to read as one table.
        let pitch = self.pitch(board, abreast);
        let width = board
            .width
            .min((pitch * (abreast - 1) as f32 + card.width).max(11.0 * card.width))
            .floor();
        (board.x, board.width) = (board.x + ((board.width - width) / 2.0).floor(), width);

        // Spider's open stock lies in line with its piles, so the deck joins the squared slots.
        let is_lined_up = needs.shape == Shape::Ladder
            && needs.spread > 0
            && matches!(plan, Bands::Wide | Bands::Upright(1));
        let top_right = Point { x: board.right() - card.width, y: board.y };
        let squared: Vec<Rect> = if plan == Bands::Low {
            let step = ((side.height - card.height) / 3.0).floor().min(card.height + gap);
            if step < card.height + 2.0 {
                return None;
            }
            let place = |nth: usize| Point {
                x: side.x + (nth % suit_slots) as f32 * (card.width + self.chink()),
                y: side.y + (nth / suit_slots) as f32 * step,
            };
            (0..needs.squared).map(|nth| Rect::new(place(nth), card)).collect()
        } else {
            let mut band = board.take_top(gap, card.height);
            band.width -= if is_lined_up { card.width + gap } else { 0.0 };
            let own_pitch = self.pitch(band, needs.squared).min(pitch);
            if own_pitch < 1.5 * least_strip {
                return None;
            }
            self.row(band, needs.squared, own_pitch).collect()
        };

        let spread_width = match plan {
            Bands::LowAndFull => side.width,
            _ if is_lined_up => pitch * (abreast - 1) as f32 + card.width,
            _ => board.width - card.width - gap,
        };
        let (spread_columns, spread_rows, spread_height) = self.spread(spread_width)?;
        let heights = match column_rows {
            1 => vec![self.column_height(needs.tallest_of_all())],
            _ => needs.tallest.map(|cards| self.column_height(cards)).to_vec(),
        };
        let mut spread = match plan {
            Bands::Wide | Bands::Low => board.take_top(gap, spread_height),
            Bands::LowAndFull => Rect { height: side.height - card.height - gap, ..side },
            Bands::Upright(_) => {
                board.height -= spread_height + gap;
                Rect { y: board.bottom() + gap, height: spread_height, ..board }
            }
        };
        spread.width = spread_width;
        let deck = match plan {
            Bands::LowAndFull => {
                Point { x: side.right() - card.width, y: side.bottom() - card.height }
            }
            _ if is_lined_up => top_right,
            _ => Point { x: spread.right() + gap, y: spread.bottom() - card.height },
        };
        let spare = board.height - heights.iter().sum::<f32>() - gap * (column_rows - 1) as f32;
        if spare < 0.0 || spread.height < spread_height {
            return None;
        }
        let mut columns: Vec<Rect> = Vec::new();
        for height in heights {
            let band = board.take_top(gap, height + (spare / column_rows as f32).floor());
            let slots = abreast.min(needs.columns - columns.len());
            columns.extend(
                self.row(band, slots, pitch).map(|slot| Rect { width: card.width, ..slot }),
            );
        }

        if is_lined_up {
            spread.x = columns[0].x;
        }

        let shows_rows = needs.shape == Shape::Ladder && needs.spread == 0;
        Some(Frame {
            deck,
            deck_step: Point {
                x: if shows_rows { -(0.3 * card.width).round() } else { 0.0 },
                y: 0.0,
            },
            between_columns: pitch - card.width,
            spread,
            spread_columns,
            spread_rows,
            ..self.with(squared, columns)
        })
    }
}
