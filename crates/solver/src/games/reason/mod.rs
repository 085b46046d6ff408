//! What every game's reasons are made from. Each is a fact about the position, or about the line as
//! it plays out.

pub mod effects;
pub mod purpose;
