//! Piles as small numbers.
//!
//! Each sequence of cards that occurs in a pile is interned: it gets an id, once. Putting a card on
//! or taking one off is then a look-up, and whatever depends on a pile alone is worked out once for
//! all states. A search of the classic game meets under a thousand piles.

use std::ops::Index;

use super::cards::{CardSet, Code, EVERY_CARD, NO_CARD, only, suit};
use crate::search::hash::mix;

pub type PileId = u16;
pub const EMPTY: PileId = 0;

/// The highest limit on piles. It leaves enough ids for the expansion that passes it.
const HIGHEST_LIMIT: usize = 60_000;
/// More piles than a game that builds in suit can make, and few enough for the smallest memory cap.
const LOWEST_LIMIT: usize = 2000;
/// A pile and the network's sums for it, in lists that double as they grow.
const BYTES_PER_PILE: usize = 2 * (48 + 288);

#[derive(Clone, Copy)]
pub struct Pile {
    /// Of its cards alone, so it is the same on every board.
    pub hash: u128,
    /// The cards that may be put on it.
    pub accepts: CardSet,
    /// What is left without the top card, with the next one turned up.
    pub below: PileId,
    /// The pile with a card of each suit added, or `EMPTY` until that is first needed.
    above: [PileId; 4],
    pub top: Code,
    pub len: u8,
    /// Face-up cards in building order at the top.
    pub run: u8,
    pub face_down: u8,
}

pub struct PileTable {
    all: Vec<Pile>,
    accepts: [CardSet; 64],
    limit: usize,
}

impl Index<PileId> for PileTable {
    type Output = Pile;

    fn index(&self, id: PileId) -> &Pile {
        &self.all[usize::from(id)]
    }
}

impl PileTable {
    /// Takes the cards that may lie on each card.
    pub fn new(accepts: [CardSet; 64]) -> PileTable {
        let empty = Pile {
            hash: 0,
            accepts: EVERY_CARD,
            below: EMPTY,
            above: [EMPTY; 4],
            top: NO_CARD,
            len: 0,
            run: 0,
            face_down: 0,
        };
        let mut table = PileTable { all: vec![empty], accepts, limit: HIGHEST_LIMIT };
        // A lone card's id is its code.
        (1..64).for_each(|card| _ = table.add(EMPTY, card, 1, 0));
        table
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// Whether a search must stop. Only games that build across suits make so many piles.
    pub fn is_full(&self) -> bool {
        self.all.len() > self.limit
    }

    /// Sets the limit to fit so many bytes. Returns the bytes that it needs beyond the lowest
    /// limit.
    pub fn keep_within(&mut self, memory: usize) -> usize {
        self.limit = (memory / BYTES_PER_PILE).clamp(LOWEST_LIMIT, HIGHEST_LIMIT);
        (self.limit - LOWEST_LIMIT) * BYTES_PER_PILE
    }

    fn add(&mut self, below: PileId, top: Code, run: u8, face_down: u8) -> PileId {
        let (id, under) = (self.all.len(), self[below].hash);
        let card = u64::from(top) << 8 | u64::from(face_down);
        let half = |under: u64, salt: u64| u128::from(mix(under ^ mix(card | salt << 16)));
        self.all.push(Pile {
            hash: half(under as u64, 1) | half((under >> 64) as u64, 2) << 64,
            accepts: self.accepts[usize::from(top)],
            below,
            above: [EMPTY; 4],
            top,
            len: self[below].len + 1,
            run,
            face_down,
        });
        id as PileId
    }

    /// The pile with one more card, which it must accept.
    #[inline(always)]
    pub fn push(&mut self, id: PileId, card: Code) -> PileId {
        if id == EMPTY {
            return PileId::from(card);
        }
        let Pile { above, run, face_down, .. } = self[id];
        if above[suit(card)] == EMPTY {
            self.all[usize::from(id)].above[suit(card)] = self.add(id, card, run + 1, face_down);
        }
        self[id].above[suit(card)]
    }

    /// The pile with another card in place of its top one, which lay face down.
    pub fn with_top(&mut self, id: PileId, card: Code) -> PileId {
        match self[id] {
            Pile { below: EMPTY, .. } => PileId::from(card),
            Pile { below, face_down, .. } => self.add(below, card, 1, face_down),
        }
    }

    /// The id of a pile as it lies at the start.
    pub fn dealt(&mut self, cards: impl Iterator<Item = Code>, face_down: usize) -> PileId {
        cards.enumerate().fold(EMPTY, |below, (index, card)| {
            if index == 0 || index > face_down && self[below].accepts & only(card) != 0 {
                self.push(below, card)
            } else {
                self.add(below, card, 1, index.min(face_down) as u8)
            }
        })
    }

    /// A pile and each smaller one that it leaves behind, from the top card down.
    pub fn layers(&self, id: PileId) -> impl Iterator<Item = &Pile> + Clone {
        std::iter::successors(Some(&self[id]), |pile| Some(&self[pile.below]))
            .take(self[id].len.into())
    }
}
