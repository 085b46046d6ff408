//! Search algorithms that know no game.
//!
//! A game implements [`game::Game`] and [`game::Packing`], and then one trait for each algorithm.
//! Nothing here may import the games, their setup or the rules.

pub mod beam;
pub mod engine;
pub mod evaluation;
pub mod fair;
pub mod game;
pub mod hash;
pub mod novelty;
pub mod prover;
pub mod schedule;
mod seen;
pub mod shorten;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod threads;
