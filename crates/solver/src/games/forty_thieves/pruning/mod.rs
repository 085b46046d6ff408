//! Every rule by which a proof leaves positions out, each with its argument.
//!
//! `tests/soundness.rs` checks them against a search that leaves nothing out.

pub mod draws;
pub mod loosening;
pub mod relaxed;
pub mod safe_cards;
pub mod steps;
pub mod unpacking;
