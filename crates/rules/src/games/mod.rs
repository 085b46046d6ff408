//! Every game as one record. It is shared by this workspace's crates, and is no stable interface.
//!
//! Its enums can be matched exhaustively, so a new kind of game does not compile until the table
//! and the solver say what to do with it.
#![allow(missing_docs)]

mod castle;
mod crescent;
mod forty_thieves;
mod list;
mod record;
mod search;
mod slot;
mod spider;

pub use list::{GAMES, fetched_deals};
pub use record::{Calibration, GameRecord, GradedDeals, Help, Rates};
pub use search::{Search, SpiderSuits, Suits, Tuning, Weights};
pub use slot::{Fan, Slot};
