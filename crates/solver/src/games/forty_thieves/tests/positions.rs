//! Positions for the tests to start from.

use thieves_rules::{Move, Position, Replay, RuleSet, Start, parse_moves};

use crate::Setup;

/// Forty Thieves, and then its relatives.
pub fn family() -> impl Iterator<Item = &'static RuleSet> + Clone {
    RuleSet::ALL.iter().filter(|rules| rules.has_waste())
}

pub fn position(text: &str) -> Position {
    text.parse::<Replay>().unwrap().end().unwrap()
}

pub fn deal(number: u32) -> Position {
    position(&format!("deal: {number}"))
}

pub fn deal_of(game: &str, number: u32) -> Position {
    position(&format!("game: {game}\ndeal: {number}"))
}

pub fn wins(position: &Position, moves: &[Move]) -> bool {
    let replay = Replay { start: Start::Position(position.clone()), moves: moves.to_vec() };
    replay.end().is_ok_and(|end| end.is_won())
}

/// Every position on a few known winning lines.
pub fn known_winnable() -> Vec<Position> {
    let mut positions = Vec::new();
    for line in include_str!("../../../../../../testdata/wins.txt").lines() {
        let (number, moves) = line.split_once(": ").unwrap();
        let mut position = deal(number.parse().unwrap());
        for made in parse_moves(moves).unwrap() {
            position.play(made).unwrap();
            positions.push(position.clone());
        }
    }
    positions
}

pub fn setup(position: &Position) -> Setup {
    Setup::shipped(position.rules())
}
