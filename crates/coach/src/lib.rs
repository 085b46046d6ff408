//! What the page and its worker share. It is no part of the stable interface.

mod coach;
pub mod deals;
pub mod fallback;
mod message;

pub use coach::{Coach, SEARCH_MEMORY, hint_along, limit_passed};
pub use message::{Answer, Question, Runs};
