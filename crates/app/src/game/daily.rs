//! The daily deals that have been played. A day is a local calendar date, in days since 1970.

use std::collections::HashSet;

use thieves_rules::RuleSet;
use thieves_words::say;

use super::score::{Medal, Score};
use super::{Aid, Shared, Summary};
use crate::words::clock;

/// The game of a day that went best.
pub fn game_of(games: &[Shared], rules: RuleSet, day: i32) -> Option<&Shared> {
    games
        .iter()
        .filter(|game| game.daily == Some(day) && game.is_of(rules))
        .max_by_key(|game| (game.best.is_some(), game.started))
}

/// A win that was only watched does not count.
pub fn days_won(games: &[Shared]) -> HashSet<i32> {
    let is_won = |game: &&Shared| game.aid().is_some_and(|aid| aid != Aid::Watching);
    games.iter().filter(is_won).filter_map(|game| game.daily).collect()
}

pub fn days_played(games: &[Shared]) -> HashSet<i32> {
    games.iter().filter(|game| game.started.is_some()).filter_map(|game| game.daily).collect()
}

/// Such days in a row, up to today or, while today's is still open, yesterday.
pub fn streak(days: &HashSet<i32>, today: i32) -> usize {
    let last = today - i32::from(!days.contains(&today));
    (0..).take_while(|back| days.contains(&(last - back))).count()
}

/// How a game went, for telling others. It gives away no card.
pub fn result(game: &Summary, rules: &RuleSet) -> String {
    let par = game.par.and_then(|par| par.told(rules));

    let Some((win, aid)) = game.best.zip(game.aid()) else {
        let medal = Medal::of(game, rules).map(Medal::name);
        let score =
            Score::of(game, rules).unwrap_or(Score { home: game.most_cards_home(), turned: 0 });
        return say!(result_of_loss, score = score.told(rules), medal, par);
    };
    let how = ["unaided", "helped", "watched"][aid as usize];
    say!(result_of_win, how, moves = win.moves, time = clock(win.millis), par)
}

#[test]
fn a_streak_waits_for_today_and_ends_at_a_gap_or_a_watched_win() {
    let won = |day, aid| Summary {
        daily: Some(day),
        started: Some(1),
        best: Some(super::Win { millis: 61_000, moves: 200 }),
        won_with: Some(aid),
        ..Summary::default()
    };
    let games =
        [won(6, Aid::Nothing), won(7, Aid::Watching), won(8, Aid::Help), won(9, Aid::Nothing)]
            .map(Shared::new);
    assert_eq!([7, 9, 10, 11].map(|today| streak(&days_won(&games), today)), [1, 2, 2, 0]);
    assert_eq!([7, 9, 10, 11].map(|today| streak(&days_played(&games), today)), [2, 4, 4, 0]);
    assert_eq!(days_won(&[games.clone(), games.clone()].concat()).len(), 3);
    let classic = &RuleSet::FORTY_THIEVES;
    assert_eq!(result(&games[2], classic), "won with help in 200 moves, 1:01");
    let par = Some(super::score::Par { home: 61, moves: 150, turned: None });
    let lost =
        Summary { start: "deal: 2".to_owned(), home: 40, par, best: None, ..won(1, Aid::Nothing) };
    assert_eq!(result(&lost, classic), "40 cards home, for bronze (par: 61 cards home)");
}
