//! The deep network in floating point, and gradient descent on it.

use super::backpropagation::{Backpropagation, Row};
use crate::games::forty_thieves::features::{CLASSIC_ROWS, RANKS};
use crate::games::forty_thieves::neighbours::{NEIGHBOURS, ROWS};
use crate::search::deep_network::{
    DeepNetwork, Head, ROW_SCALE, UPPER_UNITS, WIDE_UNITS, add_scaled, stored_weight,
};
use crate::search::hash::mix;
use crate::search::learner::{Sample, WEIGHT_SCALE};
use crate::search::network::{Network, UNITS};
use crate::search::simd;

/// A fact's row for a rank is a row of its own, plus these smooth curves over the ranks, so that
/// what is learned of one rank carries over to its neighbours.
const CURVES: usize = 4;
const CURVE_ROWS: usize = NEIGHBOURS / RANKS * CURVES;
/// Where the head's weights begin among the parameters, after the rows and the curves.
const HEAD: usize = (ROWS + CURVE_ROWS) * WIDE_UNITS;
const PARAMETERS: usize = HEAD + Head::WEIGHTS;
/// How much of the way to the latest parameters their running average moves at each step.
const AVERAGING: f32 = 0.004;

fn curve(curve: usize, rank: usize) -> f32 {
    (std::f32::consts::PI * curve as f32 * (rank as f32 + 0.5) / RANKS as f32).cos()
}

pub struct Learner {
    parameters: Vec<f32>,
    /// Less noisy than the latest parameters, so this is what plays.
    average: Vec<f32>,
    /// Adam's running averages of the gradient and of its square.
    mean: Vec<f32>,
    square: Vec<f32>,
    curves: [[f32; CURVES]; RANKS],
}

impl Learner {
    /// Half of its first layer starts as the small network, and it gives the same values.
    pub fn new(seed: u64, small: &Network) -> Learner {
        let noise = |index: usize| (mix(mix(seed) ^ index as u64) % 2001) as f32 / 1000.0 - 1.0;
        let mut parameters: Vec<f32> = (0..PARAMETERS).map(|index| 0.05 * noise(index)).collect();
        let real = |weight: i16| f32::from(weight) / WEIGHT_SCALE as f32;
        for (index, row) in
            parameters[..HEAD].as_chunks_mut::<WIDE_UNITS>().0.iter_mut().enumerate()
        {
            match index {
                ..CLASSIC_ROWS => {
                    row[..UNITS].copy_from_slice(&small.rows[index].map(real));
                    row[UNITS..].fill(0.0);
                }
                CLASSIC_ROWS..ROWS => row.fill(0.0),
                _ => row[..UNITS].fill(0.0),
            }
        }
        let (_, outputs) = parameters.split_at_mut(PARAMETERS - WIDE_UNITS - UPPER_UNITS);
        outputs.iter_mut().for_each(|weight| *weight *= 0.1);
        outputs[UPPER_UNITS..][..UNITS].copy_from_slice(&small.output.map(real));
        Learner {
            average: parameters.clone(),
            parameters,
            mean: vec![0.0; PARAMETERS],
            square: vec![1.0; PARAMETERS],
            curves: std::array::from_fn(|rank| std::array::from_fn(|nth| curve(nth, rank))),
        }
    }

    /// Goes on from weights that [`Self::bytes`] gave.
    pub fn start_from(&mut self, network: &DeepNetwork) {
        let rows = network.rows.as_flattened().iter().map(|&weight| f32::from(weight) / ROW_SCALE);
        self.parameters = rows.collect();
        self.parameters.resize(HEAD, 0.0);
        self.parameters.extend(flattened(&network.head));
        self.average.clone_from(&self.parameters);
    }

    #[inline(always)]
    fn rows(&self, parameters: &[f32]) -> Vec<Row> {
        let (own, curves) = parameters[..HEAD].as_chunks::<WIDE_UNITS>().0.split_at(ROWS);
        let mut rows = own.to_vec();
        for (index, row) in rows[..NEIGHBOURS].iter_mut().enumerate() {
            for (amplitude, height) in
                curves[index / RANKS * CURVES..].iter().zip(self.curves[index % RANKS])
            {
                add_scaled(row, amplitude, height);
            }
        }
        rows
    }

    pub fn bytes(&self) -> Vec<u8> {
        let head = self.average[HEAD..].iter().flat_map(|weight| weight.to_le_bytes());
        let steps: Vec<f32> =
            (0..=127).map(|byte| f32::from(stored_weight(byte)) / ROW_SCALE).collect();
        let midpoints: Vec<f32> = steps.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
        let nearest = |weight: f32| {
            (midpoints.partition_point(|&point| point < weight.abs()) as f32).copysign(weight) as i8
                as u8
        };
        head.chain(self.rows(&self.average).into_iter().flatten().map(nearest)).collect()
    }

    /// The gradient of the cross-entropy between the targets and the network's estimates.
    #[inline(always)]
    fn gradient(&self, groups: &[&Vec<Sample>]) -> Vec<f32> {
        let mut pass = Backpropagation::new(
            self.rows(&self.parameters),
            Head::new(self.parameters[HEAD..].iter().copied()),
        );
        for group in groups {
            pass.add(group);
        }
        let mut of_curves = vec![[0.0; WIDE_UNITS]; CURVE_ROWS];
        for (index, slopes) in pass.of_rows[..NEIGHBOURS].iter().enumerate() {
            for (amplitude, height) in
                of_curves[index / RANKS * CURVES..].iter_mut().zip(self.curves[index % RANKS])
            {
                add_scaled(amplitude, slopes, height);
            }
        }
        [pass.of_rows.as_flattened(), of_curves.as_flattened(), &flattened(&pass.of_head)].concat()
    }

    /// Each group holds choices that were open in one turn.
    pub fn learn(&mut self, groups: &[&Vec<Sample>], rate: f32) {
        simd::dispatch(
            #[inline(always)]
            || {
                let gradient = self.gradient(groups);
                let Learner { parameters, average, mean, square, .. } = self;
                let (parameters, average) =
                    (&mut parameters[..PARAMETERS], &mut average[..PARAMETERS]);
                let (mean, square) = (&mut mean[..PARAMETERS], &mut square[..PARAMETERS]);
                for (index, slope) in gradient[..PARAMETERS].iter().enumerate() {
                    // The offset keeps unused rows' averages out of the slow subnormal range.
                    let slope = slope + 1e-12;
                    mean[index] += 0.1 * (slope - mean[index]);
                    square[index] += 0.002 * (slope * slope - square[index]);
                    // The large offset holds back rare rows, whose slopes are mostly noise.
                    parameters[index] -= rate * mean[index] / (square[index].sqrt() + 0.02);
                    average[index] += AVERAGING * (parameters[index] - average[index]);
                }
            },
        );
    }
}

fn flattened(Head { own, pooled, bias, output, direct }: &Head) -> Vec<f32> {
    [own.as_flattened(), pooled.as_flattened(), bias, output, direct].concat()
}
