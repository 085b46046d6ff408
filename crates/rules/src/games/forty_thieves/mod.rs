//! Forty Thieves and its relatives.

pub mod help;
pub mod records;
mod slots;
