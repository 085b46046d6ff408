//! Forty Thieves and its relatives.

mod help;
pub mod records;
mod slots;
pub mod tuning;
