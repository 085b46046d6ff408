//! A game with no move left.

use thieves_rules::{Card, Position, Replay, Turn};
use thieves_solver::{Line, Player, Prospect, Solver, Verdict, finish};

/// No pile's card can move, and the rest of the pack is in the waste under a king.
fn dead_end() -> Position {
    let mut rest: Vec<String> = Card::deck().chain(Card::deck()).map(|it| it.to_string()).collect();
    let mut text = String::new();
    for (number, card) in (1..).zip("9C 9C 5D 5D KC KC KS KS KH KH".split(' ')) {
        rest.remove(rest.iter().position(|other| other == card).unwrap());
        text += &format!("{number}: {card}\n");
    }
    format!("{text}waste: {}", rest.join(" ")).parse::<Replay>().unwrap().end().unwrap()
}

#[test]
fn a_dead_end_is_proved_lost_and_has_no_hint() {
    let position = dead_end();
    assert_eq!(Solver::new(&position, 32 << 20).advance(100_000), &Verdict::Unwinnable);
    let (mut player, turn) = (Player::default(), Turn::at(&position, false));
    assert_eq!(finish(|| player.line(&turn)), Line { moves: Vec::new(), prospect: Prospect::Loss });
}
