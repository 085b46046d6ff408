//! Forty Thieves and its relatives.
//!
//! [`Board`] is the packed game. Its implementations of the search's traits are in `game`, `beam`,
//! `proof`, `shorten`, `fair` and `route`. Whatever a proof leaves out is in `pruning`.

mod beam;
mod board;
mod cards;
mod evaluator;
mod fair;
mod features;
mod game;
mod pack;
mod piles;
mod progress;
mod proof;
mod pruning;
mod reason;
mod route;
mod shorten;
mod state;
mod step;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
mod training;
mod weights;

pub use board::Board;
pub use reason::reason;
#[cfg(feature = "training")]
pub use training::train;
