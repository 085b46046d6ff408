//! The table in words, for the message line and for screen readers.

use thieves_rules::{Move, Position, Target};

use super::place::{Place, Spot, foundation_suit};
use crate::game::assist::Hold;
use crate::words::{capitalised, counted};

/// What a screen reader says of a place: all of a pile, from the free card down.
pub fn label(position: &Position, place: Place) -> String {
    let cards = place.cards(position);
    let face_down = place.face_down(position);
    let listed = |most: usize| {
        let mut names: Vec<_> =
            cards[face_down..].iter().rev().take(most).map(|c| c.name()).collect();
        if face_down > 0 {
            names.push(format!("{face_down} face down"));
        }
        match names.split_first() {
            None => "empty".to_owned(),
            Some((free, [])) => free.clone(),
            Some((free, under)) => format!("{free}, on {}", under.join(", ")),
        }
    };
    match place {
        Place::Stock => format!("Stock: {}", counted(cards.len(), "card")),
        Place::Waste => format!("Waste, {}: {}", counted(cards.len(), "card"), listed(usize::MAX)),
        Place::Pile(pile) => format!("Pile {}: {}", pile + 1, listed(usize::MAX)),
        Place::Foundation(index) => {
            let suit = foundation_suit(position.rules(), index).name();
            format!("Foundation {}, {suit}: {}", index + 1, listed(1))
        }
    }
}

fn cover(position: &Position, spot: Spot) -> usize {
    spot.index.map_or(0, |index| spot.place.cards(position).len() - index - 1)
}

fn whereabouts(position: &Position, spot: Spot) -> String {
    let place = match spot.place {
        Place::Pile(pile) => format!("in pile {}", pile + 1),
        Place::Waste => "in the waste".to_owned(),
        Place::Foundation(_) | Place::Stock => return "at home".to_owned(),
    };
    match cover(position, spot) {
        0 => format!("free {place}"),
        cards => format!("{place}, under {}", counted(cards, "card")),
    }
}

/// "Nine of spades. Its twin is at home."
pub fn card_and_twins(position: &Position, spot: Spot) -> Option<String> {
    let name = capitalised(spot.card(position)?.name());
    let state = match spot.place {
        Place::Foundation(_) => ", at home for good",
        _ if cover(position, spot) > 0 => ", covered",
        _ => "",
    };
    let mut twins: Vec<_> =
        spot.twins(position).iter().map(|&twin| whereabouts(position, twin)).collect();
    twins.resize(usize::from(position.rules().decks) - 1, "not yet seen".to_owned());
    let subject = if twins.len() == 1 { "twin is" } else { "twins are" };
    Some(format!("{name}{state}. Its {subject} {}.", twins.join(" and ")))
}

/// "the nine of spades from pile 2 to pile 1", of a move that carries cards.
fn journey(position: &Position, made: Move) -> Option<String> {
    let Move::Carry { from, to, count } = made else { return None };
    let origin = match Place::from(from) {
        Place::Pile(pile) => format!("pile {}", pile + 1),
        _ => "the waste".to_owned(),
    };
    let goal = match to {
        Target::Home => "a foundation".to_owned(),
        Target::Pile(pile) => format!("pile {}", pile + 1),
    };
    Some(format!("the {} from {origin} to {goal}", Hold { from, count }.card(position).name()))
}

pub fn advice(position: &Position, made: Move) -> String {
    journey(position, made).map_or("Turn a card.".to_owned(), |journey| format!("Move {journey}."))
}

/// What a step did, given the positions before and after it.
pub fn report(before: &Position, moves: &[Move], after: &Position) -> String {
    let Some((&first, rest)) = moves.split_first() else { return String::new() };
    let mut text = match (journey(before, first), before.stock().last()) {
        (Some(journey), _) => format!("Moved {journey}."),
        (None, Some(card)) => format!("Turned the {}. {} left.", card.name(), after.stock().len()),
        (None, None) => "Turned the waste over.".to_owned(),
    };
    if !rest.is_empty() {
        text +=
            &format!(" Then {}; {} at home.", counted(rest.len(), "more move"), after.cards_home());
    }
    if let Move::Carry { from, .. } = first {
        text += &match Place::from(from).cards(after).last() {
            Some(card) => format!(" The {} is free.", card.name()),
            None => " It left an empty place.".to_owned(),
        };
    }
    text
}

/// Where a held card may go, for those who cannot see the places light up.
pub fn choices(places: &[Place]) -> String {
    let name = |place: &Place| match place {
        Place::Pile(pile) => format!("to pile {}", pile + 1),
        _ => "home".to_owned(),
    };
    match places.iter().map(name).collect::<Vec<_>>().join(" or ").as_str() {
        "" => "Picked up. It has nowhere to go.".to_owned(),
        names => format!("Picked up. It can go {names}."),
    }
}
