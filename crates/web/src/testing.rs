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
    deal_of(RuleSet::FORTY_THIEVES, number)
}

/// The lines as given, with the rest of the pack in the stock.
pub fn laid_out(lines: &str) -> Position {
    let game = lines.lines().find_map(|line| line.strip_prefix("game: "));
    let decks = game.map_or(2, |name| name.parse::<RuleSet>().unwrap().decks);
    let mut rest: Vec<Card> = (0..decks).flat_map(|_| Card::deck()).collect();
    for word in lines.split([' ', '\n', '<', '>']).filter(|word| !word.ends_with(':')) {
        if let Ok(named) = word.parse::<Card>() {
            rest.remove(rest.iter().position(|&card| card == named).unwrap());
        }
    }
    let stock: String = rest.iter().map(|card| format!(" {card}")).collect();
    format!("{lines}\nstock:{stock}").parse::<Replay>().unwrap().end().unwrap()
}

pub fn deal_of(rules: RuleSet, number: u128) -> Position {
    Position::deal(rules, DealNumber::new(number).unwrap())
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
