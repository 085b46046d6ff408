//! What the tests share.

mod database;
mod device;
mod games;

pub use device::{Browser, Tab, tab};
pub use games::*;
