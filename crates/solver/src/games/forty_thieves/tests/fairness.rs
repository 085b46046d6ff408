//! The fair player: it cannot peek, never loops, and tells the truth.

use std::collections::HashSet;

use thieves_rules::{Move, Position, Progress, ProgressSearch, View, parse_moves};

use super::positions::{deal, deal_of, family, position, setup};
use crate::games::forty_thieves::board::Board;
use crate::search::evaluation::{Evaluated, Score};
use crate::search::fair::lookahead::Lookahead;
use crate::{Hint, Player};

fn fresh_hint(position: &Position) -> Option<Hint> {
    Player::default().hint(&View::of(position))
}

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

#[test]
fn hints_from_bare_positions_never_loop_and_match_those_of_a_player_who_remembers() {
    for number in 100_000..100_003 {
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
fn in_every_game_hints_end_and_are_those_of_a_new_player() {
    // One player for them all, so that what it remembers of one game must not leak into the next.
    let mut player = Player::default();
    for rules in family() {
        let (mut position, mut seen) = (deal_of(rules.name, 100_001), HashSet::new());
        while let Some(hint) = player.hint(&View::of(&position)) {
            assert!(seen.insert(position.clone()), "{} loops", rules.name);
            if seen.len() % 9 == 1 {
                assert_eq!(fresh_hint(&position).as_ref(), Some(&hint), "{position}");
            }
            position.play(hint.next).unwrap();
        }
        assert_eq!(ProgressSearch::new(&position).advance(usize::MAX), Some(Progress::Impossible));
    }
}

#[test]
fn a_stock_is_remembered_once_it_has_gone_by() {
    let mut position = deal_of("forty-and-eight", 1);
    assert_ne!(View::of(&position).stand_in(), &position);
    (0..=72).for_each(|_| _ = position.play(Move::Draw).unwrap());
    assert_eq!((position.stock().len(), View::of(&position).stand_in()), (72, &position));
}

#[test]
fn a_reason_does_not_count_on_a_face_down_card() {
    let text = "game: number-ten\nfoundations: KC KC KS KS KD KD KH TH\n1: <KH> <QH> JH";
    let line = parse_moves("1-f 1-f 1-f").unwrap();
    assert_eq!(Hint::along(&position(text), &line).unwrap().reason, "turns up a card in pile 1");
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
        (
            "1: 9H 5H 8H\n2: 7H 4H\nstock: 6H",
            "1-7 2-f 1-f s",
            "frees the five of hearts to go home soon",
        ),
        ("1: 9H 4H\n2: 5H\nstock: 6H 7H 8H", "1-f 1-6 s", "empties pile 1 in two moves"),
        ("1: 9H 4H 6H\n2: 8H 7H\nstock: 5H", "1-2 1-f s", "frees the four of hearts to go home"),
        (
            "1: 9H 4H\n2: 5H\nstock: 6H 7H 8H",
            "1-f s",
            "every card that could build on it is home already",
        ),
        (
            "1: 9H 6H\nwaste: 7H 5H 4H\nstock: 8H",
            "w-f w-f s",
            "frees the five of hearts to go home",
        ),
        (
            "1: 9H 4H 8H\n2: 5H\nstock: 6H 7H",
            "1-7 s",
            "frees the four of hearts, which can go home",
        ),
        (
            "1: 4H 5H 9H\nwaste: 8H\nstock: 6H 7H",
            "s",
            "turn a card: the eight of hearts could go to pile 1, but would bury the four of hearts deeper in pile 1",
        ),
        (
            "1: 9H 5H\nstock: 6H 4H 7H 8H",
            "s s w-f",
            "turn a card: the four of hearts is two turns away, and will go home",
        ),
        ("1: 9H 8H 7H 6H 5H 4H", "1-f 1-f 1-f 1-f 1-f 1-f 6-f", "empties pile 1 in six moves"),
        ("1: 4H 9H 8H 7H\n2: 5H 6H", "1-7 1-8 1-6 s", "frees the eight of hearts to go to pile 8"),
    ] {
        let line: Vec<Move> = parse_moves(line).unwrap();
        assert_eq!(
            Hint::along(&position(&format!("{rest}\n{cards}")), &line).unwrap().reason,
            reason
        );
    }
}
