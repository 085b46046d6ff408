//! How a network's rows are made from the parameters that are learned.
//!
//! The rows of an ordered family are sums of a few smooth curves over the ranks, so that what is
//! learned of one rank carries over to its neighbours. A row may have a parameter of its own too.

use std::f32::consts::PI;

use thieves_net::{Architecture, FAMILY_ROWS};

/// Which curves a family has.
#[derive(Clone, Copy)]
pub struct Curves {
    pub count: usize,
    /// How much lower each curve is than the last, so that the wavy ones learn slowly.
    pub damping: f32,
    pub has_own_rows: bool,
}

/// A row has `height` times a row of parameters.
pub struct Term {
    pub row: usize,
    pub parameter: usize,
    pub height: f32,
    /// That row of parameters takes this much of the row, when training starts from a network.
    projection: f32,
}

pub struct Basis {
    pub terms: Vec<Term>,
    /// For each row of parameters, whether it is a curve's.
    pub is_curve: Vec<bool>,
    rows: usize,
    units: usize,
}

impl Basis {
    pub fn new(architecture: &Architecture, curves: Curves) -> Basis {
        let (rows, units) = (architecture.rows(), architecture.shape.units());
        let mut basis = Basis { terms: Vec::new(), is_curve: Vec::new(), rows, units };
        for (feature, rows) in architecture.features() {
            if curves.has_own_rows || !feature.is_ordered {
                rows.clone().for_each(|row| basis.add_own_row(row));
            }
            for first_row in rows.step_by(FAMILY_ROWS).filter(|_| feature.is_ordered) {
                (0..curves.count).for_each(|nth| basis.add_curve(first_row, nth, curves));
            }
        }
        basis
    }

    fn add_own_row(&mut self, row: usize) {
        self.terms.push(Term { row, parameter: self.is_curve.len(), height: 1.0, projection: 1.0 });
        self.is_curve.push(false);
    }

    fn add_curve(&mut self, first_row: usize, nth: usize, curves: Curves) {
        let heights: [f32; FAMILY_ROWS] = std::array::from_fn(|rank| {
            let wave = (PI * nth as f32 * (rank as f32 + 0.5) / FAMILY_ROWS as f32).cos();
            wave / (1.0 + curves.damping * nth as f32)
        });
        // The curves are orthogonal, so each one's share of some rows is found on its own.
        let square: f32 = heights.iter().map(|height| height.powi(2)).sum();
        for (row, height) in (first_row..).zip(heights) {
            let projection = if curves.has_own_rows { 0.0 } else { height / square };
            self.terms.push(Term { row, parameter: self.is_curve.len(), height, projection });
        }
        self.is_curve.push(true);
    }

    pub fn parameters(&self) -> usize {
        self.is_curve.len() * self.units
    }

    #[inline(always)]
    pub fn rows(&self, parameters: &[f32]) -> Vec<f32> {
        self.sum(self.rows * self.units, parameters, |term| (term.row, term.parameter, term.height))
    }

    /// The slopes of the parameters, from those of the rows.
    #[inline(always)]
    pub fn slopes(&self, of_rows: &[f32]) -> Vec<f32> {
        self.sum(self.parameters(), of_rows, |term| (term.parameter, term.row, term.height))
    }

    /// The parameters whose rows are nearest to these.
    pub fn nearest(&self, rows: &[f32]) -> Vec<f32> {
        self.sum(self.parameters(), rows, |term| (term.parameter, term.row, term.projection))
    }

    /// `link` gives a row of the result, a row of the source to add to it, and the scale.
    #[inline(always)]
    fn sum(
        &self,
        length: usize,
        source: &[f32],
        link: impl Fn(&Term) -> (usize, usize, f32),
    ) -> Vec<f32> {
        let (mut sums, units) = (vec![0.0; length], self.units);
        for (to, from, scale) in self.terms.iter().map(link) {
            let pairs = sums[to * units..][..units].iter_mut().zip(&source[from * units..]);
            pairs.for_each(|(sum, term)| *sum += scale * term);
        }
        sums
    }
}
