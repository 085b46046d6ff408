//! Why a card is turned: what is wrong with the move that tempts, or what is being waited for.

use thieves_rules::{Card, Move, Place, Position};

use super::drawback::drawback;
use crate::games::reason::effects::{self, Effect, a, direction, name, number};

pub fn reason(position: &Position, line: &[Move]) -> String {
    let what = if position.stock().is_empty() { "the waste over" } else { "a card" };
    let why = foreseen(position, line)
        .or_else(|| temptation(position))
        .or_else(|| awaited(position))
        .unwrap_or_else(|| "no move helps until a new card shows".to_owned());
    format!("turn {what}: {why}")
}

/// Only the line of a known win goes on past a draw.
fn foreseen(position: &Position, line: &[Move]) -> Option<String> {
    let (mut position, mut draws) = (position.clone(), 0);
    for &made in line {
        if let Move::Carry { from: Place::Waste, to, .. } = made {
            let when = if draws == 1 {
                "next".to_owned()
            } else {
                format!("{} turns away", number(draws))
            };
            return Some(format!(
                "the {} is {when}, and will go {}",
                position.waste().last()?.name(),
                direction(to)
            ));
        }
        draws += usize::from(made == Move::Draw);
        position.play(made).ok()?;
    }
    None
}

/// The card that has just been turned tempts most.
fn temptation(position: &Position) -> Option<String> {
    let is_from_waste = |made: &Move| matches!(made, Move::Carry { from: Place::Waste, .. });
    let fills = |made: &Move| matches!(made, Move::Carry { to: Some(Place::Pile(pile)), .. } if position.pile(*pile).is_empty());
    let from_waste = position.legal_moves().into_iter().filter(is_from_waste).min_by_key(fills);
    let tempting = from_waste.or(position.hasty_move())?;
    let Effect { card, from, to, .. } = Effect::of(position, tempting)?;
    let can_wait =
        || format!("the {} can go {} just as well afterwards", card.name(), direction(to));
    effects::temptation(position, tempting, drawback(position, tempting))
        .or_else(|| (from != Place::Waste).then(can_wait))
}

/// An unseen card that would help the pile that is nearest to being empty.
fn awaited(position: &Position) -> Option<String> {
    let unseen = position.face_down_cards();
    let mut piles: Vec<u8> = (0..position.rules().piles).collect();
    piles.sort_by_key(|&pile| position.pile(pile).len());
    let named = |card: &Card| format!("{} of {}", a(card.rank()), card.suit().name());
    piles.into_iter().find_map(|pile| {
        let (&top, place) = (position.pile(pile).last()?, name(Place::Pile(pile)));
        let below = Card::deck().find(|below| {
            below.suit() == top.suit() && below.rank().number() + 1 == top.rank().number()
        });
        let opens_home =
            below.filter(|&it| unseen.contains(&it) && position.foundation_for(it).is_some());
        let base = unseen.iter().find(|&&base| position.rules().builds(top, base));
        let rank = top.rank().name();
        match (opens_home, base) {
            (Some(below), _) => {
                Some(format!("{} would let the {rank} in {place} go home", named(&below)))
            }
            (None, base) => Some(format!("the {rank} in {place} is waiting for {}", named(base?))),
        }
    })
}
