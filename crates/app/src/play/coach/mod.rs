//! The page's side of the coach: what it asks the worker, and what it does with the answers.

pub mod advice;
pub mod background_review;
pub mod hints;
pub mod pending;
pub mod reason;
pub mod routing;
pub mod verdict_cache;
