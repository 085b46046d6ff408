//! The daily deals that have been played. A day is a local calendar date, in days since 1970.

use std::collections::HashSet;

use thieves_rules::RuleSet;

use super::{Aid, Shared, Summary};
use crate::words::{clock, counted};

const PACK: usize = RuleSet::FORTY_THIEVES.cards();

/// The game of a day that went best.
pub fn game_of(games: &[Shared], day: i32) -> Option<&Shared> {
    games
        .iter()
        .filter(|game| game.daily == Some(day))
        .max_by_key(|game| (game.best.is_some(), game.started))
}

/// A win that was only watched does not count.
pub fn days_won(games: &[Shared]) -> HashSet<i32> {
    let is_won = |game: &&Shared| game.aid().is_some_and(|aid| aid != Aid::Watching);
    games.iter().filter(is_won).filter_map(|game| game.daily).collect()
}

/// Days won in a row, up to today or, while today's is still open, yesterday.
pub fn streak(won: &HashSet<i32>, today: i32) -> usize {
    let last = today - i32::from(!won.contains(&today));
    (0..).take_while(|back| won.contains(&(last - back))).count()
}

/// How a game went, for telling others. It gives away no card.
pub fn result(game: &Summary) -> String {
    let par = game.par.map_or(String::new(), |par| format!(" (par: the hints {})", par.told(PACK)));
    let Some((win, aid)) = game.best.zip(game.aid()) else {
        return format!("{} home{par}", counted(game.score(), "card"));
    };
    let how = ["unaided", "with help", "by watching the coach"][aid as usize];
    format!("won {how} in {}, {}{par}", counted(win.moves, "move"), clock(win.millis))
}

#[test]
fn a_streak_waits_for_today_and_ends_at_a_gap_or_a_watched_win() {
    let won = |day, aid| Summary {
        daily: Some(day),
        best: Some(super::Win { millis: 61_000, moves: 200 }),
        won_with: Some(aid),
        ..Summary::default()
    };
    let games =
        [won(6, Aid::Nothing), won(7, Aid::Watching), won(8, Aid::Help), won(9, Aid::Nothing)]
            .map(Shared::new);
    assert_eq!([7, 9, 10, 11].map(|today| streak(&days_won(&games), today)), [1, 2, 2, 0]);
    assert_eq!(days_won(&[games.clone(), games.clone()].concat()).len(), 3);
    assert_eq!(result(&games[2]), "won with help in 200 moves, 1:01");
    let lost =
        Summary { home: 40, par: Some(super::Par { home: 61, moves: 150 }), ..Summary::default() };
    assert_eq!(result(&lost), "40 cards home (par: the hints send 61 home)");
}
