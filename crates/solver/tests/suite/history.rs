//! What the player plays depends on the game so far, and on nothing else.

use std::collections::HashSet;

use thieves_rules::{Move, Position, Replay, RuleSet, Turn};
use thieves_solver::{Line, Player, Prospect, finish};

use crate::deal;

fn fresh_line(turn: &Turn) -> Line {
    let mut player = Player::default();
    finish(|| player.line(turn))
}

/// The game leaves the hints now and then, so that lines are dropped and planned again.
#[test]
fn a_new_player_gives_the_line_that_one_who_saw_the_game_does_and_hints_never_loop() {
    // One player for all games, so that what it remembers of one must not leak into the next.
    let mut player = Player::default();
    for &rules in RuleSet::ALL {
        let mut position = deal(rules, 100_001);
        let (mut turn, mut seen) = (Turn::at(&position, false), HashSet::<Position>::new());
        for nth in 1.. {
            let line = finish(|| player.line(&turn));
            if nth % 41 == 0 {
                assert_eq!(fresh_line(&turn), line, "{}", turn.replay());
            }
            let Some(&hinted) = line.moves.first() else { break };
            let stray = position.legal_moves().into_iter().rfind(|&made| made != Move::Draw);
            let stray = stray.filter(|_| nth % 13 == 0 && nth < 130);
            if stray.is_some() {
                seen.clear();
            }
            assert!(stray.is_some() || seen.insert(position.clone()), "{} loops", rules.name);
            turn.follow(&mut position, stray.unwrap_or(hinted));
        }
        assert!(position.is_won() || position.stock_move().is_err(), "{position}");
    }
}

#[test]
fn a_first_hint_in_the_middle_of_an_open_game_follows_a_win_to_its_end() {
    let text = "game: beleaguered-castle\ndeal: 10016\nmoves: 7-3 4-7 5-7 1-3 1-5 4-7";
    let game: Replay = text.parse().unwrap();
    let (mut turn, mut position) = (Turn::of(&game, false), game.end().unwrap());
    while !position.is_won() {
        let line = fresh_line(&turn);
        assert!(line.prospect == Prospect::Win && position.is_won_by(&line.moves), "{position}");
        turn.follow(&mut position, line.moves[0]);
    }
}

#[test]
fn a_line_never_comes_back_to_where_it_has_been() {
    let text = include_str!("../../../../testdata/coach/spider-aside-and-back.txt");
    let game: Replay = text.parse().unwrap();
    let mut position = game.end().unwrap();
    let (line, mut seen) = (fresh_line(&Turn::of(&game, false)), HashSet::from([position.clone()]));
    assert!(line.moves.len() > 1);
    for made in line.moves {
        position.play(made).unwrap();
        assert!(seen.insert(position.clone()), "{made}");
    }
}
