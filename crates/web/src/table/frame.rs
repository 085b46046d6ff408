//! How large the cards are and where the slots lie, for a size of screen.
//!
//! Squared slots form the top row, and those that fan down the row of columns under it. The slot
//! that fans across gets the spread, below or beside the columns, with the deck next to it. There
//! is room for the fullest spread and a tall column, so that cards keep their size in play.

use thieves_rules::games::{Fan, Slot};

use super::geometry::{Point, Rect, Size};
use super::spot::{Sight, slots};

/// In heights of the index strip: how much of a spread card must show to the side, and above.
pub const SPREAD_STRIP: f32 = 0.84;
pub const SPREAD_ROW_STRIP: f32 = 1.7;
/// The least strip in which an index reads at arm's length.
const READABLE_STRIP: f32 = 15.0;
/// Cards this wide are comfortable, so nothing is squeezed to widen them further.
const AMPLE_WIDTH: f32 = 70.0;
/// Few piles grow past this, so a low screen shrinks its cards only when one does.
const USUAL_PILE: usize = 12;

/// An open deck shares the spread. This many steps are left between the two, to show a whole card.
const OPEN_GAP: usize = 5;

/// What a frame must hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    columns: usize,
    squared: usize,
    tallest: usize,
    has_unusual_pile: bool,
    spread: usize,
}

impl Needs {
    pub fn of(Sight { position, open_stock }: Sight) -> Needs {
        let mut needs =
            Needs { columns: 0, squared: 0, tallest: 0, has_unusual_pile: false, spread: 0 };
        // A typed position may exceed a slot's capacity, and a deck's cards all come to be spread.
        let mut to_spread = 0;
        for Slot { place, fan, capacity } in slots(position) {
            let cards = place.cards(position).len();
            match fan {
                Fan::Down => {
                    needs.columns += 1;
                    needs.tallest = needs.tallest.max(cards).max(capacity);
                    needs.has_unusual_pile |= cards > USUAL_PILE;
                }
                Fan::Squared => needs.squared += 1,
                Fan::Deck | Fan::Across => {
                    to_spread += cards;
                    needs.spread = needs.spread.max(capacity).max(to_spread);
                }
            }
        }
        needs.spread += if open_stock { OPEN_GAP } else { 0 };
        needs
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
    pub deck: Point,
    pub squared: Vec<Point>,
    pub columns: Vec<Point>,
    /// How far down a column may reach.
    pub column_height: f32,
    pub spread: Rect,
    pub spread_columns: usize,
    pub spread_rows: usize,
    pub spread_cards: usize,
}

/// A candidate for a frame.
#[derive(Clone, Copy)]
struct Trial {
    screen: Screen,
    needs: Needs,
    width: f32,
    /// The spread lies beside the columns, and not below them.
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

    /// What is marked on the table for the `nth` slot with this fan.
    pub fn base(&self, fan: Fan, nth: usize) -> Rect {
        match fan {
            Fan::Deck => Rect::new(self.deck, self.card),
            Fan::Squared => Rect::new(self.squared[nth], self.card),
            Fan::Down => Rect::new(self.columns[nth], self.card),
            Fan::Across => self.spread,
        }
    }

    fn largest(screen: Screen, needs: Needs) -> Frame {
        let widest =
            (screen.size.width / needs.columns as f32).min(screen.size.height / 5.0) as u16;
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
                let rows = |frame: &Frame| best.width < AMPLE_WIDTH || frame.spread_rows == 1;
                let mut frames = (1..=10).rev().filter_map(eased).filter(rows).chain(eased(0));
                return frames.next().expect("it fitted");
            }
        }
        // A window too small for any table gets one that runs off its edge.
        Frame::largest(Screen { size: Size { width: 320.0, height: 320.0 }, ..screen }, needs)
    }
}

impl Trial {
    /// Large cards appeal most, but a spread in one row is the easiest to read.
    fn appeal(self, frame: &Frame) -> f32 {
        let one_ample_row = frame.spread_rows == 1 && self.width >= AMPLE_WIDTH;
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

        let widest_row = needs.columns.max(needs.squared) as f32;
        let least_span = widest_row * width + (widest_row - 1.0) * (0.06 * width).round();
        let spread_step = (strip * self.eased(SPREAD_STRIP, 1.1)).ceil();
        let row_step = self.eased(SPREAD_ROW_STRIP * strip, card.height + margin).ceil();
        let spread_width = match self.beside {
            true => (area.width - least_span - gap)
                .min(if needs.spread > 72 { 8.0 } else { 5.0 } * width),
            false => area.width.min(18.0 * width) - width - gap,
        };
        if spread_width < width + spread_step || least_span > area.width {
            return None;
        }
        let spread_rows =
            needs.spread.div_ceil(((spread_width - width) / spread_step) as usize + 1);
        let spread_height = card.height + (spread_rows - 1) as f32 * row_step;

        let mut board = area;
        let mut spread = Rect { width: spread_width, height: spread_height, ..area };
        let mut deck = Point { x: 0.0, y: area.bottom() - card.height };
        if self.beside {
            board.width -= spread_width + gap;
            spread.x = area.right() - spread_width;
            spread.height = area.height - card.height - gap;
            deck.x = area.right() - width;
        } else {
            // On a very tall screen the rows stay near enough to read as one table.
            board.height = (area.height - spread_height - gap).min(13.0 * width);
            board.y += ((area.height - spread_height - gap - board.height) / 2.0).floor();
            spread.x += ((area.width - spread_width - gap - width) / 2.0).floor();
            spread.y = board.bottom() + gap;
            deck = Point { x: spread.right() + gap, y: spread.bottom() - card.height };
        }
        let column_height = board.height - card.height - gap;
        if spread.height < spread_height
            || column_height < card.height + (needs.tallest - 1) as f32 * strip
        {
            return None;
        }
        if screen.stock_on_left {
            board.x = screen.size.width - board.right();
            spread.x = screen.size.width - spread.right();
            deck.x = screen.size.width - deck.x - width;
        }

        let pitch = ((board.width - width) / (widest_row - 1.0)).min(1.42 * width);
        let row = |count: usize, y: f32| {
            let left = board.x + (board.width - width - pitch * (count - 1) as f32) / 2.0;
            (0..count)
                .map(|column| Point { x: (left + pitch * column as f32).round(), y })
                .collect()
        };
        Some(Frame {
            card,
            strip,
            deck,
            squared: row(needs.squared, board.y),
            columns: row(needs.columns, board.y + card.height + gap),
            column_height,
            spread,
            spread_columns: needs.spread.div_ceil(spread_rows),
            spread_rows,
            spread_cards: needs.spread,
        })
    }
}
