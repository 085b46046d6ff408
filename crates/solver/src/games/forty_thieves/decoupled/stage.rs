//! Centres, and the order in which they are expanded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::sets::SetId;

pub const MOST_PILES: usize = 14;
/// A pile's count of cleared stretches has four bits.
pub const MOST_STRETCHES_IN_A_PILE: usize = 16;

/// The part of a centre that only moves forward between two draws, packed so that every exit makes
/// it larger: how far the waste's top lies below the last card drawn, and for each pile how many
/// stretches have been cleared.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stage(u64);

impl Stage {
    const WASTE_SHIFT: u32 = 56;

    pub fn unpacked(self) -> usize {
        (self.0 >> Stage::WASTE_SHIFT) as usize
    }

    pub fn dug(self, pile: usize) -> usize {
        (self.0 >> (4 * pile) & 15) as usize
    }

    pub fn after_digging(self, pile: usize) -> Stage {
        Stage(self.0 + (1 << (4 * pile)))
    }

    pub fn after_unpacking(self) -> Stage {
        Stage(self.0 + (1 << Stage::WASTE_SHIFT))
    }

    pub fn after_drawing(self) -> Stage {
        Stage(self.0 & ((1 << Stage::WASTE_SHIFT) - 1))
    }
}

/// The rest of a centre, and the leaves that each suit can be in there.
#[derive(Clone, Copy)]
pub struct Centre {
    /// How many piles each suit holds.
    pub shares: [u8; 4],
    pub sets: [SetId; 4],
}

/// The centres with one count of cards drawn that are yet to be expanded.
#[derive(Default)]
pub struct Layer {
    order: BinaryHeap<Reverse<Stage>>,
    centres: HashMap<Stage, Vec<Centre>>,
}

impl Layer {
    /// A stage's entries in the heap and the table, with room to grow.
    pub const BYTES_PER_STAGE: usize = 128;
    pub const BYTES_PER_CENTRE: usize = 2 * size_of::<Centre>();

    pub fn stages(&self) -> usize {
        self.order.len()
    }

    pub fn at(&mut self, stage: Stage) -> &mut Vec<Centre> {
        self.centres.entry(stage).or_insert_with(|| {
            self.order.push(Reverse(stage));
            Vec::new()
        })
    }

    /// The first stage, which no other that is left can lead to.
    pub fn take_first(&mut self) -> Option<(Stage, Vec<Centre>)> {
        self.centres.remove_entry(&self.order.pop()?.0)
    }
}
