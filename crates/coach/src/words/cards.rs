//! Cards, moves and chances, as briefly as a player would write them.

use thieves_rules::{Action, Card, Lift, Move, Place, Position};
use thieves_words::say;

use crate::plan::Chance;

/// "9♠ to pile 1", "A♦ home", "turn a card". A card says where it lies if its twin is free too.
pub fn step(position: &Position, made: Move) -> String {
    let Ok(Action::Carry(lift, to)) = Action::of_step(position, made) else {
        return say!(step_on_stock, action = on_stock(position, made));
    };
    let (card, more, from) = (lift.card(position), lift.count() - 1, origin(position, lift));
    match (lift.place(), to) {
        (_, Place::Pile(_)) => say!(step_to_pile, card, more, from, pile = to),
        (Place::Foundation(_), _) => say!(step_across, card),
        _ => say!(step_home, card, from),
    }
}

fn on_stock(position: &Position, made: Move) -> &'static str {
    match Action::of(position, made) {
        Ok(Action::Redeal) => "redeal",
        Ok(Action::DealRow) => "row",
        Ok(Action::Shift) => "shift",
        _ => "turn",
    }
}

fn origin(position: &Position, lift: Lift) -> Option<Place> {
    let is_twin =
        |(place, free): (Place, Card)| place != lift.place() && free == lift.card(position);
    position.free_cards().any(is_twin).then_some(lift.place())
}

/// "34%". An estimate is never said to be certain by rounding.
pub fn percent(chance: f32) -> String {
    match (100.0 * chance).round() as i32 {
        0 if chance > 0.0 => say!(under_one_percent).to_owned(),
        100 if chance < 1.0 => say!(over_99_percent).to_owned(),
        whole => say!(percent, figure = whole),
    }
}

/// "79% → 74%", where both are estimates.
pub fn fall(before: Chance, after: Chance) -> Option<String> {
    let (Chance::Estimate(before), Chance::Estimate(after)) = (before, after) else { return None };
    Some(format!("{} → {}", percent(before), percent(after)))
}
