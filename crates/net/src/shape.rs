//! The two shapes of network, and their sizes.

use std::fmt;

/// The parts of a position, which share one set of weights: one for each suit.
pub const PARTS: usize = 4;
/// Stands for all the parts, in a feature that they share.
pub const EVERY_PART: usize = PARTS;
pub const SHALLOW_UNITS: usize = 32;
pub const DEEP_UNITS: usize = 64;
/// In the deep network's second layer.
pub const UPPER_UNITS: usize = 16;
/// A weight of the deep network's first layer is kept as this many times its value.
pub const DEEP_SCALE: u16 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A [`Network`](crate::Network). A weight is stored as `scale` times its value, which must be
    /// a multiple of 64.
    Shallow { scale: u16 },
    /// A [`DeepNetwork`](crate::DeepNetwork).
    Deep,
}

impl Shape {
    /// The width of a row.
    pub const fn units(self) -> usize {
        match self {
            Shape::Shallow { .. } => SHALLOW_UNITS,
            Shape::Deep => DEEP_UNITS,
        }
    }

    /// How many weights lie above the first layer.
    pub const fn head_weights(self) -> usize {
        match self {
            Shape::Shallow { .. } => SHALLOW_UNITS,
            Shape::Deep => (2 * DEEP_UNITS + 2) * UPPER_UNITS + DEEP_UNITS,
        }
    }

    pub const fn scale(self) -> u16 {
        match self {
            Shape::Shallow { scale } => scale,
            Shape::Deep => DEEP_SCALE,
        }
    }
}

/// As a file's header names it.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Shape::Shallow { .. } => write!(f, "shallow {}", SHALLOW_UNITS)?,
            Shape::Deep => write!(f, "deep {}x{}", DEEP_UNITS, UPPER_UNITS)?,
        }
        write!(f, ", scale {}", self.scale())
    }
}
