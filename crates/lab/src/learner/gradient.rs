//! The gradient of the cross-entropy between samples' targets and a network's estimates.

use thieves_net::{PARTS, Shape, add_scaled, simd};

use super::heads::{DeepHead, Differentiable, ShallowHead, Units};
use crate::samples::{Group, Sample};

/// The choices of one turn share most of their luck, and only their differences decide the play. So
/// an error in a difference counts this many times as much as one that they have in common.
pub const CONTRAST: f32 = 10.0;

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The slopes of the rows, and of the head's weights.
pub fn gradient(
    shape: Shape,
    rows: &[f32],
    head: &[f32],
    groups: &[&Group],
) -> (Vec<f32>, Vec<f32>) {
    simd::dispatch(
        #[inline(always)]
        || match shape {
            Shape::Shallow { .. } => backpropagate(rows, ShallowHead::new(head), groups),
            Shape::Deep => backpropagate(rows, DeepHead::new(head), groups),
        },
    )
}

/// After activation.
#[inline(always)]
pub fn first_layer<const UNITS: usize>(rows: &[[f32; UNITS]], sample: &Sample) -> Units<UNITS> {
    let (mut parts, mut shared) = ([[0.0; UNITS]; PARTS], [0.0; UNITS]);
    for (part, row) in sample.features() {
        add_scaled(parts.get_mut(part).unwrap_or(&mut shared), &rows[row], 1.0);
    }
    parts.iter_mut().for_each(|part| add_scaled(part, &shared, 1.0));
    parts.as_flattened_mut().iter_mut().for_each(|sum| *sum = sum.max(0.0));
    parts
}

#[inline(always)]
fn backpropagate<const UNITS: usize>(
    rows: &[f32],
    mut head: impl Differentiable<UNITS>,
    groups: &[&Group],
) -> (Vec<f32>, Vec<f32>) {
    let (rows, mut passes) = (rows.as_chunks::<UNITS>().0, Vec::new());
    let mut of_rows = vec![[0.0; UNITS]; rows.len()];
    for group in groups {
        passes.clear();
        for sample in *group {
            let active = first_layer(rows, sample);
            let (logit, pass) = head.forward(&active);
            passes.push((sigmoid(logit) - sample.target, active, pass));
        }
        let size = group.len() as f32;
        let common = passes.iter().map(|(error, ..)| error).sum::<f32>() / size;
        for (sample, (error, active, pass)) in group.iter().zip(&passes) {
            let mut slopes =
                head.backward(common / size + CONTRAST * (error - common), active, pass);
            for (slope, &unit) in slopes.as_flattened_mut().iter_mut().zip(active.as_flattened()) {
                *slope = if unit > 0.0 { *slope } else { 0.0 };
            }
            let mut of_shared = [0.0; UNITS];
            slopes.iter().for_each(|part| add_scaled(&mut of_shared, part, 1.0));
            for (part, row) in sample.features() {
                add_scaled(&mut of_rows[row], slopes.get(part).unwrap_or(&of_shared), 1.0);
            }
        }
    }
    (of_rows.into_flattened(), head.slopes())
}
