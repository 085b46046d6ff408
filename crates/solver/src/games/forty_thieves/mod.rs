//! Forty Thieves and its relatives.
//!
//! `Board` is the packed game. Its implementations of the search's traits are in `game`, `beam`,
//! `novelty`, `proof`, `provers`, `shorten`, `fair` and `route`. `decoupled` is a prover with states of its own.
//! Whatever a proof leaves out is in `pruning`.

mod beam;
mod board;
mod cards;
mod decoupled;
mod deep_evaluator;
mod evaluator;
mod fair;
mod features;
mod game;
mod greedy;
mod kind;
mod neighbours;
mod novelty;
mod pack;
mod piles;
mod progress;
mod proof;
mod provers;
mod pruning;
mod route;
mod setup;
mod shorten;
mod state;
mod step;
mod sums;
pub mod taught;
#[cfg(test)]
pub mod tests;

pub use kind::FortyThieves;
