//! The table in words, for the message line and for screen readers.

use thieves_rules::{Action, Card, Draw, Lift, Move, Place, Position};
use thieves_words::{paragraph, say};

use super::spot::{Sight, Spot};
use crate::words::sentence;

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
            names.push(say!(face_down_cards, count = face_down));
        }
        match names.split_first() {
            None => say!(empty_place).to_owned(),
            Some((free, [])) => free.clone(),
            Some((free, under)) => say!(free_card_on, free, under = under.join(", ")),
        }
    };
    let (count, redeals) =
        (stock_count(position), Some(position.redeals()).filter(|_| position.rules().redeals > 0));
    match place {
        Place::Stock if position.rules().draw == Draw::Shift => say!(label_of_shift, count),
        Place::Stock if sight.open_stock => {
            say!(label_of_open_stock, count = cards.len(), redeals, cards = listed(usize::MAX))
        }
        Place::Stock if position.rules().draw == Draw::DealRow => say!(label_of_rows, count),
        Place::Stock => say!(label_of_stock, count, redeals),
        Place::Waste => say!(label_of_waste, count = cards.len(), cards = listed(usize::MAX)),
        Place::Foundation(index) => {
            let (suit, way) =
                (place.suit(position.rules()), heading(position, place).map(|(_, way)| way));
            say!(label_of_foundation, number = index + 1, suit, way, cards = listed(1))
        }
        Place::Pile(_) => say!(label_of_pile, pile = place, cards = listed(usize::MAX)),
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

/// Where foundations build both ways: which way a place does, as a sign and as a message's part.
pub fn heading(position: &Position, place: Place) -> Option<(&'static str, &'static str)> {
    let Place::Foundation(index) = place else { return None };
    let way = if position.rules().is_falling(index) { ("↓", "down") } else { ("↑", "up") };
    position.rules().has_falling_foundations().then_some(way)
}

/// "to pile 2", "home"
fn direction(position: &Position, place: Place) -> String {
    say!(direction, place, way = heading(position, place).map(|(_, way)| way))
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
            say!(rows_away, rows = before / piles + 1, pile = before % piles + 1)
        }
        Draw::Turn | Draw::Shift | Draw::Nothing => say!(turns_away, turns = before + 1),
    }
}

fn whereabouts(position: &Position, spot: Spot) -> String {
    match spot.place {
        Place::Stock => say!(twin_in_stock, wait = wait(position, spot)),
        Place::Foundation(_) => say!(twin_at_home).to_owned(),
        place => say!(twin_in_place, place, cover = cover(position, spot)),
    }
}

/// "Nine of spades. Its twin is at home."
pub fn card_and_twins(sight: Sight, spot: Spot) -> Option<String> {
    let (position, card) = (sight.position, spot.card(sight)?);
    let named = match spot.place {
        Place::Stock => say!(card_in_stock, card, wait = wait(position, spot)),
        Place::Foundation(_) => {
            say!(card_at_home, card, stays = !position.rules().has_falling_foundations())
        }
        _ => say!(card_in_place, card, cover = cover(position, spot)),
    };
    let mut twins: Vec<_> =
        spot.twins(sight).iter().map(|&twin| whereabouts(position, twin)).collect();
    let (copies, seen) = (position.rules().copies(card.suit()), twins.len());
    twins.resize(copies - 1, say!(twin_unseen, redealt = position.is_redealt()));
    let others = match &twins[..] {
        [] => None,
        [twin] => Some(say!(its_twin_is, twin)),
        [one, other] if one == other => Some(say!(both_twins_are, twin = one)),
        [one, other] => Some(say!(twins_are, one, other)),
        _ => Some(say!(others_like_it, seen, unseen = copies - 1 - seen)),
    };
    Some(paragraph([Some(named), others]))
}

/// What a move carries, and where to. A press on the stock carries nothing.
fn carry(position: &Position, made: Move) -> Option<(Lift, Place)> {
    match Action::of_step(position, made) {
        Ok(Action::Carry(lift, to)) => Some((lift, to)),
        _ => None,
    }
}

/// A hint in one line, short enough for a phone. The reason may be empty.
pub fn advice(position: &Position, made: Move, reason: &str) -> String {
    let why = Some(reason).filter(|it| !it.is_empty());
    match carry(position, made) {
        None => why.map_or_else(|| say!(advice_to_try, step = position.describe(made)), sentence),
        Some((lift, _)) if matches!(lift.place(), Place::Foundation(_)) => {
            say!(advice_to_cross, step = position.describe(made), why)
        }
        Some((lift, to)) => say!(
            advice,
            card = lift.card(position),
            more = lift.count() - 1,
            from = lift.place(),
            to = direction(position, to),
            why
        ),
    }
}

/// What the player did first, which may be a run's moves card by card, and the moves after that.
fn first_step<'a>(before: &Position, moves: &'a [Move]) -> Option<(Move, &'a [Move])> {
    let (first, length) = before.opening_run(moves.iter().copied()).unwrap_or((*moves.first()?, 1));
    Some((first, &moves[length..]))
}

/// Names the cards of the last `count` moves, if those are few and all go home.
fn sequel(before: &Position, moves: &[Move], count: usize, home: usize) -> String {
    let (mut position, mut sent) = (before.clone(), Vec::new());
    for (index, &made) in moves.iter().enumerate().filter(|_| count <= MOST_NAMED) {
        if let Some((lift, Place::Foundation(_))) = carry(&position, made)
            && index + count >= moves.len()
        {
            sent.push(lift.card(&position).name());
        }
        position.play(made).ok();
    }
    match sent.len() == count {
        true => say!(then_home, cards = sent.join(", "), home),
        false => say!(then_more_moves, count, home),
    }
}

/// "the nine of spades from pile 2 to pile 1, and 2 more moves"
pub fn step(before: &Position, moves: &[Move]) -> Option<String> {
    let (first, rest) = first_step(before, moves)?;
    Some(say!(step_and_more, step = before.describe(first), more = rest.len()))
}

/// What a step did, given the positions before and after it.
pub fn report(before: &Position, moves: &[Move], after: &Position) -> String {
    let Some((first, rest)) = first_step(before, moves) else { return String::new() };
    let left = stock_count(after);
    let done = match Action::of(before, first) {
        Ok(Action::Turn(card)) => say!(turned_card, card, left),
        Ok(Action::Redeal) => say!(turned_waste_over).to_owned(),
        Ok(Action::DealRow) => {
            let (piles, stock) = (usize::from(before.rules().piles), before.stock().iter().rev());
            let row: Vec<_> = stock.take(piles).map(|card| card.name()).collect();
            say!(dealt_row, cards = row.join(", "), left)
        }
        Ok(Action::Shift) => say!(shifted, left),
        Ok(Action::Carry(..)) | Err(_) => say!(moved, step = before.describe(first)),
    };
    let is_suit_home =
        after.rules().sends_suits_whole() && after.cards_home() > before.cards_home();
    paragraph([
        Some(done),
        (!rest.is_empty()).then(|| sequel(before, moves, rest.len(), after.cards_home())),
        is_suit_home.then(|| say!(whole_suit_went_home).to_owned()),
        carry(before, first)
            .map(|(lift, _)| say!(left_behind, card = lift.place().cards(after).last())),
    ])
}

/// Where a held card may go, for those who cannot see the places light up.
pub fn choices(position: &Position, named: Option<Card>, places: &[Place]) -> String {
    let ways = places.iter().map(|&place| direction(position, place));
    say!(picked_up, card = named, ways = ways.reduce(|one, other| say!(one_or_other, one, other)))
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
