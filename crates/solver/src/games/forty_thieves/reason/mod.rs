//! Why a line begins as it does, in a player's terms.

mod drawback;
mod waiting;

use thieves_rules::{Move, Position};

use crate::games::reason::effects::COUNTED;
use crate::games::reason::purpose::Line;
pub use drawback::drawback;

/// A clause.
pub fn reason(position: &Position, moves: &[Move]) -> String {
    let Some(line) = Line::of(position, moves) else { return waiting::reason(position, moves) };
    line.wins()
        .or_else(|| line.turns_up(1))
        .or_else(|| line.empties(COUNTED))
        .or_else(|| line.begins_run())
        .or_else(|| line.frees_for_use())
        .or_else(|| line.makes_a_place())
        .or_else(|| line.lets_another_home())
        .or_else(|| line.leaves_the_waste())
        .or_else(|| line.digs())
        .or_else(|| line.can_be_spared())
        .or_else(|| line.turns_up(usize::MAX))
        .or_else(|| line.empties(usize::MAX))
        .or_else(|| line.serves_the_waste())
        .unwrap_or_else(|| line.frees())
}
