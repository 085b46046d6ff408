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
pub mod greedy;
mod networks;
mod player;
mod search;
mod setup;
#[cfg(not(target_arch = "wasm32"))]
mod solve;
mod solver;

pub use chance::chance_from;
pub use games::forty_thieves::taught;
pub use games::is_idle_draw;
pub use networks::{missing_networks, supply_network};
pub use player::{Line, Player, Prospect, finish, is_dead_end};
#[cfg(not(target_arch = "wasm32"))]
pub use search::threads::Budget;
pub use setup::{Settings, Setup};
#[cfg(not(target_arch = "wasm32"))]
pub use solve::{Outcome, solve};
pub use solver::{Aim, Solver, Verdict};
