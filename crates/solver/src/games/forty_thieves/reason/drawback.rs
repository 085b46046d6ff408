//! What a move gives up.

use thieves_rules::{Card, Move, Place, Position, Rank};

use crate::games::reason::effects::{a, direction, face_up, filling, name, whereabouts};

/// Words to follow "it would": "bury the two of clubs deeper in pile 4". `None` if it gives up nothing
/// that can be named.
pub fn drawback(position: &Position, made: Move) -> Option<String> {
    let Move::Carry { from, to, count } = made else { return of_drawing(position) };
    let cards = face_up(position, from);
    let card = *cards.get(cards.len().checked_sub(count.into())?)?;
    match to {
        Some(Place::Pile(pile)) if position.pile(pile).is_empty() => Some(filling(position, card)),
        Some(Place::Pile(pile)) => of_building(position, card, pile),
        _ => of_going_home(position, card),
    }
}

fn of_drawing(position: &Position) -> Option<String> {
    let card = position.waste().last().filter(|_| !position.stock().is_empty())?.name();
    let way_out = |made: Move| match made {
        Move::Carry { from: Place::Waste, to, .. } => Some(to),
        _ => None,
    };
    Some(match position.legal_moves().into_iter().find_map(way_out) {
        Some(to) => format!("bury the {card}, which can go {}", direction(to)),
        None => format!("bury the {card} in the waste"),
    })
}

fn covered_twin(position: &Position, card: Card) -> Option<Place> {
    whereabouts(position, |_, depth, other| other == card && depth > 0).map(|(source, _)| source)
}

fn of_going_home(position: &Position, card: Card) -> Option<String> {
    if position.is_safe_to_send_home(card) {
        return None;
    }
    let below = card.rank().number() - 1;
    let ready = position.foundations(card.suit()).iter().filter(|&&height| height == below).count();
    let twin = covered_twin(position, card).filter(|_| ready == 1);
    // An ace needs no place to go, since it can always go home.
    let needs_it = |other: Card| other.rank() != Rank::ACE && position.rules().builds(other, card);
    let unseen = position.face_down_cards();
    let leaves = |(source, lower): (Place, Card)| {
        format!("take away a place for the {} in {}", lower.name(), name(source))
    };
    twin.map(|source| {
        format!("take the foundation that its twin in {} is waiting for", name(source))
    })
    .or_else(|| whereabouts(position, |_, _, other| needs_it(other)).map(leaves))
    .or_else(|| {
        let lower = unseen.iter().find(|&&other| needs_it(other))?;
        Some(format!("take away a place for {} still to come", a(lower.rank())))
    })
    .or_else(|| {
        let is_needed = ready == 1 && unseen.contains(&card);
        is_needed.then(|| "take the foundation that its twin may need when it is turned".to_owned())
    })
}

fn of_building(position: &Position, card: Card, pile: u8) -> Option<String> {
    let (place, cards) = (name(Place::Pile(pile)), face_up(position, Place::Pile(pile)));
    let under_the_run = &cards[..cards.len() - position.run_length(pile)];
    let lowest = under_the_run.iter().min_by_key(|under| under.rank());
    Some(
        match (lowest.filter(|lowest| lowest.rank() < card.rank()), covered_twin(position, card)) {
            (Some(lowest), _) => format!("bury the {} deeper in {place}", lowest.name()),
            (None, Some(source)) => {
                format!("take the place that its twin in {} is waiting for", name(source))
            }
            (None, None) => format!("make {place} harder to empty"),
        },
    )
}
