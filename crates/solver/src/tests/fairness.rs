//! The fair player: it cannot peek, never loops, and tells the truth.

use std::collections::HashSet;

use thieves_rules::{Move, Position, Progress, ProgressSearch, View, parse_moves};

use super::{deal, known_winnable, position};
use crate::{Hint, Player};

fn fresh_hint(position: &Position) -> Option<Hint> {
    Player::default().hint(&View::of(position))
}

#[test]
fn the_order_of_the_stock_changes_nothing() {
    for original in
        known_winnable().iter().filter(|position| position.stock().len() > 2).step_by(29)
    {
        let text = original.to_string();
        let (table, stock) = text.split_once("stock:").unwrap();
        let stock: Vec<&str> = stock.split_whitespace().rev().collect();
        let reordered = position(&format!("{table}stock: {}", stock.join(" ")));
        assert_ne!(&reordered, original);
        assert_eq!(fresh_hint(&reordered), fresh_hint(original));
    }
}

#[test]
fn hints_from_bare_positions_never_loop_and_match_those_of_a_player_who_remembers() {
    for number in 100_000..100_006 {
        let (mut position, mut seen, mut line) = (deal(number), HashSet::new(), Vec::new());
        while let Some(hint) = fresh_hint(&position) {
            assert!(seen.insert(position.clone()), "deal {number} loops");
            line.push(position.play(hint.next).unwrap().made());
        }
        assert!(position.stock().is_empty());
        assert_eq!(ProgressSearch::new(&position).advance(usize::MAX), Some(Progress::Impossible));
        assert_eq!(Player::default().play_out(&mut deal(number)), line);
    }
}

#[test]
fn a_run_that_is_half_moved_is_not_moved_back() {
    let high = "KH QH JH TH 9H 8H 7H 6H";
    let text = format!("foundations: KC KC KS KS KD KD KH\n1: AH 5H 4H 3H 2H\n2: {high}");
    let mut rules = *deal(1).rules();
    rules.piles = 4;
    let mut position = thieves_rules::Replay::read(&text, rules).unwrap().end().unwrap();
    // Four cards off the ace, by way of two empty piles, and then thirteen home.
    assert!(Player::default().play_out(&mut position).len() <= 9 + 13);
    assert!(position.is_won());
}

#[test]
fn a_reason_says_what_the_line_does() {
    let rest = "foundations: KC KC KS KS KD KD KH 3H\n3: KH\n4: QH\n5: JH\n6: TH";
    for (cards, line, reason) in [
        ("1: 9H 4H\n2: 5H\nstock: 6H 7H 8H", "1-f 1-6 s", "empties pile 1 in two moves"),
        ("1: 9H 4H 6H\n2: 8H 7H\nstock: 5H", "1-2 1-f s", "uncovers the four of hearts"),
        ("1: 9H 4H\n2: 5H\nstock: 6H 7H 8H", "1-f s", "sends the four of hearts home"),
        (
            "1: 9H 6H\nwaste: 7H 5H 4H\nstock: 8H",
            "w-f w-f s",
            "clears two cards from the waste in two moves",
        ),
        ("1: 9H 4H\n2: 5H\nstock: 6H 7H 8H", "s 1-f", "nothing is worth doing: turn a card"),
        ("1: 9H 8H 7H 6H 5H 4H", "1-f 1-f 1-f 1-f 1-f 1-f 6-f 5-f 4-f 3-f", "wins in ten moves"),
    ] {
        let line: Vec<Move> = parse_moves(line).unwrap();
        assert_eq!(
            Hint::along(&position(&format!("{rest}\n{cards}")), &line).unwrap().reason,
            reason
        );
    }
}
