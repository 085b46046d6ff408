//! A packed position: every pile in one row of bytes.

use thieves_rules::{Card, Position};

use crate::search::hash::{GOLDEN, mix};

pub const MOST_PILES: usize = 16;
/// Room to read a whole word, or a whole run, from any card on.
const PADDED: usize = 104 + 16;

/// A card is its suit in the high half of a byte and its rank in the low, so that the next higher
/// card of its suit is one more.
pub fn code(card: Card) -> u8 {
    (card.suit() as u8) << 4 | card.rank().number()
}

/// A card that the player has not seen. No card builds on it, nor it on any.
pub const BLANK: u8 = 0x4f;

#[inline(always)]
pub fn rank(card: u8) -> usize {
    usize::from(card & 15)
}

#[inline(always)]
pub fn suit(card: u8) -> usize {
    usize::from(card >> 4)
}

#[derive(Clone, Copy)]
pub struct Tableau {
    cards: [u8; PADDED],
    /// Where each pile begins, and then where the last one ends.
    starts: [u8; MOST_PILES + 1],
    pub face_down: [u8; 10],
    /// The cards on each foundation or, in Spider, the finished runs of each suit.
    pub homes: [u8; 8],
    /// The rows or shifts that are left.
    pub draws: u8,
    /// How many advancing steps led here, and which piles the last step changed, a bit for each.
    /// Neither is part of the position.
    pub advances: u8,
    pub changed: u16,
}

impl Tableau {
    /// With no foundations and no draws. Blind, it has a blank for each face-down card.
    pub fn of_piles(position: &Position, is_blind: bool) -> Tableau {
        let mut table = Tableau {
            cards: [0; PADDED],
            starts: [0; MOST_PILES + 1],
            face_down: [0; 10],
            homes: [0; 8],
            draws: 0,
            advances: 0,
            changed: 0,
        };
        for pile in 0..position.rules().piles {
            for (index, &card) in position.pile(pile).iter().enumerate() {
                let is_down = index < position.face_down(pile);
                table.push(pile.into(), if is_down && is_blind { BLANK } else { code(card) });
                if is_down {
                    table.face_down[usize::from(pile)] += 1;
                }
            }
        }
        table
    }

    #[inline(always)]
    fn end(&self, pile: usize) -> usize {
        self.starts[pile + 1].into()
    }

    /// From the buried card to the free one.
    #[inline(always)]
    pub fn pile(&self, pile: usize) -> &[u8] {
        &self.cards[self.starts[pile].into()..self.end(pile)]
    }

    #[inline(always)]
    pub fn pile_mut(&mut self, pile: usize) -> &mut [u8] {
        self.changed |= 1 << pile;
        &mut self.cards[self.starts[pile].into()..self.starts[pile + 1].into()]
    }

    /// The free card, or 0.
    #[inline(always)]
    pub fn top(&self, pile: usize) -> u8 {
        self.pile(pile).last().copied().unwrap_or(0)
    }

    /// The empty piles among the first so many, a bit for each.
    #[inline(always)]
    pub fn gaps(&self, piles: usize) -> u16 {
        (0..piles).fold(0, |gaps, pile| {
            gaps | u16::from(self.starts[pile] == self.starts[pile + 1]) << pile
        })
    }

    #[inline(always)]
    pub fn cards_in_piles(&self) -> usize {
        self.starts[MOST_PILES].into()
    }

    #[inline(always)]
    fn grow(&mut self, pile: usize, by: u8) {
        for (index, start) in (0u8..).zip(&mut self.starts[1..]) {
            *start = start.wrapping_add(if index >= pile as u8 { by } else { 0 });
        }
        self.changed |= 1 << pile;
    }

    #[inline(always)]
    pub fn push(&mut self, pile: usize, card: u8) {
        let (end, last) = (self.end(pile), self.cards_in_piles());
        self.cards.copy_within(end..last, end + 1);
        self.cards[end] = card;
        self.grow(pile, 1);
    }

    #[inline(always)]
    pub fn remove(&mut self, pile: usize, count: usize) {
        let (end, last) = (self.end(pile), self.cards_in_piles());
        self.cards.copy_within(end..last, end - count);
        self.grow(pile, (count as u8).wrapping_neg());
    }

    /// It changes how far each card is from home, and so the features of every pile.
    #[inline(always)]
    pub fn send_home(&mut self, pile: usize, foundation: usize) {
        self.remove(pile, 1);
        self.homes[foundation] += 1;
        self.changed = u16::MAX;
    }

    /// Moves up to 16 cards.
    #[inline(always)]
    pub fn carry(&mut self, from: usize, to: usize, count: usize) {
        let (origin, target) = (self.end(from) - count, self.end(to));
        let lifted: [u8; 16] = self.cards[origin..origin + 16].try_into().expect("16 bytes");
        let landing = if from < to {
            self.cards.copy_within(origin + count..target, origin);
            target - count
        } else {
            self.cards.copy_within(target..origin, target + count);
            target
        };
        match count {
            1 => self.cards[landing] = lifted[0],
            _ => self.cards[landing..landing + count].copy_from_slice(&lifted[..count]),
        }
        self.grow(from, (count as u8).wrapping_neg());
        self.grow(to, count as u8);
    }

    /// A hash of the position, one for each seed. Unless `is_ordered`, it is the same for any order
    /// of the piles.
    #[inline(always)]
    pub fn hash(&self, piles: usize, is_ordered: bool, seed: u64) -> u64 {
        let mut sum = mix(mix(u64::from_le_bytes(self.homes) ^ seed) ^ u64::from(self.draws));
        for pile in 0..piles {
            let place = if is_ordered { pile as u64 } else { 0 };
            sum = sum.wrapping_add(self.pile_hash(pile, seed + (place << 8)));
        }
        sum
    }

    #[inline(always)]
    pub fn pile_hash(&self, pile: usize, seed: u64) -> u64 {
        let face_down = u64::from(self.face_down.get(pile).copied().unwrap_or(0));
        let mut hash = (seed + (face_down << 16)).wrapping_mul(GOLDEN);
        let (mut at, end) = (usize::from(self.starts[pile]), self.end(pile));
        // No card is 0, so the last word says how many it holds.
        loop {
            let word = u64::from_le_bytes(self.cards[at..at + 8].try_into().expect("8 bytes"));
            if end - at < 8 {
                return mix(hash ^ word & ((1 << (8 * (end - at))) - 1));
            }
            (hash, at) = (mix(hash ^ word), at + 8);
        }
    }
}

/// The piles whose bits are set.
#[inline(always)]
pub fn piles_in(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pile = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(pile)
    })
}
