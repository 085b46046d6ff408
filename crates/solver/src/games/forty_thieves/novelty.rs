//! What makes a state of Forty Thieves rare.

use super::board::Board;
use super::state::{MOST_PILES, State};
use crate::search::hash::GOLDEN;
use crate::search::novelty::{NoveltyGame, SLOTS};

/// Piles take the lower half of the novelty slots, and the other features the upper.
const PILE_SLOTS: u16 = SLOTS as u16 / 2;

impl NoveltyGame for Board {
    /// Each pile; each suit's cards in the talon, with its foundations; and the top of the waste,
    /// with the number of empty piles. Suits are kept apart since moves in one barely affect
    /// another.
    type NoveltySlots = [u16; MOST_PILES + 5];

    #[inline(always)]
    fn novelty_slots(&self, state: &State) -> Self::NoveltySlots {
        let slot = |word: u64| {
            PILE_SLOTS + (word.wrapping_mul(GOLDEN) >> (64 - PILE_SLOTS.ilog2())) as u16
        };
        let top = u64::from(self.waste_top(state));
        let mut slots = [slot((top << 4 | self.empty_piles(state) as u64) << 20); MOST_PILES + 5];
        for (slot, pile) in slots.iter_mut().zip(state.piles) {
            *slot = pile % PILE_SLOTS;
        }
        for (suit, [high, low, lowest]) in state.homes.into_iter().enumerate() {
            let talon = state.talon & self.talon_by_suit[suit];
            let talon = (talon as u64 ^ (talon >> 64) as u64).wrapping_mul(GOLDEN);
            let homes = u32::from_le_bytes([high, low, lowest, suit as u8]);
            slots[MOST_PILES + suit] = slot(talon ^ talon >> 32 ^ u64::from(homes));
        }
        slots
    }
}
