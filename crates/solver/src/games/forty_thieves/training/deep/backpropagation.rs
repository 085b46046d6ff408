//! The slopes of the deep network's error, summed over samples.

use crate::search::deep_network::{Activity, Head, UPPER_UNITS, Upper, WIDE_UNITS, add_scaled};
use crate::search::learner::{Sample, sigmoid};

pub type Row = [f32; WIDE_UNITS];

/// The choices of one turn share most of their luck, and only their differences decide the play. So
/// an error in a difference counts this many times as much as one that they have in common.
const CONTRAST: f32 = 10.0;

pub struct Backpropagation {
    rows: Vec<Row>,
    head: Head,
    /// The head's weights by upper unit.
    own: [Row; UPPER_UNITS],
    pooled: [Row; UPPER_UNITS],
    pub of_rows: Vec<Row>,
    pub of_head: Head,
}

/// Each suit, with a row.
fn facts(sample: &Sample) -> impl Iterator<Item = (usize, usize)> {
    sample.facts.iter().map(|&fact| (usize::from(fact % 4), usize::from(fact / 4)))
}

impl Backpropagation {
    pub fn new(rows: Vec<Row>, head: Head) -> Backpropagation {
        let transposed = |weights: &[Upper; WIDE_UNITS]| {
            std::array::from_fn(|upper| weights.map(|of_unit| of_unit[upper]))
        };
        Backpropagation {
            own: transposed(&head.own),
            pooled: transposed(&head.pooled),
            of_rows: vec![[0.0; WIDE_UNITS]; rows.len()],
            of_head: Head::new(std::iter::repeat(0.0)),
            rows,
            head,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, group: &[Sample]) {
        let mut passes = Vec::with_capacity(group.len());
        for sample in group {
            let mut active = [[0.0; WIDE_UNITS]; 4];
            for (suit, row) in facts(sample) {
                add_scaled(&mut active[suit], &self.rows[row], 1.0);
            }
            active.as_flattened_mut().iter_mut().for_each(|sum| *sum = sum.max(0.0));
            let activity = self.head.activity(&active);
            passes.push((sigmoid(activity.logit) - sample.target, active, activity));
        }
        let common = passes.iter().map(|(error, ..)| error).sum::<f32>() / group.len() as f32;
        for (sample, (error, active, activity)) in group.iter().zip(&passes) {
            let error = common / group.len() as f32 + CONTRAST * (error - common);
            let slopes = self.through_head(error, active, activity);
            for (suit, row) in facts(sample) {
                add_scaled(&mut self.of_rows[row], &slopes[suit], 1.0);
            }
        }
    }

    /// Adds to the head's slopes, and returns those of each suit's sums.
    #[inline(always)]
    fn through_head(&mut self, error: f32, active: &[Row; 4], activity: &Activity<4>) -> [Row; 4] {
        let (Activity { pooled, upper, .. }, head, of_head) =
            (activity, &self.head, &mut self.of_head);
        let (mut slopes, mut shared) = ([[0.0; WIDE_UNITS]; 4], [0.0; UPPER_UNITS]);
        let of_uppers = upper.map(|upper| -> Upper {
            std::array::from_fn(
                |unit| if upper[unit] > 0.0 { error * head.output[unit] } else { 0.0 },
            )
        });
        for suit in 0..4 {
            add_scaled(&mut of_head.output, &upper[suit], error);
            add_scaled(&mut shared, &of_uppers[suit], 1.0);
            for (of_unit, &active) in of_head.own.iter_mut().zip(&active[suit]) {
                add_scaled(of_unit, &of_uppers[suit], active);
            }
            for (weights, slope) in self.own.iter().zip(of_uppers[suit]) {
                add_scaled(&mut slopes[suit], weights, slope);
            }
        }
        add_scaled(&mut of_head.bias, &shared, 1.0);
        add_scaled(&mut of_head.direct, pooled, error);
        for (of_unit, &pooled) in of_head.pooled.iter_mut().zip(pooled) {
            add_scaled(of_unit, &shared, pooled);
        }
        let mut of_pooled = head.direct.map(|weight| weight * error);
        for (weights, slope) in self.pooled.iter().zip(shared) {
            add_scaled(&mut of_pooled, weights, slope);
        }
        for (slopes, active) in slopes.iter_mut().zip(active) {
            for unit in 0..WIDE_UNITS {
                slopes[unit] =
                    if active[unit] > 0.0 { slopes[unit] + of_pooled[unit] } else { 0.0 };
            }
        }
        slopes
    }
}
