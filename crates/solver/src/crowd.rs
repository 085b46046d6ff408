//! Keeps a beam varied, with a bonus for positions that have something rare.
//!
//! Choices in different suits hardly touch, so the best positions of a level are the same few
//! choices in every combination, and a choice that pays only later is crowded out. So each position
//! is seen as a handful of traits, and the rarer its rarest trait, the sooner it is expanded.

use crate::board::Board;
use crate::cards::{GOLDEN, suit};
use crate::network::Score;
use crate::state::{MOST_PILES, State};

/// Slots for piles. As many again are shared by the other traits; a clash only costs a bonus.
const PILE_SLOTS: usize = 2048;
const SLOTS: usize = 2 * PILE_SLOTS;

/// Each pile; each suit's share of the talon with its foundations; and the waste's top with the room.
pub type Traits = [u16; MOST_PILES + 5];

/// A trait, and how many expanded positions of this level had it when it was last looked up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rarest(u32);

impl Rarest {
    fn count(self) -> usize {
        (self.0 >> 16) as usize
    }
}

pub struct Crowd {
    counts: Box<[u8; SLOTS]>,
    bonuses: [Score; 256],
    suits: [u128; 4],
}

impl Crowd {
    pub fn new(board: &Board) -> Crowd {
        let mut suits = [0; 4];
        (0..).zip(board.talon).for_each(|(index, card)| suits[suit(card)] |= 1 << index);
        Crowd { counts: Box::new([0; SLOTS]), bonuses: [0; 256], suits }
    }

    /// The bonus falls with the square root of the count. It grows with the fourth root of the
    /// width, since a wider beam can afford longer shots.
    pub fn fit_to(&mut self, width: usize, strength: Score) {
        let most = strength as u64 * ((width as u64) << 16).isqrt().isqrt();
        self.bonuses =
            std::array::from_fn(|count| (most / ((count as u64 + 1) << 8).isqrt()) as Score);
    }

    pub fn clear(&mut self) {
        self.counts.fill(0);
    }

    #[inline(always)]
    pub fn traits(&self, board: &Board, state: &State) -> Traits {
        let slot = |word: u64| (PILE_SLOTS as u64 + (word.wrapping_mul(GOLDEN) >> 53)) as u16;
        let top = u64::from(board.waste_top(state));
        let mut traits = [slot((top << 4 | board.empty_piles(state) as u64) << 20); MOST_PILES + 5];
        for (slot, pile) in traits.iter_mut().zip(state.piles) {
            *slot = pile % PILE_SLOTS as u16;
        }
        for (suit, [high, low, lowest]) in state.homes.into_iter().enumerate() {
            let talon = state.talon & self.suits[suit];
            let talon = (talon as u64 ^ (talon >> 64) as u64).wrapping_mul(GOLDEN);
            let homes = u32::from_le_bytes([high, low, lowest, suit as u8]);
            traits[MOST_PILES + suit] = slot(talon ^ talon >> 32 ^ u64::from(homes));
        }
        traits
    }

    #[inline(always)]
    fn look_up(&self, slot: u16) -> Rarest {
        Rarest(u32::from(self.counts[usize::from(slot) % SLOTS]) << 16 | u32::from(slot))
    }

    #[inline(always)]
    pub fn rarest(&self, traits: &Traits) -> Rarest {
        traits.iter().fold(Rarest(u32::MAX), |rarest, &slot| rarest.min(self.look_up(slot)))
    }

    /// The same trait with its present count.
    #[inline(always)]
    pub fn recount(&self, rarest: Rarest) -> Rarest {
        self.look_up(rarest.0 as u16)
    }

    #[inline(always)]
    pub fn add(&mut self, traits: &Traits) {
        for &slot in traits {
            let count = &mut self.counts[usize::from(slot) % SLOTS];
            *count = count.saturating_add(1);
        }
    }

    #[inline(always)]
    pub fn bonus(&self, rarest: Rarest) -> Score {
        self.bonuses[rarest.count() % 256]
    }

    /// What a position's bonus has lost between two counts, unless that is too little to act on.
    #[inline(always)]
    pub fn loss(&self, then: Rarest, now: Rarest) -> Option<Score> {
        (now.count() > then.count() + then.count() / 4).then(|| self.bonus(then) - self.bonus(now))
    }
}
