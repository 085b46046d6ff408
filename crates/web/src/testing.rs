//! Positions and settings that the tests share.

use proptest::test_runner::{Config, RngSeed};
use thieves_rules::{Card, DealNumber, Move, Position, Replay, RuleSet, parse_moves};

pub fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(40),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn deal(number: u128) -> Position {
    Position::deal(RuleSet::FORTY_THIEVES, DealNumber::new(number).unwrap())
}

/// The lines as given, with the rest of the pack in the stock.
pub fn laid_out(lines: &str) -> Position {
    let mut rest: Vec<String> = Card::deck().chain(Card::deck()).map(|c| c.to_string()).collect();
    for word in lines.split_whitespace().filter(|word| !word.ends_with(':')) {
        rest.remove(rest.iter().position(|card| card == word).unwrap());
    }
    format!("{lines}\nstock: {}", rest.join(" ")).parse::<Replay>().unwrap().end().unwrap()
}

pub fn after(position: &Position, moves: &[Move]) -> Position {
    let mut position = position.clone();
    for &made in moves {
        position.play(made).unwrap();
    }
    position
}

pub fn random_moves(position: &Position, picks: &[u16]) -> Vec<Move> {
    let mut position = position.clone();
    let play = |&pick: &u16| {
        let legal = position.legal_moves();
        let made = *legal.get(usize::from(pick).checked_rem(legal.len())?)?;
        Some(position.play(made).unwrap().made())
    };
    picks.iter().map_while(play).collect()
}

pub fn win_of_deal_2() -> Vec<Move> {
    let first = include_str!("../../../testdata/wins.txt").lines().next().unwrap();
    parse_moves(first.strip_prefix("2:").unwrap()).unwrap()
}
