//! All of the game that needs no browser. `play` drives the `table` and the `store`, which both
//! know a `game`.

pub mod editor;
pub mod game;
pub mod play;
pub mod store;
pub mod table;
#[cfg(test)]
mod testing;
pub mod words;
