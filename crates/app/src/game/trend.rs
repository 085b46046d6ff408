//! The trend of the win rate.

use thieves_words::say;

use super::line_chart;

/// A rate is of so many games.
pub const GAMES_IN_RATE: usize = 20;
/// Fewer say nothing.
const LEAST_GAMES: usize = 5;

fn rate(outcomes: &[bool]) -> f32 {
    let latest = &outcomes[outcomes.len().saturating_sub(GAMES_IN_RATE)..];
    latest.iter().filter(|&&is_won| is_won).count() as f32 / latest.len() as f32
}

/// The latest games against as many before them. `outcomes` say which were won, oldest first.
pub fn in_words(outcomes: &[bool]) -> Option<String> {
    let games = Some((outcomes.len() / 2).min(GAMES_IN_RATE)).filter(|&it| it >= LEAST_GAMES)?;
    let mut wins = outcomes.rchunks(games).map(|some| some.iter().filter(|&&it| it).count());
    let (lately, before) = (wins.next()?, wins.next()?);
    Some(say!(trend, lately, games, before))
}

/// The rate after each game.
pub fn picture(outcomes: &[bool]) -> Option<String> {
    let first = if outcomes.len() > 3 * GAMES_IN_RATE { GAMES_IN_RATE } else { LEAST_GAMES };
    let after = |games: usize| (games as u64, rate(&outcomes[..games]));
    let rates: Vec<(u64, f32)> = (first..=outcomes.len()).map(after).collect();
    line_chart::picture(say!(your_win_rate), &rates, |games| {
        say!(games_ago, games = outcomes.len() - games as usize)
    })
}

#[test]
fn the_trend_compares_the_latest_games_with_those_before() {
    let outcomes =
        [vec![true; 7], vec![false; 19], vec![true], vec![false; 15], vec![true; 5]].concat();
    assert_eq!(
        in_words(&outcomes).unwrap(),
        "You won 5 of your last 20 games, and 1 of the 20 before."
    );
    assert!(picture(&outcomes).unwrap().contains("100% (42 games ago), and 25% (now)"));
    assert_eq!((in_words(&[true; 9]), picture(&[true; 5])), (None, None));
}
