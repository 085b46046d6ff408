//! A network with one hidden layer. It uses only integers, so every target ranks positions alike.

use std::sync::Arc;

use crate::accumulator::{Row, StoredRow};
use crate::architecture::Architecture;
use crate::odds::Score;
use crate::shape::SHALLOW_UNITS as UNITS;

/// A clone shares the rows.
#[derive(Clone)]
pub struct Network {
    pub architecture: &'static Architecture,
    pub rows: Arc<[StoredRow<UNITS>]>,
    pub output: Row<UNITS>,
    /// What turns a sum of products of stored weights into a [`Score`].
    pub(crate) divisor: Score,
}

impl Network {
    /// The odds of winning, from each part's sums. `shared` is added to every part.
    #[inline(always)]
    pub fn odds(&self, parts: &[Row<UNITS>], shared: &Row<UNITS>) -> Score {
        let mut active = [0i16; UNITS];
        for part in parts {
            for unit in 0..UNITS {
                active[unit] =
                    active[unit].wrapping_add(part[unit].wrapping_add(shared[unit]).max(0));
            }
        }
        let terms = active.iter().zip(&self.output);
        let sum: Score = terms.map(|(&unit, &weight)| i32::from(unit) * i32::from(weight)).sum();
        sum / self.divisor
    }
}
