//! The table in words, for the message line and for screen readers.

use thieves_rules::{Action, Card, Draw, Lift, Move, Place, Position};

use super::spot::{Sight, Spot};
use crate::words::{capitalised, counted, sentence};

/// More cards than this are counted, and not named.
const MOST_NAMED: usize = 5;

/// What a screen reader says of a place: all of a pile, from the free card down.
pub fn label(sight: Sight, place: Place) -> String {
    let position = sight.position;
    let (cards, face_down) = (place.cards(position), sight.face_down(place));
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
        Place::Stock if position.rules().draw == Draw::Shift => {
            format!("Shift the piles: {} left", position.redeals())
        }
        Place::Stock if position.rules().draw == Draw::DealRow && !sight.open_stock => {
            format!("Stock: {}", counted(stock_count(position), "row"))
        }
        Place::Stock if sight.open_stock => {
            format!("Stock, {}{redeals}: {}", counted(cards.len(), "card"), listed(usize::MAX))
        }
        Place::Stock => format!("Stock: {}{redeals}", counted(cards.len(), "card")),
        Place::Waste => format!("Waste, {}: {}", counted(cards.len(), "card"), listed(usize::MAX)),
        Place::Foundation(index) => {
            let suit = place.suit(position.rules()).map_or("any suit", |suit| suit.name());
            let way = heading(position, place).map_or("", |(_, words)| words);
            format!("Foundation {}, {suit}{way}: {}", index + 1, listed(1))
        }
        Place::Pile(_) => format!("{}: {}", capitalised(place.name()), listed(usize::MAX)),
    }
}

/// What the stock's badge counts: its cards, its rows, or the shifts that are left.
pub fn stock_count(position: &Position) -> usize {
    match position.rules().draw {
        Draw::Turn | Draw::Nothing => position.stock().len(),
        Draw::DealRow => position.stock().len() / usize::from(position.rules().piles),
        Draw::Shift => position.redeals().into(),
    }
}

/// Where foundations build both ways: which way a place does, as a sign and as words to follow a name.
pub fn heading(position: &Position, place: Place) -> Option<(&'static str, &'static str)> {
    let Place::Foundation(index) = place else { return None };
    let way = if position.rules().is_falling(index) {
        ("↓", ", going down")
    } else {
        ("↑", ", going up")
    };
    position.rules().has_falling_foundations().then_some(way)
}

/// "to pile 2", "home"
fn direction(position: &Position, place: Place) -> String {
    match place {
        Place::Foundation(_) => {
            heading(position, place).map_or("home".to_owned(), |(_, way)| format!("home{way}"))
        }
        _ => format!("to {}", place.name()),
    }
}

/// How many cards lie on a card.
fn cover(position: &Position, spot: Spot) -> usize {
    spot.index.map_or(0, |index| spot.place.cards(position).len() - index - 1)
}

/// Until a card of the stock comes.
fn wait(position: &Position, spot: Spot) -> String {
    let (before, piles) = (cover(position, spot), usize::from(position.rules().piles));
    match position.rules().draw {
        Draw::DealRow => {
            format!("{} away, for pile {}", counted(before / piles + 1, "row"), before % piles + 1)
        }
        Draw::Turn | Draw::Shift | Draw::Nothing => format!("{} away", counted(before + 1, "turn")),
    }
}

fn whereabouts(position: &Position, spot: Spot) -> String {
    let place = match spot.place {
        Place::Stock => return format!("in the stock, {}", wait(position, spot)),
        Place::Foundation(_) => return "at home".to_owned(),
        place => format!("in {}", place.name()),
    };
    match cover(position, spot) {
        0 => format!("free {place}"),
        cards => format!("{place}, under {}", counted(cards, "card")),
    }
}

/// "Nine of spades. Its twin is at home."
pub fn card_and_twins(sight: Sight, spot: Spot) -> Option<String> {
    let (position, card) = (sight.position, spot.card(sight)?);
    let (name, in_stock) = (capitalised(card.name()), format!(", {}", wait(position, spot)));
    let state = match spot.place {
        Place::Stock => &in_stock,
        Place::Foundation(_) if position.rules().has_falling_foundations() => ", at home",
        Place::Foundation(_) => ", at home for good",
        _ if cover(position, spot) > 0 => ", covered",
        _ => "",
    };
    let mut twins: Vec<_> =
        spot.twins(sight).iter().map(|&twin| whereabouts(position, twin)).collect();
    let elsewhere = if position.is_redealt() { "in the stock" } else { "not yet seen" };
    let (copies, seen) = (position.rules().copies(card.suit()), twins.len());
    twins.resize(copies - 1, elsewhere.to_owned());
    twins.dedup();
    let subject = match (copies, twins.len()) {
        (1, _) => return Some(format!("{name}{state}.")),
        (4.., _) => {
            return Some(format!(
                "{name}{state}. Others like it: {seen} in view, {} not yet seen.",
                copies - 1 - seen
            ));
        }
        (2, _) => "Its twin is",
        (_, 1) => "Both twins are",
        _ => "One twin is",
    };
    Some(format!("{name}{state}. {subject} {}.", twins.join("; the other is ")))
}

