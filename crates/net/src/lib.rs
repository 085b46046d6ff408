//! Small neural networks that value a position, and the files that hold them. It knows no game.
//!
//! A game splits a position into [`PARTS`] parts, and describes each by the *features* that it has.
//! Each picks a *row* of weights, which is added to that part's hidden units. The same weights
//! serve every part. A move changes few features, so the sums are kept in an [`Accumulator`] and
//! updated. The *head* turns them into the odds of winning.

mod accumulator;
mod architecture;
mod deep;
mod file;
mod odds;
mod shallow;
mod shape;
pub mod simd;

pub use accumulator::{Accumulator, Row, StoredRow};
pub use architecture::{Architecture, FAMILY_ROWS, Feature};
pub use deep::{Activations, DeepNetwork, Head, add_scaled};
pub use file::{FileError, Weights};
pub use odds::{LOGIT, Score};
pub use shallow::Network;
pub use shape::{DEEP_SCALE, DEEP_UNITS, EVERY_PART, PARTS, SHALLOW_UNITS, Shape, UPPER_UNITS};
