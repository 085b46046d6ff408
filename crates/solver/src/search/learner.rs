//! The network in floating point, and gradient descent on it.

use crate::search::hash::mix;
use crate::search::network::{Network, RANKS, UNITS};
use crate::search::simd;

/// A stored weight is the real one times this, and a score the real one times its square.
pub const WEIGHT_SCALE: i32 = 64;

const SAMPLES_PER_STEP: usize = 1024;

type Row = [f32; UNITS];

pub struct Sample {
    /// Four times the row, plus the part.
    pub facts: Vec<u16>,
    pub target: f32,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Each fact's rows are sums of these smooth curves over the ranks, so that what is learned of
/// one rank carries over to its neighbours.
const CURVES: usize = 9;

fn curve(curve: usize, rank: usize) -> f32 {
    let wave = (std::f32::consts::PI * curve as f32 * (rank as f32 + 0.5) / RANKS as f32).cos();
    wave / (1.0 + curve as f32 / 2.0)
}

/// In every list, the last row is the output's.
pub struct Learner {
    weights: Vec<Row>,
    /// The parameters that are learned: the amplitude of each curve of each fact.
    amplitudes: Vec<Row>,
    /// Adam's running averages of the gradient and of its square.
    mean: Vec<Row>,
    square: Vec<Row>,
    curves: [[f32; CURVES]; RANKS],
    steps: i32,
    scale: f32,
}

#[inline(always)]
fn add_scaled(sums: &mut Row, row: &Row, scale: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += scale * term);
}

impl Learner {
    /// Its weights are stored so many times as finely as [`WEIGHT_SCALE`] says.
    pub fn new(seed: u64, rows: usize, fineness: i32) -> Learner {
        let count = rows / RANKS * CURVES;
        let noise = |index: usize| (mix(mix(seed) ^ index as u64) % 2001) as f32 / 1000.0 - 1.0;
        let row = |row: usize| {
            std::array::from_fn(|unit| {
                noise(row * UNITS + unit) * if row == count { 0.15 } else { 0.03 }
            })
        };
        let zeros = vec![[0.0; UNITS]; count + 1];
        let curves = std::array::from_fn(|rank| std::array::from_fn(|nth| curve(nth, rank)));
        let mut learner = Learner {
            weights: Vec::new(),
            amplitudes: (0..=count).map(row).collect(),
            mean: zeros.clone(),
            square: zeros,
            curves,
            steps: 0,
            scale: (fineness * WEIGHT_SCALE) as f32,
        };
        learner.sum_curves();
        learner
    }

    /// Copies another network's weights. Those of facts that it lacks start at zero.
    pub fn start_from(&mut self, network: &Network) {
        let scale = self.scale;
        let real = |row: &[i16; UNITS]| row.map(|weight| f32::from(weight) / scale);
        self.amplitudes.fill([0.0; UNITS]);
        // The curves are orthogonal, so each one's amplitude is found on its own.
        for (rows, amplitudes) in
            network.rows.chunks(RANKS).zip(self.amplitudes.chunks_exact_mut(CURVES))
        {
            for (nth, amplitude) in amplitudes.iter_mut().enumerate() {
                let square: f32 = self.curves.iter().map(|heights| heights[nth].powi(2)).sum();
                for (row, heights) in rows.iter().zip(self.curves) {
                    add_scaled(amplitude, &real(row), heights[nth] / square);
                }
            }
        }
        *self.amplitudes.last_mut().expect("the output's") = real(&network.output);
        self.sum_curves();
    }

    fn rows(&self) -> usize {
        self.amplitudes.len() / CURVES * RANKS
    }

    fn sum_curves(&mut self) {
        let row = |row: usize| {
            let (mut sums, amplitudes) = ([0.0; UNITS], &self.amplitudes[row / RANKS * CURVES..]);
            amplitudes
                .iter()
                .zip(self.curves[row % RANKS])
                .for_each(|(amplitude, height)| add_scaled(&mut sums, amplitude, height));
            sums
        };
        self.weights = (0..self.rows()).map(row).chain(self.amplitudes.last().copied()).collect();
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.weights
            .as_flattened()
            .iter()
            .map(|weight| (weight * self.scale).round() as i8 as u8)
            .collect()
    }

    /// The gradient of the cross-entropy between the targets and the network's estimates.
    #[inline(always)]
    fn gradient(&self, samples: &[Sample]) -> Vec<Row> {
        let rows = self.rows();
        let (mut gradient, output) = (vec![[0.0; UNITS]; rows + 1], &self.weights[rows]);
        let add = |sums: &mut Row, row: &Row| add_scaled(sums, row, 1.0);
        for Sample { facts, target } in samples {
            let facts = facts.iter().map(|&fact| (usize::from(fact % 4), usize::from(fact / 4)));
            let (mut sums, mut active) = ([[0.0; UNITS]; 4], [0.0; UNITS]);
            facts.clone().for_each(|(part, row)| add(&mut sums[part], &self.weights[row]));
            sums.iter().for_each(|of_part| add(&mut active, &of_part.map(|sum| sum.max(0.0))));
            let error =
                sigmoid(active.iter().zip(output).map(|(unit, weight)| unit * weight).sum())
                    - target;
            add(&mut gradient[rows], &active.map(|unit| unit * error));
            let back = |of_part: Row| {
                std::array::from_fn(
                    |unit| if of_part[unit] > 0.0 { error * output[unit] } else { 0.0 },
                )
            };
            let slopes: [Row; 4] = sums.map(back);
            facts.for_each(|(part, row)| add(&mut gradient[row], &slopes[part]));
        }
        let mut of_amplitudes = vec![[0.0; UNITS]; self.amplitudes.len() - 1];
        for (row, slopes) in gradient[..rows].iter().enumerate() {
            let amplitudes = of_amplitudes[row / RANKS * CURVES..].iter_mut();
            amplitudes
                .zip(self.curves[row % RANKS])
                .for_each(|(amplitude, height)| add_scaled(amplitude, slopes, height));
        }
        of_amplitudes.push(gradient[rows]);
        of_amplitudes
    }

    /// Learns from a batch of samples, in an order that depends on the seed alone.
    pub fn learn(&mut self, mut samples: Vec<Sample>, seed: u64, rate: f32) {
        for index in 1..samples.len() {
            samples.swap(index, (mix(seed ^ mix(index as u64)) % (index as u64 + 1)) as usize);
        }
        samples.chunks(SAMPLES_PER_STEP).for_each(|chunk| self.step(chunk, rate));
    }

    fn step(&mut self, samples: &[Sample], rate: f32) {
        let (first, second) = samples.split_at(samples.len() / 2);
        let gradient = |half| {
            simd::dispatch(
                #[inline(always)]
                || self.gradient(half),
            )
        };
        let (first, second) = rayon::join(|| gradient(first), || gradient(second));
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        let slopes = first.as_flattened().iter().zip(second.as_flattened());
        let averages = self.mean.as_flattened_mut().iter_mut().zip(self.square.as_flattened_mut());
        for ((weight, (mean, square)), (a, b)) in
            self.amplitudes.as_flattened_mut().iter_mut().zip(averages).zip(slopes)
        {
            // The offset keeps unused rows' averages out of the slow subnormal range.
            let slope = a + b + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *weight = (*weight - rate * *mean / (square.sqrt() + 1e-3))
                .clamp(-127.0 / self.scale, 127.0 / self.scale);
        }
        self.sum_curves();
    }
}
