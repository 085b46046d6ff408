//! Every game as one record: its rules, its table, its help, and what is known of its deals.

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
pub use search::{Search, SpiderSuits, Weights};
pub use slot::{Fan, Shape, Slot};
