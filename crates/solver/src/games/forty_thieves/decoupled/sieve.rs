//! Drops the centres whose waste cannot be unpacked, whichever leaf each suit is in.
//!
//! The proof is in [`unpacking`](crate::games::forty_thieves::pruning::unpacking). This only
//! chooses the floors at which to try it.

use super::sets::SetId;
use super::split::Split;
use super::suit::Suit;
use super::wastes::Wastes;
use crate::games::forty_thieves::pruning::unpacking::{Question, Unpacking};
use crate::search::hash::mix;
use thieves_net::simd;

const FLOORS_TRIED: usize = 3;
/// Floors this close to one that was tried would fail as well.
const SPACING: usize = 2;
const REMEMBERED_FAILURES: usize = 1 << 14;

/// The part of a centre that the proof needs.
pub struct Place<'a> {
    pub turned: usize,
    /// The index in the talon just above the top of the waste.
    pub top: usize,
    pub heights: &'a [u8],
}

pub struct Sieve {
    unpacking: Unpacking,
    /// A floor with fewer turned cards above it than this can often be reached at once, so each that
    /// it lacks counts as much against trying it as one top of a pile counts for that.
    deep_enough: i16,
    wastes: [Wastes; 4],
    /// The answers for the stage in hand, whose centres often have the same wastes.
    answers: Vec<([SetId; 4], bool)>,
    /// Hashes of questions, each with a count of cards turned at which no proof was found. A
    /// collision only costs a proof.
    failures: Vec<(u32, u8)>,
    masks: [Vec<u128>; 4],
}

impl Sieve {
    pub fn new(split: &Split) -> Sieve {
        let talon: Vec<_> = split.talon.iter().map(|part| part.card).collect();
        Sieve {
            wastes: std::array::from_fn(|suit| Wastes::new(&talon, suit)),
            deep_enough: talon.len() as i16 / 5,
            unpacking: Unpacking::new(talon, split.cards_in_piles.clone()),
            answers: Vec::new(),
            failures: vec![(0, 0); REMEMBERED_FAILURES],
            masks: Default::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        let wastes: usize = self.wastes.iter().map(Wastes::bytes).sum();
        wastes + self.unpacking.bytes() + 8 * REMEMBERED_FAILURES
    }

    /// In the time that it takes to visit a leaf.
    pub fn work(&self) -> u64 {
        24 * self.unpacking.rounds + self.wastes.iter().map(|wastes| wastes.visits).sum::<u64>() / 4
    }

    pub fn begin_stage(&mut self) {
        self.answers.clear();
    }

    pub fn is_lost(&mut self, suits: &[Suit; 4], leaves: [SetId; 4], place: &Place) -> bool {
        let choices: [SetId; 4] = std::array::from_fn(|suit| {
            self.wastes[suit].of(leaves[suit], &suits[suit].sets, &suits[suit].graph)
        });
        if let Some(&(_, known)) = self.answers.iter().find(|(asked, _)| *asked == choices) {
            return known;
        }
        let is_lost = simd::dispatch(
            #[inline(always)]
            || self.has_a_blocked_floor(choices, place),
        );
        self.answers.push((choices, is_lost));
        is_lost
    }

    #[inline(always)]
    fn has_a_blocked_floor(&mut self, choices: [SetId; 4], place: &Place) -> bool {
        let tops = [0, 1, 2, 3].map(|suit| self.wastes[suit].least_tops(choices[suit]));
        let (piles, turned, top) =
            (place.heights.len() as i16, place.turned as i16, place.top as i16);
        // A score in the high bits, and the complement of the floor in the low.
        let mut ranking = [0; 128];
        for (floor, entry) in (0i16..).zip(&mut ranking) {
            let at = floor as usize;
            let excess = i16::from(tops[0][at] + tops[1][at] + tops[2][at] + tops[3][at]) - piles;
            let score = excess - (self.deep_enough - (turned - floor)).max(0);
            *entry = if score > 0 && floor <= top { score << 7 | (127 - floor) } else { 0 };
        }
        for _ in 0..FLOORS_TRIED {
            let floor = match ranking.iter().fold(0, |best, &entry| entry.max(best)) {
                0 => break,
                best => 127 - (best & 127) as usize,
            };
            if self.is_blocked(floor, choices, place) {
                return true;
            }
            ranking[floor.saturating_sub(SPACING)..(floor + SPACING + 1).min(128)].fill(0);
        }
        false
    }

    #[inline(always)]
    fn is_blocked(&mut self, floor: usize, choices: [SetId; 4], place: &Place) -> bool {
        let &Place { turned, heights, .. } = place;
        let add = |hash: u64, &height: &u8| hash.wrapping_mul(17).wrapping_add(height.into());
        let (seed, mut hash) = (mix(heights.iter().fold(floor as u64, add)), 0u64);
        for (suit, masks) in self.masks.iter_mut().enumerate() {
            self.wastes[suit].below(floor, choices[suit], masks);
            for &mask in &*masks {
                let folded = mask as u64 ^ (mask >> 64) as u64 ^ (suit as u64) << 62;
                hash = hash.wrapping_add(mix(folded ^ seed));
            }
        }
        let (slot, check) = (hash as usize % REMEMBERED_FAILURES, (hash >> 32) as u32);
        if self.failures[slot].0 == check && turned <= self.failures[slot].1.into() {
            return false;
        }
        let wastes = self.masks.each_ref().map(Vec::as_slice);
        let opening = self.unpacking.opening(&Question { floor, turned, heights, wastes: &wastes });
        opening.map(|until| self.failures[slot] = (check, until as u8)).is_none()
    }
}
