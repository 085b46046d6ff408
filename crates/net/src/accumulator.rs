//! The sums of a network's first layer. The loops run over fixed arrays, which the compiler turns
//! into vector instructions.

use std::ops::Deref;

use crate::odds::Score;

/// A weight for each hidden unit.
pub type Row<const UNITS: usize> = [i16; UNITS];

/// A row as a network keeps it, in as few lines of the processor's cache as it can fill.
#[derive(Clone, Copy, Hash)]
#[repr(C, align(64))]
pub struct StoredRow<const UNITS: usize>(pub Row<UNITS>);

impl<const UNITS: usize> Deref for StoredRow<UNITS> {
    type Target = Row<UNITS>;

    #[inline(always)]
    fn deref(&self) -> &Row<UNITS> {
        &self.0
    }
}

/// What some features add up to: each part's hidden units before activation. A search's bonus for
/// visible progress is kept beside them, since it changes with the same features.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Accumulator<const PARTS: usize, const UNITS: usize> {
    pub units: [Row<UNITS>; PARTS],
    pub progress: Score,
}

impl<const PARTS: usize, const UNITS: usize> Accumulator<PARTS, UNITS> {
    pub const ZERO: Self = Accumulator { units: [[0; UNITS]; PARTS], progress: 0 };

    #[inline(always)]
    pub fn add_row(&mut self, part: usize, row: &Row<UNITS>) {
        self.units[part]
            .iter_mut()
            .zip(row)
            .for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    }

    #[inline(always)]
    pub fn replace_row(&mut self, part: usize, old: &Row<UNITS>, new: &Row<UNITS>) {
        self.add_row(part, &std::array::from_fn(|unit| new[unit] - old[unit]));
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.replace(&Self::ZERO, other);
    }

    #[inline(always)]
    pub fn replace(&mut self, old: &Self, new: &Self) {
        let changes = old.units.as_flattened().iter().zip(new.units.as_flattened());
        for (sum, (&old, &new)) in self.units.as_flattened_mut().iter_mut().zip(changes) {
            *sum = sum.wrapping_sub(old).wrapping_add(new);
        }
        self.progress += new.progress - old.progress;
    }
}
