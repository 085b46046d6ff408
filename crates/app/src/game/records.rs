//! The records that a win has set.

use thieves_rules::RuleSet;
use thieves_words::say;

use super::stats::Stats;
use super::{Aid, Shared, Summary, score};
use crate::words::clock;

/// A line for each. `played` are the games of its kind, as [`played`](super::stats::played) lists them.
pub fn set_by(game: &Summary, played: &[Shared], rules: &RuleSet) -> Vec<String> {
    let is_other = |other: &&Shared| other.original_id() != game.original_id();
    let others: Vec<Shared> = played.iter().filter(is_other).cloned().collect();
    if others.len() == played.len() || !game.is_players_own() || game.best.is_none() {
        return Vec::new();
    }
    let (before, now) = (Stats::of(&others), Stats::of(played));
    let mut records = Vec::new();
    let wins_of = |grade| &before.graded[grade as usize];
    if before.won == 0 {
        records.push(say!(first_win, game = rules));
    } else if before.best.is_none() && game.aid() == Some(Aid::Nothing) {
        records.push(say!(first_unaided_win).to_owned());
    } else if let Some(grade) =
        game.grade.filter(|&it| wins_of(it).unaided + wins_of(it).helped == 0)
    {
        records.push(say!(first_graded_win, grade = grade.title()));
    }
    if let Some(best) = now.best {
        if before.best.is_none_or(|old| best.millis < old.millis) {
            records.push(say!(record_time, time = clock(best.millis)));
        }
        if before.best.is_none_or(|old| best.moves < old.moves) {
            records.push(match score::points(rules, rules.cards(), best.moves) {
                Some(points) => say!(record_score, points),
                None => say!(record_moves, moves = best.moves),
            });
        }
    }
    if now.best_streak > before.best_streak.max(1) {
        records.push(say!(record_streak, wins = now.best_streak));
    }
    records
}

#[test]
fn a_win_names_the_records_that_no_other_game_holds() {
    let won = |nth: u64, millis, moves, aid| {
        Shared::new(Summary {
            id: nth.to_string(),
            start: "deal: 2".to_owned(),
            started: Some(nth),
            best: Some(super::Win { millis, moves }),
            won_with: Some(aid),
            ..Summary::default()
        })
    };
    let games = [
        won(1, 9000, 100, Aid::Help),
        won(2, 61_000, 200, Aid::Nothing),
        won(3, 61_000, 199, Aid::Nothing),
        won(4, 5000, 100, Aid::Watching),
    ];
    let of = |nth: usize| set_by(&games[nth], &games[..=nth], &RuleSet::FORTY_THIEVES).join(". ");
    assert_eq!(of(0), "Your first win at Forty Thieves");
    assert_eq!(
        of(1),
        "Your first win without help. Best time: 1:01. Fewest moves: 200. Longest streak: 2 wins"
    );
    assert_eq!(of(2), "Fewest moves: 199. Longest streak: 3 wins");
    assert_eq!(of(3), "");
}
