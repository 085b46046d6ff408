//! Statistics. They are worked out from the saved games, so no counter can drift or count twice.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Aid, Shared, Summary, Win};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub played: usize,
    pub unaided: usize,
    pub helped: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub played: usize,
    pub won: usize,
    /// Those that are neither won nor lost are in progress.
    pub lost: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Of the unaided wins.
    pub best: Option<Win>,
    /// By grade. Typed cards are in none of these tallies.
    pub graded: [Tally; 3],
    pub daily: Tally,
    pub shuffled: Tally,
}

/// The games in which a move has been made, oldest first, with copies side by side.
pub fn played(games: impl IntoIterator<Item = Shared>) -> Vec<Shared> {
    let played: Vec<_> = games.into_iter().filter(|game| game.started.is_some()).collect();
    // Copies may have been begun at different times, and go by the earliest.
    let mut begun: HashMap<String, Option<u64>> = HashMap::new();
    let copies = played.iter().filter(|game| game.original_id() != game.id);
    begun.extend(copies.map(|copy| (copy.original_id().to_owned(), copy.started)));
    for game in &played {
        begun.get_mut(game.original_id()).into_iter().for_each(|at| *at = game.started.min(*at));
    }
    let began = |game: &Summary| *begun.get(game.original_id()).unwrap_or(&game.started);
    let mut keyed: Vec<_> = played.into_iter().map(|game| (began(&game), game)).collect();
    keyed.sort_unstable_by(|(a_began, a), (b_began, b)| {
        a_began.cmp(b_began).then_with(|| (a.original_id(), &a.id).cmp(&(b.original_id(), &b.id)))
    });
    keyed.into_iter().map(|(_, game)| game).collect()
}

/// Rounded to the nearest, or `None` of no scores.
pub fn mean(scores: &[usize]) -> Option<usize> {
    (scores.iter().sum::<usize>() + scores.len() / 2).checked_div(scores.len())
}

/// Each game of a list that [`played`] made: all that its copies know, and the copies.
fn merged(played: &[Shared]) -> impl Iterator<Item = (Cow<'_, Summary>, &[Shared])> {
    played.chunk_by(|a, b| a.original_id() == b.original_id()).map(|copies| {
        let mut game = Cow::Borrowed(&*copies[0]);
        copies[1..].iter().for_each(|copy| game.to_mut().absorb(copy));
        (game, copies)
    })
}

/// Cards home in each of the player's own games that is over, oldest first.
pub fn scores(played: &[Shared]) -> Vec<usize> {
    let counts = |(game, copies): &(Cow<Summary>, &[Shared])| {
        game.is_players_own() && copies.iter().any(|copy| copy.is_over())
    };
    merged(played).filter(counts).map(|(game, _)| game.score()).collect()
}

impl Tally {
    fn add(&mut self, game: &Summary) {
        self.played += 1;
        self.unaided += usize::from(game.aid() == Some(Aid::Nothing));
        self.helped += usize::from(game.aid() > Some(Aid::Nothing));
    }
}

impl Stats {
    /// Takes the games as [`played`] lists them.
    pub fn of(played: &[Shared]) -> Stats {
        let mut stats = Stats::default();
        for (game, copies) in merged(played) {
            stats.played += 1;
            stats.won += usize::from(game.best.is_some());
            let is_lost = game.best.is_none() && copies.iter().any(|copy| copy.lost);
            stats.lost += usize::from(is_lost);
            match (game.daily, game.grade) {
                (Some(_), _) => stats.daily.add(&game),
                (None, Some(grade)) => stats.graded[grade as usize].add(&game),
                (None, None) if game.is_dealt() => stats.shuffled.add(&game),
                (None, None) => {}
            }
            match game.best {
                _ if !game.is_players_own() => {}
                Some(win) => {
                    stats.streak += 1;
                    stats.best_streak = stats.best_streak.max(stats.streak);
                    if game.aid() == Some(Aid::Nothing) {
                        stats.best = Some(stats.best.map_or(win, |best| best.best_of(win)));
                    }
                }
                None if is_lost => stats.streak = 0,
                None => {}
            }
        }
        stats
    }

    /// Per cent of the games that are over.
    pub fn win_rate(&self) -> Option<usize> {
        let over = self.won + self.lost;
        (100 * self.won + over / 2).checked_div(over)
    }
}

#[test]
fn streaks_and_records_follow_the_order_of_play() {
    let game = |id: &str, started, best: Option<(u64, usize)>, lost, linked_moves| Summary {
        id: id.to_owned(),
        start: "deal: 2".to_owned(),
        best: best.map(|(millis, moves)| Win { millis, moves }),
        started,
        lost,
        linked_moves,
        ..Summary::default()
    };
    let games = [
        game("f", Some(6), Some((700, 230)), false, 0),
        game("a", Some(1), Some((900, 200)), false, 0),
        game("b", Some(2), None, true, 0),
        game("b~copy", Some(2), Some((800, 240)), false, 0),
        game("c", Some(3), None, true, 0),
        game("linked", Some(4), Some((1, 170)), false, 169),
        game("linked and given up", Some(8), None, true, 2),
        game("in progress", Some(7), None, false, 0),
        game("never begun", None, None, true, 0),
    ];
    let best = Some(Win { millis: 700, moves: 200 });
    let stats = Stats::of(&played(games.map(Shared::new)));
    assert_eq!(stats.win_rate(), Some(67));
    assert_eq!(
        stats,
        Stats {
            played: 7,
            won: 4,
            lost: 2,
            streak: 1,
            best_streak: 2,
            best,
            shuffled: Tally { played: 7, unaided: 3, helped: 1 },
            ..Stats::default()
        }
    );
}
