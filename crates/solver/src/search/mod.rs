//! Search algorithms that know no game.
//!
//! A game implements [`game::Game`] and [`game::Packing`], and then one trait for each algorithm.
//! Nothing here may import `crate::games` or `thieves_rules`.

pub mod beam;
pub mod deep_network;
pub mod engine;
pub mod evaluation;
pub mod fair;
pub mod game;
pub mod hash;
#[cfg(feature = "training")]
pub mod learner;
pub mod network;
pub mod novelty;
pub mod prover;
pub mod schedule;
mod seen;
pub mod shorten;
pub mod simd;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod threads;
