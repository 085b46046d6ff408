//! Positions, lines and links.

use proptest::test_runner::{Config, RngSeed};
use thieves_rules::{
    Card, DealNumber, Hidden, Move, Place, Position, Progress, ProgressSearch, Replay, RuleSet,
    Start, parse_moves,
};

use crate::game::history::comma_separated;
use crate::game::link;
use crate::store::training::Training;

pub fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(40),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn solved(id: &str) -> Training {
    Training { solved: vec![id.to_owned()], ..Training::default() }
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

/// Turns the whole stock, and then makes any move that leads on until there is none.
pub fn line_to_dead_end(position: &Position) -> Vec<Move> {
    let mut position = position.clone();
    let next = || {
        let made = match position.stock_move() {
            Ok(draw) => draw,
            Err(_) => match ProgressSearch::new(&position).advance(100_000)? {
                Progress::Towards(first) => first,
                Progress::Impossible => return None,
            },
        };
        Some(position.play(made).unwrap().made())
    };
    std::iter::from_fn(next).collect()
}

pub fn win_of_deal_2() -> Vec<Move> {
    let first = include_str!("../../../../testdata/wins.txt").lines().next().unwrap();
    parse_moves(first.strip_prefix("2:").unwrap()).unwrap()
}

pub fn deal_link(number: u32, moves: &[Move]) -> String {
    format!("#deal={number}&moves={}", comma_separated(moves))
}

pub fn position_link(position: Position) -> String {
    link::write(&Replay { start: Start::Position(position), moves: Vec::<Move>::new() }, false)
}

/// Deal 2, with twelve cards left that Auto can send home.
pub fn nearly_won() -> String {
    let win = win_of_deal_2();
    deal_link(2, &win[..win.len() - 12])
}

/// Moves in deal 2, of which the last is proved to lose. The hint would not make it.
pub fn blunder() -> Vec<Move> {
    [&win_of_deal_2()[..60], &[Move::Draw; 25]].concat()
}

/// Moves in deal 100041, of which the last is proved to lose. The hint would make it too.
pub fn bad_luck() -> Vec<Move> {
    parse_moves(
        "10-4 s s w-f 6-f s w-4 s s s s s s w-10 s s w-f s s s s s w-f s s w-9 s w-5 s w-6 s s s s s \
         w-6 s s s s s s s s w-9 s s w-f 1-6 s w-9 w-9 3-9 3-f 9-f 9-f s w-f s w-f s 4-1 9-f 9-f 9-f \
         9-f 9-f 6-f 6-f w-f s w-10 s w-4 s w-3",
    )
    .unwrap()
}

/// A position that has had no redeal, with its face-down cards unknown.
pub fn as_seen(known: &Position) -> Position {
    let mut seen = known.clone();
    for place in (0..known.rules().piles).map(Place::Pile).chain([Place::Stock]) {
        (0..place.face_down(known)).for_each(|index| seen.forget(Hidden { place, index }));
    }
    seen
}
