//! Cards, moves and chances, as briefly as a player would write them.

use thieves_rules::{Action, Card, Move, Place, Position};

use crate::plan::Chance;

/// "10♠"
pub fn symbol(card: Card) -> String {
    let suit = ['♣', '♠', '♥', '♦'][card.suit() as usize];
    format!("{}{suit}", card.rank().letter().to_string().replace('T', "10"))
}

/// "9♠ to pile 1", "A♦ home", "turn a card". A card says where it lies if its twin is free too.
pub fn step(position: &Position, made: Move) -> String {
    let Ok(Action::Carry(lift, to)) = Action::of_step(position, made) else {
        return match Action::of(position, made) {
            Ok(Action::Redeal) => "turn the waste over",
            Ok(Action::DealRow) => "deal a row",
            Ok(Action::Shift) => "shift the piles",
            _ => "turn a card",
        }
        .to_owned();
    };
    let (card, from) = (lift.card(position), lift.place());
    let is_twin = |(place, free): (Place, Card)| place != from && free == card;
    let origin = match position.free_cards().any(is_twin) {
        true => format!(" from {}", from.name()),
        false => String::new(),
    };
    let run = if lift.count() > 1 { " and its run" } else { "" };
    match (from, to) {
        (_, Place::Pile(_)) => format!("{}{run}{origin} to pile {to}", symbol(card)),
        (Place::Foundation(_), _) => format!("{} to its other foundation", symbol(card)),
        _ => format!("{} home{origin}", symbol(card)),
    }
}

/// "34%". An estimate is never said to be certain by rounding.
pub fn percent(chance: f32) -> String {
    match (100.0 * chance).round() as i32 {
        0 if chance > 0.0 => "under 1%".to_owned(),
        100 if chance < 1.0 => "over 99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// "79% → 74%", where both are estimates.
pub fn fall(before: Chance, after: Chance) -> Option<String> {
    let (Chance::Estimate(before), Chance::Estimate(after)) = (before, after) else { return None };
    Some(format!("{} → {}", percent(before), percent(after)))
}
