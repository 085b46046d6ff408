//! The two shapes' heads, forwards and backwards.

use std::iter;

use thieves_net::{Activations, DEEP_UNITS, Head, PARTS, SHALLOW_UNITS, UPPER_UNITS, add_scaled};

/// A number for each unit of each part's first layer.
pub type Units<const UNITS: usize> = [[f32; UNITS]; PARTS];

/// What lies above the first layer, with the slopes of its weights so far.
pub trait Differentiable<const UNITS: usize> {
    /// What the way back needs of the way forward.
    type Pass;

    fn new(weights: &[f32]) -> Self;

    /// The logit for a first layer after activation.
    fn forward(&self, active: &Units<UNITS>) -> (f32, Self::Pass);

    /// Given the slope of the logit, adds to the weights' slopes and returns those of `active`.
    fn backward(&mut self, slope: f32, active: &Units<UNITS>, pass: &Self::Pass) -> Units<UNITS>;

    /// In the order of the weights.
    fn slopes(&self) -> Vec<f32>;
}

pub struct ShallowHead {
    output: [f32; SHALLOW_UNITS],
    slopes: [f32; SHALLOW_UNITS],
}

impl Differentiable<SHALLOW_UNITS> for ShallowHead {
    /// The sum of the parts.
    type Pass = [f32; SHALLOW_UNITS];

    fn new(weights: &[f32]) -> Self {
        ShallowHead { output: weights.try_into().expect("a whole head"), slopes: [0.0; _] }
    }

    #[inline(always)]
    fn forward(&self, active: &Units<SHALLOW_UNITS>) -> (f32, Self::Pass) {
        let mut pooled = [0.0; SHALLOW_UNITS];
        active.iter().for_each(|part| add_scaled(&mut pooled, part, 1.0));
        (pooled.iter().zip(self.output).map(|(unit, weight)| unit * weight).sum(), pooled)
    }

    #[inline(always)]
    fn backward(
        &mut self,
        slope: f32,
        _: &Units<SHALLOW_UNITS>,
        pooled: &Self::Pass,
    ) -> Units<SHALLOW_UNITS> {
        add_scaled(&mut self.slopes, pooled, slope);
        [self.output.map(|weight| weight * slope); PARTS]
    }

    fn slopes(&self) -> Vec<f32> {
        self.slopes.to_vec()
    }
}

pub struct DeepHead {
    head: Head,
    /// The second layer's weights by upper unit, which is how the way back reads them.
    own: [[f32; DEEP_UNITS]; UPPER_UNITS],
    pooled: [[f32; DEEP_UNITS]; UPPER_UNITS],
    slopes: Head,
}

impl Differentiable<DEEP_UNITS> for DeepHead {
    type Pass = Activations;

    fn new(weights: &[f32]) -> Self {
        let head = Head::new(weights.iter().copied());
        let [own, pooled] = [head.own, head.pooled]
            .map(|layer| std::array::from_fn(|upper| layer.map(|of_unit| of_unit[upper])));
        DeepHead { head, own, pooled, slopes: Head::new(iter::repeat(0.0)) }
    }

    #[inline(always)]
    fn forward(&self, active: &Units<DEEP_UNITS>) -> (f32, Activations) {
        let activations = self.head.forward(active);
        (activations.logit, activations)
    }

    #[inline(always)]
    fn backward(
        &mut self,
        slope: f32,
        active: &Units<DEEP_UNITS>,
        pass: &Activations,
    ) -> Units<DEEP_UNITS> {
        let (head, slopes) = (&self.head, &mut self.slopes);
        let (mut of_active, mut of_shared) = ([[0.0; DEEP_UNITS]; PARTS], [0.0; UPPER_UNITS]);
        for (part, upper) in pass.upper.iter().enumerate() {
            let of_upper: [f32; UPPER_UNITS] = std::array::from_fn(|unit| {
                if upper[unit] > 0.0 { slope * head.output[unit] } else { 0.0 }
            });
            add_scaled(&mut slopes.output, upper, slope);
            add_scaled(&mut of_shared, &of_upper, 1.0);
            for (of_weights, &unit) in slopes.own.iter_mut().zip(&active[part]) {
                add_scaled(of_weights, &of_upper, unit);
            }
            for (weights, of_unit) in self.own.iter().zip(of_upper) {
                add_scaled(&mut of_active[part], weights, of_unit);
            }
        }
        add_scaled(&mut slopes.bias, &of_shared, 1.0);
        add_scaled(&mut slopes.direct, &pass.pooled, slope);
        for (of_weights, &unit) in slopes.pooled.iter_mut().zip(&pass.pooled) {
            add_scaled(of_weights, &of_shared, unit);
        }
        let mut of_pooled = head.direct.map(|weight| weight * slope);
        for (weights, of_unit) in self.pooled.iter().zip(of_shared) {
            add_scaled(&mut of_pooled, weights, of_unit);
        }
        of_active.iter_mut().for_each(|of_part| add_scaled(of_part, &of_pooled, 1.0));
        of_active
    }

    fn slopes(&self) -> Vec<f32> {
        self.slopes.flattened()
    }
}
