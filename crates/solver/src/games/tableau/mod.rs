//! What the searches of Spider, Beleaguered Castle and Crescent share: games that are played in
//! their piles, with no waste. Each supplies its steps, pruning and features as a [`Variant`].

mod board;
mod editing;
mod evaluator;
mod player;
pub mod step;
pub mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
mod training;
pub mod variant;

pub use board::Board;
pub use player::{Player, outlook_after};
#[cfg(feature = "training")]
pub use training::train;
