//! What the page and its worker share. It is no part of the stable interface.

pub mod deals;
mod desk;
mod message;

pub use desk::{Desk, SEARCH_MEMORY};
pub use message::{Answer, Question};
