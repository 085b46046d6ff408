//! The lookahead cannot peek.

use thieves_rules::{Move, Position, View};

use super::positions::{deal, deal_of, family, position, setup};
use crate::Player;
use crate::games::forty_thieves::board::Board;
use crate::search::evaluation::{Evaluated, Score};
use crate::search::fair::lookahead::Lookahead;

/// Every state at which the lookahead could stop, as its odds, sorted. `None` if there
/// are too many to list, since which of them it then finds depends on how ties are broken.
fn odds_of_stops(position: &Position) -> Option<Vec<Score>> {
    let mut board = Board::blind(position, &setup(position)).unwrap();
    let (root, mut lookahead) = (board.root(), Lookahead::default());
    match board.careful_evaluator() {
        Some(mut careful) => lookahead.best(&mut board, &mut careful, &root, 300),
        None => {
            let mut evaluator = board.evaluator();
            lookahead.best(&mut board, &mut evaluator, &root, 300)
        }
    };
    let mut odds: Vec<Score> = lookahead.stops().map(|stop| stop.value.odds).collect();
    odds.sort_unstable();
    lookahead.is_exhausted().then_some(odds)
}

/// A view would hide the difference, so the search is handed the real cards.
#[test]
fn in_every_game_the_lookahead_finds_the_same_odds_whatever_the_unseen_cards_are() {
    for rules in family() {
        let mut compared = 0;
        for mut position in (100_000..100_005).map(|number| deal_of(rules.name, number)) {
            while position.stock().len() > 2 {
                let other = with_hidden_cards_reversed(&position);
                if let (Some(odds), Some(other_odds)) =
                    (odds_of_stops(&position), odds_of_stops(&other))
                {
                    assert_eq!(odds, other_odds, "{position}");
                    compared += usize::from(odds.len() > 1 && other != position);
                }
                position.play(position.hasty_move().unwrap()).unwrap();
            }
        }
        assert!(compared > 50, "{}: {compared}", rules.name);
    }
}

/// The same position, with every face-down card and the stock in the reverse order.
pub fn with_hidden_cards_reversed(original: &Position) -> Position {
    let text = original.to_string();
    let (table, rest) = text.split_once("stock:").unwrap();
    let (stock, rest) = rest.split_once('\n').unwrap_or((rest, ""));
    let parts: Vec<&str> = table.split(['<', '>']).collect();
    let mut hidden: Vec<&str> =
        parts.iter().copied().skip(1).step_by(2).chain(stock.split_whitespace()).collect();
    let mut text = parts[0].to_owned();
    for after in parts.iter().skip(2).step_by(2) {
        text += &format!("<{}>{after}", hidden.pop().unwrap());
    }
    hidden.reverse();
    position(&format!("{text}stock: {}\n{rest}", hidden.join(" ")))
}

#[test]
fn a_stock_is_remembered_once_it_has_gone_by() {
    let mut position = deal_of("forty-and-eight", 1);
    assert_ne!(View::of(&position).stand_in(), &position);
    (0..=72).for_each(|_| _ = position.play(Move::Draw).unwrap());
    assert_eq!((position.stock().len(), View::of(&position).stand_in()), (72, &position));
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