/// What a move carries, and where to. A press on the stock carries nothing.
fn carry(position: &Position, made: Move) -> Option<(Lift, Place)> {
    match Action::of_step(position, made) {
        Ok(Action::Carry(lift, to)) => Some((lift, to)),
        _ => None,
    }
}

/// "nine of spades", or "nine of spades and 2 more".
fn lifted(position: &Position, lift: Lift) -> String {
    let name = lift.card(position).name();
    if lift.count() > 1 { format!("{name} and {} more", lift.count() - 1) } else { name }
}

/// A hint in one line, short enough for a phone. The reason may be empty.
pub fn advice(position: &Position, made: Move, reason: &str) -> String {
    let Some((lift, to)) = carry(position, made) else {
        return match reason {
            "" => format!("Try {}.", position.describe(made)),
            _ => sentence(reason),
        };
    };
    let why = if reason.is_empty() { String::new() } else { format!(": {reason}") };
    let origin = match lift.place() {
        Place::Foundation(_) => return sentence(position.describe(made) + &why),
        pile @ Place::Pile(_) => pile.name(),
        other => other.to_string(),
    };
    sentence(format!("{} ({origin}) {}{why}", lifted(position, lift), direction(position, to)))
}

/// What the player did first, which may be a run's moves card by card, and the moves after that.
fn first_step<'a>(before: &Position, moves: &'a [Move]) -> Option<(Move, &'a [Move])> {
    let (first, length) = before.opening_run(moves.iter().copied()).unwrap_or((*moves.first()?, 1));
    Some((first, &moves[length..]))
}

/// Names the cards of the last `count` moves, if those are few and all go home.
fn sequel(before: &Position, moves: &[Move], count: usize) -> String {
    let (mut position, mut sent) = (before.clone(), Vec::new());
    for (index, &made) in moves.iter().enumerate().filter(|_| count <= MOST_NAMED) {
        if let Some((lift, Place::Foundation(_))) = carry(&position, made)
            && index + count >= moves.len()
        {
            sent.push(lifted(&position, lift));
        }
        position.play(made).ok();
    }
    match sent.len() == count {
        true => format!("Then home: {}", sent.join(", ")),
        false => format!("Then {}", counted(count, "more move")),
    }
}

/// "the nine of spades from pile 2 to pile 1, and 2 more moves"
pub fn step(before: &Position, moves: &[Move]) -> Option<String> {
    let (first, rest) = first_step(before, moves)?;
    let more = if rest.is_empty() {
        String::new()
    } else {
        format!(", and {}", counted(rest.len(), "more move"))
    };
    Some(before.describe(first) + &more)
}

/// What a step did, given the positions before and after it.
pub fn report(before: &Position, moves: &[Move], after: &Position) -> String {
    let Some((first, rest)) = first_step(before, moves) else { return String::new() };
    let mut text = match Action::of(before, first) {
        Ok(Action::Turn(card)) => {
            format!("Turned the {}. {} left.", card.name(), after.stock().len())
        }
        Ok(Action::Redeal) => "Turned the waste over.".to_owned(),
        Ok(Action::DealRow) => {
            let (piles, stock) = (usize::from(before.rules().piles), before.stock().iter().rev());
            let row: Vec<_> = stock.take(piles).map(|card| card.name()).collect();
            format!("Dealt {}. {} left.", row.join(", "), counted(stock_count(after), "row"))
        }
        Ok(Action::Shift) => format!("Shifted the piles. {} left.", after.redeals()),
        Ok(Action::Carry(..)) | Err(_) => format!("Moved {}.", before.describe(first)),
    };
    if !rest.is_empty() {
        text += &format!(" {}; {} at home.", sequel(before, moves, rest.len()), after.cards_home());
    }
    if after.rules().sends_suits_whole() && after.cards_home() > before.cards_home() {
        text += " A whole suit went home.";
    }
    if let Some((lift, _)) = carry(before, first) {
        text += &match lift.place().cards(after).last() {
            Some(card) => format!(" The {} is free.", card.name()),
            None => " It left an empty place.".to_owned(),
        };
    }
    text
}

/// Where a held card may go, for those who cannot see the places light up.
pub fn choices(position: &Position, named: Option<Card>, places: &[Place]) -> String {
    let card = named.map_or(String::new(), |card| format!(" the {}", card.name()));
    let ways: Vec<_> = places.iter().map(|&place| direction(position, place)).collect();
    match ways.is_empty() {
        true => format!("Picked up{card}. It has nowhere to go."),
        false => format!("Picked up{card}. It can go {}.", ways.join(" or ")),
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
    fn advice_names_the_move_and_then_any_reason() {
        let mut position = Position::deal(RuleSet::FORTY_THIEVES, "2".parse().unwrap());
        position.play("2-1".parse().unwrap()).unwrap();
        let advise = |reason| advice(&position, "2-f".parse().unwrap(), reason);
        assert_eq!(advise(""), "Ace of diamonds (pile 2) home.");
        assert_eq!(
            advise("uncovers the jack of clubs"),
            "Ace of diamonds (pile 2) home: uncovers the jack of clubs."
        );
    }
}
