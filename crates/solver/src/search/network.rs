//! A small neural network with one hidden layer, updated incrementally.
//!
//! A game splits a state into parts, and each feature of a part adds a row of weights to that
//! part's hidden units. The same weights serve every part, and the parts' outputs are summed.
//!
//! It uses only integers, so that every target ranks states alike. Its loops run over fixed arrays,
//! which the compiler turns into vector instructions.

use crate::search::evaluation::Score;

pub const UNITS: usize = 32;
/// Rows come in families of so many: one for each rank, or for each size of a count.
pub const RANKS: usize = 14;

/// A weight for each hidden unit.
pub type Row<const UNITS: usize> = [i16; UNITS];

/// A weight is stored as 64 times its value. 64 squared is one `LOGIT`.
pub struct Network {
    /// One for each feature.
    pub rows: Vec<Row<UNITS>>,
    pub output: Row<UNITS>,
}

impl Network {
    /// Reads one signed byte for each weight: the features' rows, and then the output's.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let widen = |row: &[u8; UNITS]| row.map(|byte| i16::from(byte as i8));
        let mut rows: Vec<Row<UNITS>> = bytes.as_chunks().0.iter().map(widen).collect();

        Network { output: rows.pop().expect("the output's row"), rows }
    }

    /// The odds of winning. `shared` is one more feature, which every part has.
    #[inline(always)]
    pub fn odds<const PARTS: usize>(
        &self,
        sums: &Accumulator<PARTS, UNITS>,
        shared: usize,
    ) -> Score {
        self.odds_of_parts(&sums.units, &self.rows[shared])
    }

    /// The same, where what every part has is a sum of features.
    #[inline(always)]
    pub fn odds_of_parts(&self, parts: &[Row<UNITS>], shared: &Row<UNITS>) -> Score {
        let mut active = [0i16; UNITS];
        for part in parts {
            for unit in 0..UNITS {
                active[unit] =
                    active[unit].wrapping_add(part[unit].wrapping_add(shared[unit]).max(0));
            }
        }
        let terms = active.iter().zip(&self.output);
        terms.map(|(&unit, &weight)| i32::from(unit) * i32::from(weight)).sum()
    }
}

/// What some features add up to: each part's hidden units before activation, and a progress bonus.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Accumulator<const PARTS: usize, const UNITS: usize> {
    pub units: [Row<UNITS>; PARTS],
    pub progress: Score,
}

impl<const PARTS: usize, const UNITS: usize> Accumulator<PARTS, UNITS> {
    pub const ZERO: Self = Accumulator { units: [[0; UNITS]; PARTS], progress: 0 };

    #[inline(always)]
    pub fn add_row(&mut self, part: usize, row: &Row<UNITS>) {
        self.units[part]
            .iter_mut()
            .zip(row)
            .for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    }

    #[inline(always)]
    pub fn replace_row(&mut self, part: usize, old: &Row<UNITS>, new: &Row<UNITS>) {
        self.add_row(part, &std::array::from_fn(|unit| new[unit] - old[unit]));
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.replace(&Self::ZERO, other);
    }

    #[inline(always)]
    pub fn replace(&mut self, old: &Self, new: &Self) {
        let changes = old.units.as_flattened().iter().zip(new.units.as_flattened());
        for (sum, (&old, &new)) in self.units.as_flattened_mut().iter_mut().zip(changes) {
            *sum = sum.wrapping_sub(old).wrapping_add(new);
        }
        self.progress += new.progress - old.progress;
    }
}

/// The network in a file of the crate's `weights` folder, read once.
macro_rules! load {
    ($name:literal) => {{
        static NETWORK: std::sync::LazyLock<Network> = std::sync::LazyLock::new(|| {
            Network::from_bytes(include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/weights/",
                $name,
                ".bin"
            )))
        });
        &NETWORK
    }};
}
pub(crate) use load;
