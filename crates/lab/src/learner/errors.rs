//! How far a network's estimates are from the targets of some samples. On samples that neither has
//! learned from, this tells two networks apart long before their games do.

use std::fmt;

use thieves_net::{Shape, Weights, simd};

use super::gradient::{first_layer, sigmoid};
use super::heads::{DeepHead, Differentiable, ShallowHead};
use crate::samples::Group;

/// Root mean squares.
pub struct Errors {
    /// Of what the choices of a turn have in common.
    pub common: f64,
    /// Of their differences, which decide the play.
    pub contrast: f64,
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [common, contrast] = [self.common, self.contrast].map(|error| 100.0 * error);
        write!(f, "{common:.3} points in the chance, and {contrast:.3} between rivals")
    }
}

impl Errors {
    pub fn of(weights: &Weights, groups: &[Group]) -> Errors {
        let (rows, head) = (weights.real_rows(), weights.head());
        simd::dispatch(
            #[inline(always)]
            || match weights.architecture().shape {
                Shape::Shallow { .. } => measure(&rows, ShallowHead::new(head), groups),
                Shape::Deep => measure(&rows, DeepHead::new(head), groups),
            },
        )
    }
}

#[inline(always)]
fn measure<const UNITS: usize>(
    rows: &[f32],
    head: impl Differentiable<UNITS>,
    groups: &[Group],
) -> Errors {
    let (mut common, mut contrast, mut rivals, mut errors) = (0.0, 0.0, 0, Vec::new());
    for group in groups {
        errors.clear();
        for sample in group {
            let (logit, _) = head.forward(&first_layer(rows.as_chunks().0, sample));
            errors.push(f64::from(sigmoid(logit) - sample.target));
        }
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        common += mean * mean;
        contrast += errors.iter().map(|error| (error - mean).powi(2)).sum::<f64>();
        rivals += errors.len() - 1;
    }
    Errors {
        common: (common / groups.len().max(1) as f64).sqrt(),
        contrast: (contrast / rivals.max(1) as f64).sqrt(),
    }
}
