//! A sensible next move from the cards in view, for when the worker has failed.

use thieves_rules::{Move, Place, Position, Progress, ProgressSearch, View};

const DEPTH: u8 = 3;
const ENDING_BUDGET: usize = 20_000;

/// Following hints always ends: while there is a stock each one raises the best score in reach or
/// comes nearer to it, and after that each one comes nearer to a card that goes home or leaves the
/// waste. In the other kinds of game each is hasty, and cannot be taken back, or comes nearer to one.
pub fn hint(view: &View) -> Option<Move> {
    let position = view.stand_in();
    if !position.rules().has_waste() {
        return position.hasty_move().or_else(|| way_to_progress(position));
    }
    let mut scratch = position.clone();
    if !position.stock().is_empty() {
        return Some(best_within(&mut scratch, DEPTH).1.unwrap_or(Move::Draw));
    }
    let gains = position.legal_moves().into_iter().filter(|made| {
        !matches!(made, Move::Carry { from: Place::Pile(_), to: Some(Place::Pile(_)), .. })
    });
    gains
        .max_by_key(|&made| value_after(&mut scratch, made, DEPTH - 1))
        .or_else(|| way_to_progress(position))
}

fn way_to_progress(position: &Position) -> Option<Move> {
    match ProgressSearch::new(position).advance(ENDING_BUDGET)? {
        Progress::Towards(first) => Some(first),
        Progress::Impossible => None,
    }
}

/// The best score in reach with the moves to spare on reaching it, and the first move towards it.
fn best_within(position: &mut Position, depth: u8) -> ((i32, u8), Option<Move>) {
    let mut best = ((score(position), depth), None);
    if depth == 0 {
        return best;
    }
    let first_empty = (0..position.rules().piles).find(|&pile| position.pile(pile).is_empty());
    for made in position.legal_moves() {
        let Move::Carry { to, .. } = made else { continue };
        if matches!(to, Some(Place::Pile(to)) if position.pile(to).is_empty() && Some(to) != first_empty)
        {
            continue;
        }
        let value = value_after(position, made, depth - 1);
        if value > best.0 {
            best = (value, Some(made));
        }
    }
    best
}

fn value_after(position: &mut Position, made: Move, depth: u8) -> (i32, u8) {
    let played = position.play(made).expect("a legal move");
    let (value, _) = best_within(position, depth);
    position.undo(played);
    value
}

fn score(position: &Position) -> i32 {
    let piles = 0..position.rules().piles;
    let out_of_order: usize = piles.map(|p| position.pile(p).len() - position.run_length(p)).sum();
    let empty = position.empty_piles().min(3);
    (25 * empty + 3 * position.cards_home()) as i32
        - (18 * position.waste().len() + 8 * out_of_order) as i32
}

#[test]
fn following_hints_ends_the_game() {
    for (number, &rules) in (1..).zip(thieves_rules::RuleSet::ALL) {
        let mut position = Position::deal(rules, thieves_rules::DealNumber::new(number).unwrap());
        let mut seen = std::collections::HashSet::new();
        while let Some(made) = hint(&View::of(&position)) {
            assert!(seen.insert(position.clone()), "deal {number} loops");
            position.play(made).unwrap();
        }
        assert!(position.stock().is_empty());
    }
}
