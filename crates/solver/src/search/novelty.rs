//! Rare states score higher, so that a search does not fill with near-copies.
//!
//! A game often offers several independent choices. The best states are then the same few choices
//! in every combination, and leave no room for one that pays only later. So a search counts the
//! features of the states that it expands, and the rarer a state's rarest feature, the larger its
//! bonus.

use crate::search::evaluation::Score;
use crate::search::game::Game;

pub trait NoveltyGame: Game {
    /// The features of a state that count towards its novelty, each hashed to a slot below
    /// [`SLOTS`]. An array is fastest.
    type NoveltySlots: AsRef<[u16]>;

    fn novelty_slots(&self, state: &Self::State) -> Self::NoveltySlots;
}

/// Features are hashed to so many counters. A collision only costs a bonus.
pub const SLOTS: usize = 4096;

/// A state's rarest feature: its count when last looked up in the high half, its slot in the low.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rarest(u32);

impl Rarest {
    fn count(self) -> usize {
        (self.0 >> 16) as usize
    }
}

pub struct Novelty {
    /// How many expanded states have each feature.
    counts: Box<[u8; SLOTS]>,
    /// By count.
    bonuses: [Score; 256],
}

impl Novelty {
    pub fn new() -> Novelty {
        Novelty { counts: Box::new([0; SLOTS]), bonuses: [0; 256] }
    }

    /// The bonus falls with the square root of the count. It grows with the fourth root of the
    /// width, since a wider beam has room for more unlikely states.
    pub fn set_bonuses(&mut self, width: usize, strength: Score) {
        let most = strength as u64 * ((width as u64) << 16).isqrt().isqrt();
        self.bonuses =
            std::array::from_fn(|count| (most / ((count as u64 + 1) << 8).isqrt()) as Score);
    }

    pub fn clear(&mut self) {
        self.counts.fill(0);
    }

    #[inline(always)]
    fn look_up(&self, slot: u16) -> Rarest {
        Rarest(u32::from(self.counts[usize::from(slot) % SLOTS]) << 16 | u32::from(slot))
    }

    #[inline(always)]
    pub fn rarest(&self, slots: &impl AsRef<[u16]>) -> Rarest {
        slots.as_ref().iter().fold(Rarest(u32::MAX), |rarest, &slot| rarest.min(self.look_up(slot)))
    }

    /// The same feature with its present count.
    #[inline(always)]
    pub fn recount(&self, rarest: Rarest) -> Rarest {
        self.look_up(rarest.0 as u16)
    }

    /// Counts the features of an expanded state.
    #[inline(always)]
    pub fn add(&mut self, slots: &impl AsRef<[u16]>) {
        for &slot in slots.as_ref() {
            let count = &mut self.counts[usize::from(slot) % SLOTS];
            *count = count.saturating_add(1);
        }
    }

    #[inline(always)]
    pub fn bonus(&self, rarest: Rarest) -> Score {
        self.bonuses[rarest.count() % 256]
    }

    /// How much less its bonus is than that of a feature not yet met.
    #[inline(always)]
    pub fn staleness(&self, rarest: Rarest) -> Score {
        self.bonuses[0] - self.bonus(rarest)
    }

    /// How far a bonus has fallen between two counts, or `None` if too little to reorder a queue
    /// for.
    #[inline(always)]
    pub fn loss(&self, then: Rarest, now: Rarest) -> Option<Score> {
        (now.count() > then.count() + then.count() / 4).then(|| self.bonus(then) - self.bonus(now))
    }
}
