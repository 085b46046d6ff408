//! How the waste lies in the spread, and with it an open stock.
//!
//! The cards lie in a row while that reads. After that the buried ones lie in a grid, and the free
//! one whole beside the deck.

use super::frame::{Frame, SPREAD_ROW_STRIP, SPREAD_STRIP};
use super::geometry::{Point, Rect, Size};

/// A grid is made for so many cards and grows by so many, since every change draws them all anew.
const LEAST_GRID: usize = 36;
const GRID_GROWTH: usize = 18;
const MOST_ROWS: usize = 8;
const BESIDE_FREE_CARD: f32 = 4.0;

pub struct Spread {
    /// Where the buried cards and an open stock lie. A card is cut off at its edges.
    area: Rect,
    card: Size,
    columns: usize,
    step: Point,
    /// Where the free card lies, if that is not at the end of the row.
    aside: Option<Rect>,
    /// The height of the covered cards' index.
    pub strip: f32,
}

/// The least height in which so many cards read, in a spread so wide.
pub fn height_for(cards: usize, width: f32, card: Size, least_strip: f32, is_open: bool) -> f32 {
    let step = (SPREAD_STRIP * least_strip).ceil();
    if cards <= in_a_row(width, card, step, is_open) {
        return card.height;
    }
    let columns = (((width - card.width - BESIDE_FREE_CARD) / step) as usize).max(1);
    card.height.max(cards.div_ceil(columns) as f32 * (SPREAD_ROW_STRIP * least_strip).ceil())
}

/// The last card of a row is whole, and before an open stock the free one is too.
fn in_a_row(width: f32, card: Size, step: f32, is_open: bool) -> usize {
    let whole = 1 + usize::from(is_open);
    whole + ((width - whole as f32 * card.width) / step) as usize
}

impl Spread {
    /// `cards` are those of the waste. An open stock has a fixed cell for every card.
    pub fn of_waste(frame: &Frame, cards: usize, is_open: bool) -> Spread {
        let (area, card, capacity) = (frame.spread, frame.card, frame.spread_capacity);
        let cards = if is_open { capacity } else { cards };
        let least = frame.least_strip.max(if frame.large_print { 0.25 * card.width } else { 0.0 });
        let most = in_a_row(area.width, card, (SPREAD_STRIP * least).ceil(), is_open);
        let open_step = frame.strip.min(0.48 * card.width) + 3.0;
        let (open, closed) = (in_a_row(area.width, card, open_step, is_open), most.min(capacity));
        // A short row would soon become a grid, so it does not close up first.
        if cards > if 3 * closed < 2 * LEAST_GRID.min(capacity) { open.min(most) } else { most } {
            let room = cards.next_multiple_of(GRID_GROWTH).max(LEAST_GRID);
            return Spread::grid(frame, room.min(capacity));
        }
        // A row closes up twice as it gets long, and not a little with every card.
        let slots = [open, open.midpoint(closed)].into_iter().find(|&slots| cards <= slots);
        let whole = 1 + usize::from(is_open);
        let steps = slots.unwrap_or(closed).saturating_sub(whole).max(1) as f32;
        let step = ((area.width - whole as f32 * card.width) / steps).min(open_step);
        let strip = (step.floor() / SPREAD_STRIP).floor();
        let step = Point { x: step, y: 0.0 };
        Spread { area, card, columns: usize::MAX, step, aside: None, strip }
    }

    fn grid(frame: &Frame, cards: usize) -> Spread {
        let (mut area, card) = (frame.spread, frame.card);
        let is_deck_on_left = frame.deck.x < area.x;
        let x = if is_deck_on_left { area.x } else { area.right() - card.width };
        let aside = Some(Rect::new(Point { x, y: area.bottom() - card.height }, card));
        area.width -= card.width + BESIDE_FREE_CARD;
        area.x += if is_deck_on_left { card.width + BESIDE_FREE_CARD } else { 0.0 };
        let in_rows = |rows: usize| {
            let columns = cards.div_ceil(rows);
            let step = Point { x: area.width / columns as f32, y: area.height / rows as f32 };
            let strip = (step.x / SPREAD_STRIP).min(step.y / SPREAD_ROW_STRIP).floor();
            Spread { area, card, columns, step, aside, strip: strip.min(frame.strip) }
        };
        let grids = (1..=MOST_ROWS).rev().map(in_rows);
        grids.max_by(|a, b| a.strip.total_cmp(&b.strip)).expect("there are some")
    }

    /// An open stock that is dealt in rows lies in line with the piles that they will land on.
    pub fn of_rows(frame: &Frame) -> Spread {
        let (area, card, columns) = (frame.spread, frame.card, frame.columns.len());
        let rows = frame.spread_capacity.div_ceil(columns).max(1);
        let x = (area.width - card.width) / (columns - 1) as f32;
        let step = Point { x, y: area.height / rows as f32 };
        Spread { area, card, columns, step, aside: None, strip: step.y.floor() }
    }

    /// Whether the covered cards show nothing but their index.
    pub fn is_grid(&self) -> bool {
        self.columns != usize::MAX
    }

    fn cell(&self, nth: usize) -> Rect {
        let (across, down) = ((nth % self.columns) as f32, (nth / self.columns) as f32);
        let offset = Point { x: (across * self.step.x).floor(), y: (down * self.step.y).floor() };
        Rect::new(self.area.corner() + offset, self.card).within(self.area)
    }

    pub fn waste_card(&self, index: usize, count: usize) -> Rect {
        let cell = self.cell(index);
        match self.aside {
            Some(aside) if index + 1 == count => aside,
            // The rest of it would be blank.
            Some(_) => Rect {
                width: cell.width.min(self.step.x.ceil()),
                height: cell.height.min(self.step.y.ceil()),
                ..cell
            },
            None => cell,
        }
    }

    /// From the far end, so that no card shifts as others are turned. The last to come has index 0.
    pub fn stock_card(&self, index: usize, capacity: usize) -> Rect {
        if self.is_grid() {
            return self.cell(capacity - 1 - index);
        }
        let x = (self.area.right() - self.card.width - index as f32 * self.step.x).ceil();
        Rect::new(Point { x, y: self.area.y }, self.card)
    }
}
