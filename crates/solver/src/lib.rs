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

mod chance;
mod games;
mod player;
mod search;
#[cfg(not(target_arch = "wasm32"))]
mod solve;
mod solver;

/// The trainer, for `examples/train.rs`. It is no part of the stable interface.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use crate::games::{forty_thieves::train_deep, train};
}

/// For `examples/chance.rs` in the coach. It is no part of the stable interface.
#[doc(hidden)]
pub mod calibration {
    pub use crate::chance::inputs;
}

pub use player::{Hint, Player};
#[cfg(not(target_arch = "wasm32"))]
pub use search::threads::Budget;
#[cfg(not(target_arch = "wasm32"))]
pub use solve::{Outcome, solve};
pub use solver::{Solver, Verdict};
