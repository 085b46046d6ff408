//! How large the cards are, and where the slots lie. It is the same from a game's first move to its last.

use thieves_rules::games::Fan;

use super::geometry::{Point, Rect, Size};

/// In heights of the index strip: how much of a spread card must show to the side, and above.
pub const SPREAD_STRIP: f32 = 0.84;
pub const SPREAD_ROW_STRIP: f32 = 1.7;
/// The least side of a target for a finger.
pub const FINGER: f32 = 44.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Screen {
    pub size: Size,
    pub stock_on_left: bool,
    /// Whether the columns keep to one row even on an upright screen.
    pub one_row: bool,
    pub large_print: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub card: Size,
    /// The height of the band at a card's top that holds its rank and suit.
    pub strip: f32,
    /// The same, where cards have closed up as far as they should.
    pub least_strip: f32,
    /// How much of a covered card shows in a column that has room.
    pub open_step: f32,
    pub large_print: bool,
    pub deck: Rect,
    /// Where a deck is dealt a row at a time, how far each row peeps out from the one on it.
    pub deck_step: Point,
    /// They may be smaller than a card, and their cards with them.
    pub squared: Vec<Rect>,
    /// The piles, each as far as its cards may reach.
    pub columns: Vec<Rect>,
    /// Whether the piles fan to the sides, and not downwards.
    pub is_sideways: bool,
    pub between_columns: f32,
    /// The room that each pile has for its number, clear of the cards.
    pub label: f32,
    pub spread: Rect,
    /// The most cards that it could come to hold.
    pub spread_capacity: usize,
}

impl Frame {
    /// How the cards lie in a slot that asks for this fan.
    pub fn fan(&self, wanted: Fan) -> Fan {
        match wanted {
            Fan::Left | Fan::Right if !self.is_sideways => Fan::Down,
            fan => fan,
        }
    }

    /// What is marked on the table for the `nth` slot with this fan, or the `nth` pile.
    pub fn base(&self, fan: Fan, nth: usize) -> Rect {
        match fan {
            Fan::Deck => self.deck,
            Fan::Squared => self.squared[nth],
            Fan::Down | Fan::Right => Rect::new(self.columns[nth].corner(), self.card),
            Fan::Left => {
                let row = self.columns[nth];
                Rect { x: row.right() - self.card.width, width: self.card.width, ..row }
            }
            Fan::Across => self.spread,
        }
    }

    /// Where a pile's number goes. Any other slot is marked on its own base.
    pub fn label_of(&self, fan: Fan, base: Rect) -> Rect {
        match fan {
            Fan::Down => Rect { y: base.y - self.label, height: self.label, ..base },
            Fan::Left => Rect { x: base.right(), width: self.label, ..base },
            Fan::Right => Rect { x: base.x - self.label, width: self.label, ..base },
            Fan::Deck | Fan::Squared | Fan::Across => base,
        }
    }

    pub fn mirrored(mut self, width: f32) -> Frame {
        // A group changes sides whole, so that its slots keep their order.
        let (deck, spread) = (&mut self.deck, &mut self.spread);
        let [deck, spread] = [deck, spread].map(std::slice::from_mut);
        for group in [&mut self.squared[..], &mut self.columns[..], deck, spread] {
            let left = group.iter().map(|slot| slot.x).fold(f32::MAX, f32::min);
            let right = group.iter().map(|slot| slot.right()).fold(0.0, f32::max);
            group.iter_mut().for_each(|slot| slot.x += width - right - left);
        }
        self.deck_step.x *= -1.0;
        self
    }
}
