//! What the player is doing at the table: playing, watching a win, reviewing or trying a move.

pub mod controls;
pub mod mode;
pub mod naming;
pub mod newcomer;
pub mod playback;
pub mod playing;
pub mod reviewing;
mod solving;
pub mod trying;
pub mod watching;
