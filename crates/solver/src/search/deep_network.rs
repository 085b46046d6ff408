//! A network with a second hidden layer, in which each part sees its own units and the sum of all
//! the parts'. The first layer is updated incrementally, as in [`network`](crate::search::network).
//!
//! The second layer is in floating point. It only adds and multiplies, in a fixed order, so every
//! target gets the same result.

use crate::search::evaluation::{LOGIT, Score};
use crate::search::network::{Accumulator, Row};

pub const WIDE_UNITS: usize = 64;
pub const UPPER_UNITS: usize = 16;
/// A weight of the first layer is kept as this many times its value.
pub const ROW_SCALE: f32 = 256.0;

pub type Upper = [f32; UPPER_UNITS];

/// Everything above the first layer.
#[derive(Clone)]
pub struct Head {
    /// From each of a part's own units.
    pub own: [Upper; WIDE_UNITS],
    /// From each unit's sum over the parts.
    pub pooled: [Upper; WIDE_UNITS],
    pub bias: Upper,
    pub output: Upper,
    /// From the pooled units straight to the output.
    pub direct: [f32; WIDE_UNITS],
}

/// What a state makes of a head's units.
#[cfg_attr(not(feature = "training"), expect(dead_code, reason = "only training reads the units"))]
pub struct Activity<const PARTS: usize> {
    pub pooled: [f32; WIDE_UNITS],
    pub upper: [Upper; PARTS],
    pub logit: f32,
}

impl Head {
    pub const WEIGHTS: usize = (2 * WIDE_UNITS + 2) * UPPER_UNITS + WIDE_UNITS;

    /// Takes the weights in the order of the fields.
    pub fn new(mut weights: impl Iterator<Item = f32>) -> Head {
        fn take<const N: usize>(weights: &mut impl Iterator<Item = f32>) -> [f32; N] {
            std::array::from_fn(|_| weights.next().expect("a whole head"))
        }
        Head {
            own: std::array::from_fn(|_| take(&mut weights)),
            pooled: std::array::from_fn(|_| take(&mut weights)),
            bias: take(&mut weights),
            output: take(&mut weights),
            direct: take(&mut weights),
        }
    }

    #[inline(always)]
    pub fn activity<const PARTS: usize>(
        &self,
        active: &[[f32; WIDE_UNITS]; PARTS],
    ) -> Activity<PARTS> {
        let mut pooled = [0.0; WIDE_UNITS];
        active.iter().for_each(|part| add_scaled(&mut pooled, part, 1.0));
        let (mut upper, mut shared) = ([[0.0; UPPER_UNITS]; PARTS], self.bias);
        for unit in 0..WIDE_UNITS {
            add_scaled(&mut shared, &self.pooled[unit], pooled[unit]);
            for part in 0..PARTS {
                add_scaled(&mut upper[part], &self.own[unit], active[part][unit]);
            }
        }
        let mut terms = [0.0; UPPER_UNITS];
        for part in &mut upper {
            for unit in 0..UPPER_UNITS {
                let sum = part[unit] + shared[unit];
                part[unit] = if sum > 0.0 { sum } else { 0.0 };
                terms[unit] += part[unit] * self.output[unit];
            }
        }
        for unit in 0..WIDE_UNITS {
            terms[unit % UPPER_UNITS] += pooled[unit] * self.direct[unit];
        }
        let quarters: [f32; 4] = std::array::from_fn(|at| {
            (terms[at] + terms[at + 8]) + (terms[at + 4] + terms[at + 12])
        });
        let logit = (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]);
        Activity { pooled, upper, logit }
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// Most weights are small, so a byte's steps widen as it grows.
pub fn stored_weight(byte: i8) -> i16 {
    i16::from(byte) + i16::from(byte) * i16::from(byte).abs() / 36
}

pub struct DeepNetwork {
    /// One for each feature.
    pub rows: Vec<Row<WIDE_UNITS>>,
    pub head: Head,
}

impl DeepNetwork {
    /// Reads the head's weights, of four bytes each, and then the rows', of one.
    pub fn from_bytes(bytes: &[u8]) -> DeepNetwork {
        let (head, rows) = bytes.split_at(4 * Head::WEIGHTS);
        let widen = |row: &[u8; WIDE_UNITS]| row.map(|byte| stored_weight(byte as i8));
        DeepNetwork {
            rows: rows.as_chunks().0.iter().map(widen).collect(),
            head: Head::new(head.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four))),
        }
    }

    /// The odds of winning. `shared` is one more feature, which every part has.
    #[inline(always)]
    pub fn odds<const PARTS: usize>(
        &self,
        sums: &Accumulator<PARTS, WIDE_UNITS>,
        shared: usize,
    ) -> Score {
        let (shared, mut active) = (&self.rows[shared], [[0.0; WIDE_UNITS]; PARTS]);
        for (active, part) in active.iter_mut().zip(&sums.units) {
            for unit in 0..WIDE_UNITS {
                active[unit] = f32::from(part[unit].wrapping_add(shared[unit]).max(0)) / ROW_SCALE;
            }
        }
        (self.head.activity(&active).logit * LOGIT as f32) as Score
    }
}
