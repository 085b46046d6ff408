//! Statistics. They are worked out from the saved games, so no counter can drift or count twice.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use thieves_rules::RuleSet;

use super::score::{Medal, Score};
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
    let (sum, count) = (scores.iter().map(|&it| it as u64).sum::<u64>(), scores.len() as u64);
    (sum + count / 2).checked_div(count).map(|mean| mean as usize)
}

/// Each game of a list that [`played`] made: all that its copies know, and the copies. One that was
/// followed here and played elsewhere counts for nothing.
fn merged(played: &[Shared]) -> impl Iterator<Item = (Cow<'_, Summary>, &[Shared])> {
    let games = played.chunk_by(|a, b| a.original_id() == b.original_id());
    games.filter(|copies| !copies[0].is_followed()).map(|copies| {
        let mut game = Cow::Borrowed(&*copies[0]);
        copies[1..].iter().for_each(|copy| game.to_mut().absorb(copy));
        (game, copies)
    })
}

/// Each of the player's own games that is over, oldest first.
pub fn finished(played: &[Shared]) -> impl Iterator<Item = Cow<'_, Summary>> {
    let counts = |(game, copies): &(Cow<Summary>, &[Shared])| {
        game.is_players_own() && copies.iter().any(|copy| copy.is_over())
    };
    merged(played).filter(counts).map(|(game, _)| game)
}

/// Of those.
pub fn scores(played: &[Shared], rules: &RuleSet) -> Vec<Score> {
    finished(played).filter_map(|game| Score::of(&game, rules)).collect()
}

/// Whether each game that is over was won, oldest first.
pub fn outcomes(played: &[Shared]) -> Vec<bool> {
    let is_over = |(_, copies): &(Cow<Summary>, &[Shared])| copies.iter().any(|it| it.is_over());
    merged(played).filter(is_over).map(|(game, _)| game.best.is_some()).collect()
}

/// Of the player's own games that are over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Averages {
    pub home: Option<usize>,
    pub turned: Option<usize>,
    /// These two are of the wins.
    pub seconds: Option<usize>,
    pub moves: Option<usize>,
    /// As in [`Medal::ALL`].
    pub medals: [usize; 3],
}

impl Averages {
    pub fn of(played: &[Shared], rules: &RuleSet) -> Averages {
        let (mut figures, mut medals): ([Vec<usize>; 4], _) = (Default::default(), [0; 3]);
        let [home, turned, seconds, moves] = &mut figures;
        for game in finished(played) {
            home.push(game.most_cards_home());
            turned.extend(Score::of(&game, rules).map(|score| score.turned));
            seconds.extend(game.best.map(|win| (win.millis / 1000) as usize));
            moves.extend(game.best.map(|win| win.moves));
            Medal::of(&game, rules).inspect(|&medal| medals[medal as usize] += 1);
        }
        let [home, turned, seconds, moves] = figures.map(|all| mean(&all));
        Averages { home, turned, seconds, moves, medals }
    }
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
