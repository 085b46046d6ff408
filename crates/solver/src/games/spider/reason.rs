//! Why a line of Spider begins as it does, and what a move gives up.

use thieves_rules::{Move, Place, Position, Rank};

use crate::games::reason::effects::{COUNTED, Effect, face_up, filling, name, temptation};
use crate::games::reason::purpose::{Line, timed};

pub fn reason(position: &Position, moves: &[Move]) -> String {
    let Some(line) = Line::of(position, moves) else { return dealing(position) };
    line.wins()
        .or_else(|| finishes(&line, COUNTED))
        .or_else(|| line.turns_up(1))
        .or_else(|| line.empties(1))
        .or_else(|| joins(&line, 1))
        .or_else(|| line.empties(COUNTED))
        .or_else(|| line.turns_up(COUNTED))
        .or_else(|| joins(&line, COUNTED))
        .or_else(|| fills_for_a_row(&line))
        .or_else(|| line.frees_for_use())
        .or_else(|| line.makes_a_place())
        .or_else(|| finishes(&line, usize::MAX))
        .or_else(|| line.turns_up(usize::MAX))
        .or_else(|| line.empties(usize::MAX))
        .or_else(|| tidies(&line))
        .unwrap_or_else(|| line.frees())
}

fn finishes(line: &Line, within: usize) -> Option<String> {
    let is_whole = |effect: &Effect| effect.after.cards_home() > line.start.cards_home();
    let index = line.effects.iter().take(within).position(is_whole)?;
    let what = format!("a suit of {}", line.effects[index].card.suit().name());
    Some(timed(["finishes", "finishing"], &what, index))
}

/// Whether the card leaves another suit, or none, for its own.
fn is_join(position: &Position, &Effect { card, base, uncovered, .. }: &Effect) -> bool {
    let joins = |other| position.rules().joins(card, other);
    base.is_some_and(joins) && !uncovered.is_some_and(joins)
}

fn joins(line: &Line, within: usize) -> Option<String> {
    let index = line.effects.iter().take(within).position(|effect| is_join(line.start, effect))?;
    let Effect { to: Some(Place::Pile(pile)), card, after, .. } = &line.effects[index] else {
        return None;
    };
    let what = format!("a run of {} {}", after.run_length(*pile), card.suit().name());
    Some(timed(["makes", "making"], &what, index))
        .filter(|_| after.cards_home() == line.start.cards_home())
}

fn is_dealt_next(line: &Line) -> bool {
    line.moves.get(line.effects.len()) == Some(&Move::Draw)
}

fn fills_for_a_row(line: &Line) -> Option<String> {
    let only_fills = line.effects.iter().all(|effect| effect.base.is_none());
    (only_fills && is_dealt_next(line))
        .then(|| "no row can be dealt while a pile is empty".to_owned())
}

fn tidies(line: &Line) -> Option<String> {
    let uncovered = line.first().uncovered.filter(|_| is_dealt_next(line))?.name();
    Some(format!("leaves the {uncovered} under one card only, once the next row is dealt"))
}

fn dealing(position: &Position) -> String {
    let tempting =
        position.hasty_move().and_then(|made| temptation(position, made, drawback(position, made)));
    format!(
        "deal a row: {}",
        tempting.as_deref().unwrap_or("no move gains more than a new row does")
    )
}

/// Words to follow "it would".
pub fn drawback(position: &Position, made: Move) -> Option<String> {
    let Some(Effect { card, to: Some(Place::Pile(pile)), base, uncovered, from, .. }) =
        Effect::of(position, made)
    else {
        return of_dealing(position);
    };
    let joins = |other| position.rules().joins(card, other);
    let Some(base) = base else { return Some(filling(position, card)) };
    let (place, under) = (name(Place::Pile(pile)), face_up(position, Place::Pile(pile)));
    match position.face_down(pile) {
        _ if uncovered.is_some_and(joins) => Some(format!("split the run in {}", name(from))),
        _ if joins(base) => None,
        _ if card.rank() == Rank::ACE => Some(format!("close {place} with an ace of another suit")),
        0 if under.len() == position.run_length(pile) => {
            Some(format!("make {place} harder to empty"))
        }
        _ => Some(format!("pin the {} under another suit", base.name())),
    }
}

fn of_dealing(position: &Position) -> Option<String> {
    let effects: Vec<Effect> =
        position.legal_moves().into_iter().filter_map(|made| Effect::of(position, made)).collect();
    let turning =
        effects.iter().find(|effect| effect.turns_up).map(|effect| (effect, "turn a card up"));
    let joining =
        || Some((effects.iter().find(|effect| is_join(position, effect))?, "join its suit"));
    let (effect, gain) = turning.or_else(joining)?;
    Some(format!("cover the {}, which can {gain}", effect.card.name()))
}
