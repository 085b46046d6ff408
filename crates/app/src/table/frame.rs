//! How large the cards are, and where the slots lie.

use thieves_rules::games::{Fan, Shape};

use super::geometry::{Point, Rect, Size};
use super::needs::Needs;

/// In heights of the index strip: how much of a spread card must show to the side, and above.
pub const SPREAD_STRIP: f32 = 0.84;
pub const SPREAD_ROW_STRIP: f32 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub size: Size,
    pub stock_on_left: bool,
    /// Whether the columns keep to one row even on an upright screen.
    pub one_row: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub shape: Shape,
    pub card: Size,
    /// The height of the band at a card's top that holds its rank and suit.
    pub strip: f32,
    /// The same, where cards have closed up as far as they may.
    pub least_strip: f32,
    pub deck: Point,
    /// Where a deck is dealt a row at a time, how far each row peeps out from the one on it.
    pub deck_step: Point,
    /// They may overlap, and are then smaller than a card.
    pub squared: Vec<Rect>,
    /// The piles, each as far as its cards may reach.
    pub columns: Vec<Rect>,
    pub between_columns: f32,
    pub spread: Rect,
    pub spread_columns: usize,
    pub spread_rows: usize,
    /// The most cards that it could come to hold.
    pub spread_cards: usize,
}

impl Frame {
    /// Whether every card of a position would read in it.
    pub fn holds(&self, needs: Needs) -> bool {
        let [first, last] = [self.columns[0], self.columns[self.columns.len() - 1]];
        let fits = |column: Rect, cards: usize| {
            let closed = cards.saturating_sub(1) as f32 * self.least_strip;
            match self.shape {
                Shape::Wings => self.card.width + SPREAD_STRIP * closed <= column.width,
                _ => self.card.height + closed <= column.height,
            }
        };
        (self.shape, self.columns.len(), self.squared.len(), self.spread_cards)
            == (needs.shape, needs.columns, needs.squared, needs.spread_capacity)
            && needs.spread <= self.spread_columns * self.spread_rows
            && fits(first, needs.tallest[0])
            && fits(last, needs.tallest[1])
    }

    /// What is marked on the table for the `nth` slot with this fan, or the `nth` pile.
    pub fn base(&self, fan: Fan, nth: usize) -> Rect {
        match fan {
            Fan::Deck => Rect::new(self.deck, self.card),
            Fan::Squared => self.squared[nth],
            Fan::Down | Fan::Right => Rect::new(self.columns[nth].corner(), self.card),
            Fan::Left => {
                let row = self.columns[nth];
                Rect { x: row.right() - self.card.width, width: self.card.width, ..row }
            }
            Fan::Across => self.spread,
        }
    }

    /// Whether an open deck's cards lie clear of their neighbours, in line with the columns.
    pub fn is_deck_lined_up(&self) -> bool {
        self.shape == Shape::Ladder
            && self.spread.width >= self.columns.len() as f32 * self.card.width
    }

    pub fn do_squared_overlap(&self) -> bool {
        self.squared[0].width < self.card.width
    }

    pub fn mirrored(mut self, width: f32) -> Frame {
        let shift = |left: f32, right: f32| width - right - left;
        // A group changes sides whole, so that its slots keep their order.
        for group in [&mut self.squared, &mut self.columns] {
            let left = group.iter().map(|slot| slot.x).fold(f32::MAX, f32::min);
            let right = group.iter().map(|slot| slot.x + self.card.width).fold(0.0, f32::max);
            group.iter_mut().for_each(|slot| slot.x += shift(left, right));
        }
        self.spread.x += shift(self.spread.x, self.spread.right());
        self.deck.x += shift(self.deck.x, self.deck.x + self.card.width);
        self.deck_step.x *= -1.0;
        self
    }
}
