//! Piles as small numbers.
//!
//! Each sequence of cards that turns up in a pile gets a number, once. Putting a card on or taking
//! one off is then a look-up, and whatever depends on a pile alone is worked out once for all
//! positions. It suits any build rule: the classic game has under a thousand shapes.

use std::ops::Index;

use crate::cards::{CardSet, Code, EVERY_CARD, NO_CARD, mix, only, suit};

pub type ShapeId = u16;
pub const EMPTY: ShapeId = 0;

/// One expansion makes far fewer shapes than are left above this.
const NEARLY_ALL: usize = 60_000;
/// More than any game that builds in suit can make, and what the least memory has room for.
const FEWEST: usize = 2000;
/// A shape and the network's sums for it, in lists that double as they grow.
const BYTES_A_SHAPE: usize = 2 * (48 + 288);

#[derive(Clone, Copy)]
pub struct Shape {
    /// Of its cards alone, so it is the same on every board.
    pub hash: u128,
    /// The cards that may be put on it.
    pub accepts: CardSet,
    /// What is left without the top card, with the next one turned up.
    pub below: ShapeId,
    /// What it becomes under a card of each suit, where that has been needed.
    above: [ShapeId; 4],
    pub top: Code,
    pub len: u8,
    /// Face-up cards in building order at the top.
    pub run: u8,
    pub face_down: u8,
}

pub struct Shapes {
    all: Vec<Shape>,
    accepts: [CardSet; 64],
    most: usize,
}

impl Index<ShapeId> for Shapes {
    type Output = Shape;

    fn index(&self, id: ShapeId) -> &Shape {
        &self.all[usize::from(id)]
    }
}

impl Shapes {
    /// Takes the cards that may lie on each card.
    pub fn new(accepts: [CardSet; 64]) -> Shapes {
        let empty = Shape {
            hash: 0,
            accepts: EVERY_CARD,
            below: EMPTY,
            above: [EMPTY; 4],
            top: NO_CARD,
            len: 0,
            run: 0,
            face_down: 0,
        };
        let mut shapes = Shapes { all: vec![empty], accepts, most: NEARLY_ALL };
        // A lone card's number is its code.
        (1..64).for_each(|card| _ = shapes.add(EMPTY, card, 1, 0));
        shapes
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// A search must stop here. Only builds that mix suits can get so far.
    pub fn is_full(&self) -> bool {
        self.all.len() > self.most
    }

    /// Keeps to about so many bytes, and returns how many it may take beyond the least.
    pub fn keep_within(&mut self, memory: usize) -> usize {
        self.most = (memory / BYTES_A_SHAPE).clamp(FEWEST, NEARLY_ALL);
        (self.most - FEWEST) * BYTES_A_SHAPE
    }

    fn add(&mut self, below: ShapeId, top: Code, run: u8, face_down: u8) -> ShapeId {
        let (id, under) = (self.all.len(), self[below].hash);
        let card = u64::from(top) << 8 | u64::from(face_down);
        let half = |under: u64, salt: u64| u128::from(mix(under ^ mix(card | salt << 16)));
        self.all.push(Shape {
            hash: half(under as u64, 1) | half((under >> 64) as u64, 2) << 64,
            accepts: self.accepts[usize::from(top)],
            below,
            above: [EMPTY; 4],
            top,
            len: self[below].len + 1,
            run,
            face_down,
        });
        id as ShapeId
    }

    /// The pile with one more card, which it must accept.
    #[inline(always)]
    pub fn push(&mut self, id: ShapeId, card: Code) -> ShapeId {
        if id == EMPTY {
            return ShapeId::from(card);
        }
        let Shape { above, run, face_down, .. } = self[id];
        if above[suit(card)] == EMPTY {
            self.all[usize::from(id)].above[suit(card)] = self.add(id, card, run + 1, face_down);
        }
        self[id].above[suit(card)]
    }

    /// The pile with another card in place of its top one, which lay face down.
    #[cfg(feature = "training")]
    pub fn with_top(&mut self, id: ShapeId, card: Code) -> ShapeId {
        match self[id] {
            Shape { below: EMPTY, .. } => ShapeId::from(card),
            Shape { below, face_down, .. } => self.add(below, card, 1, face_down),
        }
    }

    /// The number of a pile as it lies at the start.
    pub fn dealt(&mut self, cards: impl Iterator<Item = Code>, face_down: usize) -> ShapeId {
        cards.enumerate().fold(EMPTY, |below, (index, card)| {
            if index == 0 || index > face_down && self[below].accepts & only(card) != 0 {
                self.push(below, card)
            } else {
                self.add(below, card, 1, index.min(face_down) as u8)
            }
        })
    }

    /// A pile and each smaller one that it leaves behind, from the top card down.
    pub fn layers(&self, id: ShapeId) -> impl Iterator<Item = &Shape> + Clone {
        std::iter::successors(Some(&self[id]), |shape| Some(&self[shape.below]))
            .take(self[id].len.into())
    }
}
