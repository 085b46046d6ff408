//! The hints: they cannot peek, never loop, and keep their word.

use std::collections::HashSet;

use thieves_rules::{Position, View};

use super::{GAMES, on_winning_lines};
use crate::games::Spider;
use crate::games::forty_thieves::tests::fairness::with_hidden_cards_reversed;
use crate::games::forty_thieves::tests::positions::deal_of;
use crate::games::tableau::player::{self, look_ahead};
use crate::search::fair::lookahead::Lookahead;
use crate::{Player, Setup};

/// The positions that the hints lead through, and their reasons.
fn followed(game: &str, number: u32) -> (Vec<Position>, Vec<String>) {
    let (mut player, mut line, mut reasons) =
        (Player::default(), vec![deal_of(game, number)], Vec::new());
    while let Some(hint) = player.hint(&View::of(&line[reasons.len()])) {
        let mut after = line[reasons.len()].clone();
        after.play(hint.next).unwrap();
        line.push(after);
        reasons.push(hint.reason);
    }
    (line, reasons)
}

/// A view would hide the difference, so the searches are handed the real cards.
#[test]
fn spiders_plans_and_odds_do_not_depend_on_an_unseen_card() {
    let advice = |position: &Position| {
        let setup = Setup::shipped(position.rules());
        let plan = look_ahead::<Spider>(&mut Lookahead::default(), position, &setup, 1);
        (plan, player::Player::<Spider>::default().outlook(position, &setup, 250))
    };
    for game in &GAMES[..3] {
        let (line, _) = followed(game, 100_001);
        for position in line.iter().filter(|position| !position.stock().is_empty()).step_by(9) {
            let other = with_hidden_cards_reversed(position);
            assert_ne!(&other, position);
            assert_eq!(advice(&other), advice(position), "{position}");
        }
    }
}

#[test]
fn hints_end_even_if_each_is_asked_of_a_new_player() {
    for game in GAMES {
        let line = on_winning_lines(game, 1);
        let (mut position, mut seen) = (line[line.len() / 2].clone(), HashSet::new());
        while let Some(made) = Player::default().next_move(&View::of(&position)) {
            assert!(seen.insert(position.clone()), "{game} loops");
            position.play(made).unwrap();
        }
        assert!(position.stock().is_empty(), "{position}");
    }
}

#[test]
fn every_hint_has_a_reason_and_a_pile_that_it_promises_is_emptied() {
    let mut promises = 0;
    for game in GAMES {
        let mut wins = 0;
        for (line, reasons) in (100_000..100_004).map(|number| followed(game, number)) {
            wins += usize::from(line[reasons.len()].is_won());
            for (at, reason) in reasons.iter().enumerate() {
                assert!(!reason.is_empty(), "{}", line[at]);
                let promise =
                    reason.strip_prefix("empties pile ").and_then(|rest| rest.split_once(" in "));
                if let Some((pile, count)) = promise {
                    let count = 2 + ["two", "three", "four", "five", "six"]
                        .iter()
                        .position(|it| count.starts_with(it))
                        .unwrap();
                    assert!(
                        line[at + count].pile(pile.parse::<u8>().unwrap() - 1).is_empty(),
                        "{}",
                        line[at]
                    );
                    promises += 1;
                }
            }
        }
        assert!(wins > 0 || game == "spider", "{game}");
    }
    assert!(promises > 20, "{promises}");
}
