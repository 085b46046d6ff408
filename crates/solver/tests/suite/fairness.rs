//! The player cannot peek, even when it is handed the real position to play out.

use thieves_rules::{Position, Replay, RuleSet, Turn, View};
use thieves_solver::{Player, finish};

use crate::deal;

fn games_with_hidden_cards() -> impl Iterator<Item = RuleSet> {
    RuleSet::ALL.iter().copied().filter(|&rules| !deal(rules, 1).face_down_cards().is_empty())
}

/// The same deal, but the stock after its first ten cards is in reverse order.
fn with_the_later_stock_reversed(position: &Position) -> Position {
    let text = position.to_string();
    let (table, rest) = text.split_once("stock:").unwrap();
    let (stock, rest) = rest.split_once('\n').unwrap_or((rest, ""));
    let mut stock: Vec<&str> = stock.split_whitespace().collect();
    stock[10..].reverse();
    let text = format!("{table}stock: {}\n{rest}", stock.join(" "));
    text.parse::<Replay>().unwrap().end().unwrap()
}

#[test]
fn two_games_are_played_alike_until_a_card_that_is_turned_tells_them_apart() {
    for rules in games_with_hidden_cards().step_by(2) {
        let mut one = deal(rules, 100_001);
        let mut other = with_the_later_stock_reversed(&one);
        let [line, other_line] =
            [&one, &other].map(|start| Player::default().play_out(&mut start.clone()));
        let mut shared = 0;
        while View::of(&one) == View::of(&other) {
            assert_eq!(line[shared], other_line[shared], "{one}");
            one.play(line[shared]).unwrap();
            other.play(line[shared]).unwrap();
            shared += 1;
        }
        assert!(shared >= 10 && line != other_line, "{}: {shared}", rules.name);
    }
}

/// A view has stand-ins for its hidden cards. A search that trusted them would plan on past one.
#[test]
fn a_plan_ends_with_the_first_move_that_shows_a_card() {
    for rules in games_with_hidden_cards().filter(|rules| rules.face_down > 0) {
        let (mut position, mut player, mut reveals) = (deal(rules, 100_002), Player::default(), 0);
        while position.stock().len() > 20 {
            let plan = finish(|| player.line(&Turn::at(&position, false))).moves;
            for (nth, &made) in plan.iter().enumerate() {
                let shows_a_card = position.reveals(made);
                assert!(!shows_a_card || nth + 1 == plan.len(), "{plan:?} at\n{position}");
                reveals += usize::from(shows_a_card);
                position.play(made).unwrap();
            }
        }
        assert!(reveals >= 10, "{}: {reveals}", rules.name);
    }
}
