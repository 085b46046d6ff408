//! What the searches of Spider, Beleaguered Castle and Crescent share: games that are played in
//! their piles, with no waste. Each supplies its steps, pruning and features as a [`Variant`].

mod board;
mod editing;
pub mod evaluator;
mod greedy;
mod kind;
mod planner;
pub mod state;
pub mod step;
#[cfg(test)]
mod tests;
pub mod variant;
