//! What the tests share.

mod device;
mod games;

pub use device::{Browser, Tab, tab};
pub use games::*;
