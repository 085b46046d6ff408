//! The Forty Thieves page. Only `page` touches the browser; the rest is tested without one.
//!
//! It is no part of the stable interface. Each layer imports only those after it: `page`, `play`, `table`, `store`, `game`.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod game;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod play;
mod store;
mod table;
#[cfg(test)]
mod testing;
mod words;
