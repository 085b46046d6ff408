//! Why a line of Beleaguered Castle begins as it does, and what a move gives up.

use thieves_rules::{Card, Move, Place, Position};

use crate::games::reason::effects::{COUNTED, Effect, filling, name, whereabouts};
use crate::games::reason::purpose::Line;

pub fn reason(position: &Position, moves: &[Move]) -> String {
    let Some(line) = Line::of(position, moves) else { return String::new() };
    let is_spare = line.first().to.is_none() && position.is_safe_to_send_home(line.first().card);
    line.wins()
        .or_else(|| line.empties(COUNTED))
        .or_else(|| line.begins_run())
        .or_else(|| line.frees_for_use())
        .or_else(|| line.makes_a_place())
        .or_else(|| line.lets_another_home())
        .or_else(|| line.digs())
        .or_else(|| is_spare.then(|| "whatever could build on it can go home instead".to_owned()))
        .or_else(|| line.works_towards_home())
        .or_else(|| line.empties(usize::MAX))
        .unwrap_or_else(|| line.frees())
}

/// Words to follow "it would".
pub fn drawback(position: &Position, made: Move) -> Option<String> {
    let Effect { card, to, base, .. } = Effect::of(position, made)?;
    match (to, base) {
        (Some(Place::Pile(_)), None) => Some(filling(position, card)),
        (Some(Place::Pile(pile)), Some(_)) => {
            let (place, lowest) = (
                name(Place::Pile(pile)),
                position.pile(pile).iter().min_by_key(|under| under.rank()),
            );
            Some(match lowest.filter(|lowest: &&Card| lowest.rank() < card.rank()) {
                Some(lowest) => format!("bury the {} deeper in {place}", lowest.name()),
                None => format!("make {place} harder to empty"),
            })
        }
        _ if position.is_safe_to_send_home(card) => None,
        _ => {
            let (source, lower) =
                whereabouts(position, |_, _, other| position.rules().builds(other, card))?;
            Some(format!("take away a place for the {} in {}", lower.name(), name(source)))
        }
    }
}
