//! A network of either shape in floating point, and gradient descent on it by Adam.

mod basis;
mod errors;
mod gradient;
mod heads;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use thieves_net::{Architecture, DEEP_UNITS, Shape, UPPER_UNITS, Weights, simd};

use crate::samples::Group;
use basis::{Basis, Curves};
pub use errors::Errors;
pub use gradient::sigmoid;

/// How much of the way to the latest gradient, and to its square, Adam's averages move at a step.
const MEAN_UPDATE: f32 = 0.1;
const SQUARE_UPDATE: f32 = 0.001;

/// What suits one shape of network.
struct Method {
    curves: Curves,
    /// The size of the random parameters at the start: of the curves, and of the head.
    noise: (f32, f32),
    groups_per_step: usize,
    /// Adam's ε. A large one holds back rare rows, whose slopes are mostly noise.
    epsilon: f32,
    /// How much of the way to the latest parameters those that play move at a step.
    averaging: f32,
    /// No parameter grows past this.
    limit: f32,
}

impl Method {
    fn of(shape: Shape) -> Method {
        match shape {
            Shape::Shallow { scale } => Method {
                curves: Curves { count: 9, damping: 0.5, has_own_rows: false },
                noise: (0.03, 0.15),
                groups_per_step: 1024,
                epsilon: 0.001,
                averaging: 1.0,
                limit: f32::from(i8::MAX) / f32::from(scale),
            },
            Shape::Deep => Method {
                curves: Curves { count: 4, damping: 0.0, has_own_rows: true },
                noise: (0.05, 0.05),
                groups_per_step: 512,
                epsilon: 0.02,
                averaging: 0.004,
                limit: f32::MAX,
            },
        }
    }
}

/// All that changes as it learns. Each list has the basis's parameters, and then the head's.
#[derive(Clone, Serialize, Deserialize)]
pub struct LearnerState {
    parameters: Vec<f32>,
    /// Less noisy than the latest parameters, so this is what plays.
    average: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: i32,
}

pub struct Learner {
    architecture: &'static Architecture,
    method: Method,
    basis: Basis,
    pub state: LearnerState,
}

impl Learner {
    /// `start` is of this architecture, or of one that it extends.
    pub fn new(
        architecture: &'static Architecture,
        start: Option<&Weights>,
        dice: &mut Rng,
    ) -> Learner {
        let (shape, method) = (architecture.shape, Method::of(architecture.shape));
        let basis = Basis::new(architecture, method.curves);
        let mut noise = |size: f32| size * (2.0 * dice.f32() - 1.0);
        let is_curve = |index: usize| basis.is_curve[index / shape.units()];
        let mut layer: Vec<f32> = (0..basis.parameters())
            .map(|index| if is_curve(index) { noise(method.noise.0) } else { 0.0 })
            .collect();
        let mut head: Vec<f32> = (0..shape.head_weights()).map(|_| noise(method.noise.1)).collect();
        if let Some(start) = start {
            copy_layer(start, architecture, &basis, &mut layer);
            copy_head(start, &mut head);
        }
        let parameters = [layer, head].concat();
        let zeros = vec![0.0; parameters.len()];
        let state = LearnerState {
            average: parameters.clone(),
            parameters,
            mean: zeros.clone(),
            square: zeros,
            steps: 0,
        };
        Learner { architecture, method, basis, state }
    }

    pub fn weights(&self) -> Weights {
        let (layer, head) = self.state.average.split_at(self.basis.parameters());
        Weights::rounded(self.architecture, &self.basis.rows(layer), head)
    }

    /// Learns from each group once, in this order.
    pub fn learn(&mut self, groups: &[&Group], rate: f32) {
        for groups in groups.chunks(self.method.groups_per_step) {
            let gradient = self.gradient(groups);
            simd::dispatch(
                #[inline(always)]
                || self.descend(&gradient, rate),
            );
        }
    }

    /// Always in two halves, so that the sums do not depend on the number of threads.
    fn gradient(&self, groups: &[&Group]) -> Vec<f32> {
        let (layer, head) = self.state.parameters.split_at(self.basis.parameters());
        let (rows, (first, second)) = (self.basis.rows(layer), groups.split_at(groups.len() / 2));
        let of_half = |half| gradient::gradient(self.architecture.shape, &rows, head, half);
        let (first, second) = rayon::join(|| of_half(first), || of_half(second));
        let sum = |one: &[f32], other: &[f32]| -> Vec<f32> {
            one.iter().zip(other).map(|(one, other)| one + other).collect()
        };
        [self.basis.slopes(&sum(&first.0, &second.0)), sum(&first.1, &second.1)].concat()
    }

    #[inline(always)]
    fn descend(&mut self, gradient: &[f32], rate: f32) {
        let LearnerState { parameters, average, mean, square, steps } = &mut self.state;
        let Method { epsilon, averaging, limit, .. } = self.method;
        *steps += 1;
        let rate = rate * (1.0 - (1.0 - SQUARE_UPDATE).powi(*steps)).sqrt();
        let (weights, moments) = (parameters.iter_mut().zip(average), mean.iter_mut().zip(square));
        for (((parameter, average), (mean, square)), slope) in weights.zip(moments).zip(gradient) {
            // The offset keeps unused rows' averages out of the slow subnormal range.
            let slope = slope + 1e-12;
            *mean += MEAN_UPDATE * (slope - *mean);
            *square += SQUARE_UPDATE * (slope * slope - *square);
            *parameter =
                (*parameter - rate * *mean / (square.sqrt() + epsilon)).clamp(-limit, limit);
            *average += averaging * (*parameter - *average);
        }
    }
}

/// The start's units are copied, with zeros for the features that it lacks. Any more stay random.
fn copy_layer(start: &Weights, architecture: &Architecture, basis: &Basis, layer: &mut [f32]) {
    let (units, copied) = (architecture.shape.units(), start.architecture().shape.units());
    let mut rows = vec![0.0; architecture.rows() * units];
    for (row, old) in rows.chunks_mut(units).zip(start.real_rows().chunks(copied)) {
        row[..copied].copy_from_slice(old);
    }
    for (parameters, nearest) in layer.chunks_mut(units).zip(basis.nearest(&rows).chunks(units)) {
        parameters[..copied].copy_from_slice(&nearest[..copied]);
    }
}

/// A deep head takes a shallow one as its direct weights. Its other ways to the output begin faint,
/// so that it starts with nearly the same values.
fn copy_head(start: &Weights, head: &mut [f32]) {
    let (length, old) = (head.len(), start.head());
    if old.len() == length {
        return head.copy_from_slice(old);
    }
    head[length - DEEP_UNITS - UPPER_UNITS..].iter_mut().for_each(|weight| *weight *= 0.1);
    head[length - DEEP_UNITS..][..old.len()].copy_from_slice(old);
}
