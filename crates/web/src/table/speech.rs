//! The table in words, for the message line and for screen readers.

use thieves_rules::{Move, Position, Source, Target};

use super::place::{Place, Sight, Spot, foundation_suit};
use crate::game::assist::Hold;
use crate::words::{capitalised, counted, sentence};

/// What a screen reader says of a place: all of a pile, from the free card down.
pub fn label(sight: Sight, place: Place) -> String {
    let position = sight.position;
    let (cards, face_down) = (place.cards(position), place.face_down(sight));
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
    let redeals = match position.rules().redeals {
        0 => String::new(),
        _ => format!(", {} left", counted(position.redeals().into(), "redeal")),
    };
    match place {
        Place::Stock if sight.open_stock => {
            format!("Stock, {}{redeals}: {}", counted(cards.len(), "card"), listed(usize::MAX))
        }
        Place::Stock => format!("Stock: {}{redeals}", counted(cards.len(), "card")),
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
        Place::Stock => {
            return format!("in the stock, {} away", counted(cover(position, spot) + 1, "turn"));
        }
        Place::Foundation(_) => return "at home".to_owned(),
    };
    match cover(position, spot) {
        0 => format!("free {place}"),
        cards => format!("{place}, under {}", counted(cards, "card")),
    }
}

/// "Nine of spades. Its twin is at home."
pub fn card_and_twins(sight: Sight, spot: Spot) -> Option<String> {
    let (position, name) = (sight.position, capitalised(spot.card(sight)?.name()));
    let in_stock = format!(", {} away", counted(cover(position, spot) + 1, "turn"));
    let state = match spot.place {
        Place::Stock => &in_stock,
        Place::Foundation(_) => ", at home for good",
        _ if cover(position, spot) > 0 => ", covered",
        _ => "",
    };
    let mut twins: Vec<_> =
        spot.twins(sight).iter().map(|&twin| whereabouts(position, twin)).collect();
    let is_redealt = position.redeals() < position.rules().redeals;
    let elsewhere = if is_redealt { "in the stock" } else { "not yet seen" };
    twins.resize(usize::from(position.rules().decks) - 1, elsewhere.to_owned());
    twins.dedup();
    let subject = match (position.rules().decks, twins.len()) {
        (2, _) => "Its twin is",
        (_, 1) => "Both twins are",
        _ => "One twin is",
    };
    Some(format!("{name}{state}. {subject} {}.", twins.join("; the other is ")))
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
    Some(format!("the {} from {origin} to {goal}", carried(position, Hold { from, count })))
}

/// "nine of spades", or "nine of spades and 2 more".
fn carried(position: &Position, hold: Hold) -> String {
    let name = hold.card(position).name();
    if hold.count > 1 { format!("{name} and {} more", hold.count - 1) } else { name }
}

/// "the nine of spades from pile 2 to pile 1", or "turning a card".
pub fn action(position: &Position, made: Move) -> String {
    journey(position, made).unwrap_or_else(|| format!("turning {}", turned(position)))
}

/// What a press on the stock turns.
pub fn turned(position: &Position) -> &'static str {
    if position.stock().is_empty() { "the waste over" } else { "a card" }
}

/// A hint in one line, short enough for a phone. The reason may be empty.
pub fn advice(position: &Position, made: Move, reason: &str) -> String {
    let Move::Carry { from, to, count } = made else {
        return if reason.is_empty() {
            format!("Turn {}.", turned(position))
        } else {
            sentence(reason)
        };
    };
    let origin = if let Source::Pile(pile) = from {
        format!("pile {}", pile + 1)
    } else {
        "waste".to_owned()
    };
    let goal = if let Target::Pile(pile) = to {
        format!("to pile {}", pile + 1)
    } else {
        "home".to_owned()
    };
    let card = carried(position, Hold { from, count });
    let adds_nothing = reason.is_empty() || reason == format!("sends the {card} home");
    let why = if adds_nothing { String::new() } else { format!(": {reason}") };
    sentence(format!("{card} ({origin}) {goal}{why}"))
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

#[cfg(test)]
mod tests {
    use thieves_rules::RuleSet;

    use super::*;

    #[test]
    fn two_twins_are_told_apart() {
        let position = crate::testing::laid_out("game: sixty-thieves\n1: 9S\n2: 9S 4D");
        let told = |pile, index| {
            card_and_twins(
                (&position).into(),
                Spot { place: Place::Pile(pile), index: Some(index) },
            )
        };
        assert_eq!(
            told(0, 0).unwrap(),
            "Nine of spades. One twin is in pile 2, under 1 card; the other is not yet seen."
        );
        assert_eq!(told(1, 1).unwrap(), "Four of diamonds. Both twins are not yet seen.");
    }

    #[test]
    fn advice_does_not_give_the_move_as_its_own_reason() {
        let mut position = Position::deal(RuleSet::FORTY_THIEVES, "2".parse().unwrap());
        position.play("2-1".parse().unwrap()).unwrap();
        let advise = |reason| advice(&position, "2-f".parse().unwrap(), reason);
        assert_eq!(advise("sends the ace of diamonds home"), "Ace of diamonds (pile 2) home.");
        assert_eq!(
            advise("uncovers the jack of clubs"),
            "Ace of diamonds (pile 2) home: uncovers the jack of clubs."
        );
    }
}
