//! Why a line begins as it does, in a player's terms. Each reason is a fact about the position, or
//! about the line as it plays out.

mod drawback;
mod effects;
mod purpose;
mod waiting;

use thieves_rules::{Move, Position};

pub use drawback::drawback;
pub use effects::COUNTED;

/// A clause.
pub fn reason(position: &Position, line: &[Move]) -> String {
    let effects = effects::of(position, line);
    match effects.is_empty() {
        true => waiting::reason(position, line),
        false => purpose::reason(position, line, &effects),
    }
}
