//! How large the cards are and where the places lie, for a size of screen.
//!
//! A frame has room for the fullest waste and a tall pile, so that cards keep their size in play.

use super::geometry::{Point, Rect, Size};
use super::place::Sight;
use crate::game::catalogue::stock_size;

/// In heights of the index strip: how much of a waste card must show to the side, and above.
pub const WASTE_STRIP: f32 = 0.84;
pub const WASTE_ROW_STRIP: f32 = 1.7;
/// The least strip in which an index reads at arm's length.
const READABLE_STRIP: f32 = 15.0;
/// Cards this wide need no tricks to be comfortable.
const AMPLE_WIDTH: f32 = 70.0;
/// Few piles grow past this, so a low screen shrinks its cards only when one does.
const USUAL_PILE: usize = 12;

/// Slots between the waste and an open stock, which share their rows: enough to show a whole card.
const OPEN_GAP: usize = 5;

/// What a frame must hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    piles: usize,
    foundations: usize,
    tallest: usize,
    has_unusual_pile: bool,
    waste: usize,
}

impl Needs {
    pub fn of(Sight { position, open_stock }: Sight) -> Needs {
        let rules = position.rules();
        let (piles, depth) = (usize::from(rules.piles), usize::from(rules.depth));
        let tallest = (0..rules.piles).map(|pile| position.pile(pile).len()).max().unwrap_or(0);
        Needs {
            piles,
            foundations: 4 * usize::from(rules.decks),
            tallest: tallest.max(depth + 12),
            has_unusual_pile: tallest > USUAL_PILE,
            waste: stock_size(rules).max(position.waste().len() + position.stock().len())
                + if open_stock { OPEN_GAP } else { 0 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub size: Size,
    pub stock_on_left: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub card: Size,
    /// The height of the band at a card's top that holds its rank and suit.
    pub strip: f32,
    pub stock: Point,
    pub foundations: Vec<Point>,
    pub piles: Vec<Point>,
    /// How far down a pile may reach.
    pub pile_height: f32,
    pub waste: Rect,
    pub waste_columns: usize,
    pub waste_rows: usize,
    pub waste_slots: usize,
}

/// A candidate for a frame.
#[derive(Clone, Copy)]
struct Trial {
    screen: Screen,
    needs: Needs,
    width: f32,
    /// The waste lies beside the piles, and not below them.
    beside: bool,
    least_strip: f32,
    /// From 0, as tight as still reads, to 1, as roomy as looks well.
    ease: f32,
}

impl Frame {
    pub fn new(screen: Screen, needs: Needs) -> Frame {
        let for_any_pile = Frame::largest(screen, needs);
        if needs.has_unusual_pile || for_any_pile.card.width >= AMPLE_WIDTH {
            return for_any_pile;
        }
        let for_usual_piles = Frame::largest(screen, Needs { tallest: USUAL_PILE, ..needs });
        let worthwhile = for_usual_piles.card.width > 1.1 * for_any_pile.card.width;
        if worthwhile { for_usual_piles } else { for_any_pile }
    }

    fn largest(screen: Screen, needs: Needs) -> Frame {
        let widest = (screen.size.width / needs.piles as f32).min(screen.size.height / 5.0) as u16;
        let mut base =
            Trial { screen, needs, width: 0.0, beside: false, least_strip: 0.0, ease: 0.0 };
        for least_strip in (1..=READABLE_STRIP as u8).rev().map(f32::from) {
            base.least_strip = least_strip;
            // A narrower card could not show an index of that height.
            let narrowest = ((2.0 * least_strip) as u16).min(widest * 9 / 10).max(10);
            let trials = (narrowest..=widest).flat_map(|width| {
                [false, true].map(|beside| Trial { width: f32::from(width), beside, ..base })
            });
            let fitting = trials.filter_map(|trial| Some((trial.appeal(&trial.frame()?), trial)));
            if let Some((_, best)) = fitting.max_by(|a, b| a.0.total_cmp(&b.0)) {
                let eased = |tenths: u8| Trial { ease: f32::from(tenths) / 10.0, ..best }.frame();
                let rows = |frame: &Frame| best.width < AMPLE_WIDTH || frame.waste_rows == 1;
                let mut frames = (1..=10).rev().filter_map(eased).filter(rows).chain(eased(0));
                return frames.next().expect("it fitted");
            }
        }
        // A window too small for any table gets one that runs off its edge.
        Frame::largest(Screen { size: Size { width: 320.0, height: 320.0 }, ..screen }, needs)
    }
}

impl Trial {
    /// Large cards appeal most, but a waste in one row is the easiest to read.
    fn appeal(self, frame: &Frame) -> f32 {
        let one_ample_row = frame.waste_rows == 1 && self.width >= AMPLE_WIDTH;
        self.width
            * if one_ample_row {
                1.5
            } else if self.beside {
                0.87
            } else {
                1.0
            }
    }

    fn eased(self, tight: f32, roomy: f32) -> f32 {
        tight + (roomy - tight).max(0.0) * self.ease
    }

    fn frame(self) -> Option<Frame> {
        let Trial { screen, needs, width, .. } = self;
        let aspect = if width < 48.0 { self.eased(1.4, 1.6) } else { 1.4 };
        let card = Size { width, height: (width * aspect).round() };
        let strip = self
            .eased(self.least_strip, 22.0)
            .clamp(0.25 * width, if width < 30.0 { 0.52 } else { 0.48 } * width)
            .round();
        let margin = if width < 48.0 { 3.0 } else { (0.12 * width).round() };
        let gap = self.eased(0.16 * width, 0.3 * width).round();
        let area = Rect::new(Point::default(), screen.size).grown(-margin);

        let columns = needs.piles.max(needs.foundations) as f32;
        let least_span = columns * width + (columns - 1.0) * (0.06 * width).round();
        let waste_step = (strip * self.eased(WASTE_STRIP, 1.1)).ceil();
        let row_step = self.eased(WASTE_ROW_STRIP * strip, card.height + margin).ceil();
        let waste_width = match self.beside {
            true => (area.width - least_span - gap)
                .min(if needs.waste > 72 { 8.0 } else { 5.0 } * width),
            false => area.width.min(18.0 * width) - width - gap,
        };
        if waste_width < width + waste_step || least_span > area.width {
            return None;
        }
        let waste_rows = needs.waste.div_ceil(((waste_width - width) / waste_step) as usize + 1);
        let waste_height = card.height + (waste_rows - 1) as f32 * row_step;

        let mut board = area;
        let mut waste = Rect { width: waste_width, height: waste_height, ..area };
        let mut stock = Point { x: 0.0, y: area.bottom() - card.height };
        if self.beside {
            board.width -= waste_width + gap;
            waste.x = area.right() - waste_width;
            waste.height = area.height - card.height - gap;
            stock.x = area.right() - width;
        } else {
            // On a very tall screen the rows stay near enough to read as one table.
            board.height = (area.height - waste_height - gap).min(13.0 * width);
            board.y += ((area.height - waste_height - gap - board.height) / 2.0).floor();
            waste.x += ((area.width - waste_width - gap - width) / 2.0).floor();
            waste.y = board.bottom() + gap;
            stock = Point { x: waste.right() + gap, y: waste.bottom() - card.height };
        }
        let pile_height = board.height - card.height - gap;
        if waste.height < waste_height
            || pile_height < card.height + (needs.tallest - 1) as f32 * strip
        {
            return None;
        }
        if screen.stock_on_left {
            board.x = screen.size.width - board.right();
            waste.x = screen.size.width - waste.right();
            stock.x = screen.size.width - stock.x - width;
        }

        let pitch = ((board.width - width) / (columns - 1.0)).min(1.42 * width);
        let row = |count: usize, y: f32| {
            let left = board.x + (board.width - width - pitch * (count - 1) as f32) / 2.0;
            (0..count)
                .map(|column| Point { x: (left + pitch * column as f32).round(), y })
                .collect()
        };
        Some(Frame {
            card,
            strip,
            stock,
            foundations: row(needs.foundations, board.y),
            piles: row(needs.piles, board.y + card.height + gap),
            pile_height,
            waste,
            waste_columns: needs.waste.div_ceil(waste_rows),
            waste_rows,
            waste_slots: needs.waste,
        })
    }
}
