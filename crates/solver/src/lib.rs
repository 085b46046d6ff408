//! Says whether a game can be won by a player who knows the order of the stock: with a line that
//! has been replayed, with a proof that there is none, or not at all. [`Player`] gives hints to
//! one who does not know it.
//!
//! ```
//! use thieves_rules::Replay;
//! use thieves_solver::{Solver, Verdict};
//!
//! let position = "deal: 2".parse::<Replay>()?.end()?;
//! let mut solver = Solver::new(&position, 64 << 20);
//! assert!(matches!(solver.advance(100_000), Verdict::Winnable(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod beam;
mod board;
mod cards;
mod crowd;
mod drive;
mod fair;
mod family;
mod features;
mod lookahead;
mod network;
mod polish;
mod prover;
mod relaxed;
mod seen;
mod shape;
mod shorten;
mod solver;
mod state;
mod step;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod vectors;

pub use fair::{Hint, Player};
pub use solver::{Solver, Verdict};
#[cfg(not(target_arch = "wasm32"))]
pub use threads::{Budget, Outcome, solve};
