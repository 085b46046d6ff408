//! A network with a second hidden layer, in which each part sees its own units and the sum of all
//! the parts'.
//!
//! The second layer is in floating point. It only adds and multiplies, in a fixed order, so every
//! target gets the same result.

use std::sync::Arc;

use crate::accumulator::{Row, StoredRow};
use crate::architecture::Architecture;
use crate::odds::{LOGIT, Score};
use crate::shape::{DEEP_SCALE, DEEP_UNITS as UNITS, PARTS, UPPER_UNITS};

/// The parts whose second layers are summed in one loop. WebAssembly's vectors are half as wide, so
/// more would not fit in the registers. The results are the same.
const PARTS_AT_ONCE: usize = if cfg!(target_arch = "wasm32") { 2 } else { PARTS };

pub type Upper = [f32; UPPER_UNITS];

/// Everything above the first layer.
#[derive(Clone)]
pub struct Head {
    /// From each of a part's own units.
    pub own: [Upper; UNITS],
    /// From each unit's sum over the parts.
    pub pooled: [Upper; UNITS],
    pub bias: Upper,
    pub output: Upper,
    /// From the pooled units straight to the output.
    pub direct: [f32; UNITS],
}

/// The head's units for one position. Training needs them all, and a search only the logit.
pub struct Activations {
    pub pooled: [f32; UNITS],
    pub upper: [Upper; PARTS],
    pub logit: f32,
}

impl Head {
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

    /// The weights in the order that [`Head::new`] takes.
    pub fn flattened(&self) -> Vec<f32> {
        let Head { own, pooled, bias, output, direct } = self;
        [own.as_flattened(), pooled.as_flattened(), bias, output, direct].concat()
    }

    /// `active` has each part's first layer, after activation.
    #[inline(always)]
    pub fn forward(&self, active: &[[f32; UNITS]; PARTS]) -> Activations {
        let mut pooled = [0.0; UNITS];
        active.iter().for_each(|part| add_scaled(&mut pooled, part, 1.0));
        let (mut upper, mut shared) = ([[0.0; UPPER_UNITS]; PARTS], self.bias);
        for (nth, parts) in active.as_chunks::<PARTS_AT_ONCE>().0.iter().enumerate() {
            let mut sums = [[0.0; UPPER_UNITS]; PARTS_AT_ONCE];
            for unit in 0..UNITS {
                if PARTS_AT_ONCE == PARTS {
                    add_scaled(&mut shared, &self.pooled[unit], pooled[unit]);
                }
                for part in 0..PARTS_AT_ONCE {
                    add_scaled(&mut sums[part], &self.own[unit], parts[part][unit]);
                }
            }
            upper[nth * PARTS_AT_ONCE..][..PARTS_AT_ONCE].copy_from_slice(&sums);
        }
        if PARTS_AT_ONCE < PARTS {
            for (weights, &sum) in self.pooled.iter().zip(&pooled) {
                add_scaled(&mut shared, weights, sum);
            }
        }
        let mut terms = [0.0; UPPER_UNITS];
        for part in &mut upper {
            add_scaled(part, &shared, 1.0);
        }
        // As whole numbers, which every target compares four at a time. Negative stays negative.
        for sum in upper.as_flattened_mut() {
            *sum = f32::from_bits(sum.to_bits().cast_signed().max(0).cast_unsigned());
        }
        for part in &upper {
            (0..UPPER_UNITS).for_each(|unit| terms[unit] += part[unit] * self.output[unit]);
        }
        let direct = self.direct.as_chunks::<UPPER_UNITS>().0;
        for (pooled, direct) in pooled.as_chunks::<UPPER_UNITS>().0.iter().zip(direct) {
            (0..UPPER_UNITS).for_each(|unit| terms[unit] += pooled[unit] * direct[unit]);
        }
        let quarters: [f32; 4] = std::array::from_fn(|at| {
            (terms[at] + terms[at + 8]) + (terms[at + 4] + terms[at + 12])
        });
        let logit = (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]);
        Activations { pooled, upper, logit }
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// A clone shares the weights.
#[derive(Clone)]
pub struct DeepNetwork {
    pub architecture: &'static Architecture,
    pub rows: Arc<[StoredRow<UNITS>]>,
    pub head: Arc<Head>,
}

impl DeepNetwork {
    /// The odds of winning. `shared` is added to every part.
    #[inline(always)]
    pub fn odds(&self, parts: &[Row<UNITS>], shared: &Row<UNITS>) -> Score {
        let mut active = [[0.0; UNITS]; PARTS];
        for (active, part) in active.iter_mut().zip(parts) {
            for unit in 0..UNITS {
                let sum = part[unit].wrapping_add(shared[unit]);
                active[unit] = f32::from(sum.max(0)) / f32::from(DEEP_SCALE);
            }
        }
        (self.head.forward(&active).logit * LOGIT as f32) as Score
    }
}
