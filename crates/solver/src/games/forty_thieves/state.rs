//! A packed position. Its pile ids and talon indices refer to tables in its board.

use super::cards::bits;
use super::piles::{EMPTY, PileId};
use crate::search::hash::{GOLDEN, mix};

pub const MOST_PILES: usize = 13;
pub const MOST_DECKS: usize = 3;

/// The talon is the waste and the stock as one list, in the order in which its cards are turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// A bit for each of the talon's cards that has not been played.
    pub talon: u128,
    /// The sum of the piles' hashes, so that their order does not matter.
    pub piles_hash: u64,
    pub piles: [PileId; MOST_PILES],
    /// Each suit's foundations, highest first.
    pub homes: [[u8; MOST_DECKS]; 4],
    /// The talon's cards before this one are the waste.
    pub cursor: u8,
    pub redeals: u8,
}

impl State {
    #[inline(always)]
    pub fn waste(&self) -> u128 {
        self.talon & ((1 << self.cursor) - 1)
    }

    #[inline(always)]
    pub fn stock(&self) -> u128 {
        self.talon ^ self.waste()
    }

    #[inline(always)]
    pub fn can_draw(&self) -> bool {
        self.stock() != 0 || self.redeals > 0 && self.talon != 0
    }

    #[inline(always)]
    pub fn is_won(&self) -> bool {
        self.talon == 0 && self.piles == [EMPTY; MOST_PILES]
    }

    /// The indices of the piles that differ in another state.
    #[inline(always)]
    pub fn changed_piles(&self, other: &State) -> impl Iterator<Item = usize> + use<> {
        let differs = |pile: usize| u16::from(self.piles[pile] != other.piles[pile]) << pile;
        bits((0..MOST_PILES).fold(0, |set, pile| set | differs(pile)).into())
    }

    /// A strong hash of the talon. The foundations need no hash, since they hold exactly the cards
    /// that are in neither the talon nor the piles.
    pub fn talon_hash(&self, salt: u64) -> u64 {
        let place = u64::from(self.cursor) << 8 | u64::from(self.redeals);
        mix(mix(mix(place ^ salt) ^ (self.talon >> 64) as u64) ^ self.talon as u64)
    }

    /// A fast hash of the whole state, for searches that prove nothing.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let rest = (self.talon >> 64) as u64
            ^ u64::from(self.cursor) << 48
            ^ u64::from(self.redeals) << 56;
        self.piles_hash.wrapping_add(mix(self.talon as u64 ^ rest.wrapping_mul(GOLDEN)))
    }
}
