//! How often a review proves the losing move, in deals that the solver wins and hasty play loses.

use std::time::{Duration, Instant};

use rayon::prelude::*;
use thieves_coach::{Inquest, played_in_haste, verdict};
use thieves_rules::{DealNumber, Replay, RuleSet, Start};
use thieves_solver::Verdict;

/// About a second's search, as in the surveys.
const WINNABLE_WITHIN: u64 = 400_000;

fn lost_in_haste(deal: DealNumber) -> Option<Replay> {
    let game = played_in_haste(Start::Deal(RuleSet::FORTY_THIEVES, deal));
    let is_winnable =
        || matches!(verdict(&game.start.position(), WINNABLE_WITHIN), Verdict::Winnable(_));
    (!game.end().ok()?.is_won() && is_winnable()).then_some(game)
}

/// Gives each of so many games so many seconds on one core, and says what came of it.
pub fn measure(first: u64, count: u64, seconds: u64) -> String {
    let deals =
        (first..first + 5 * count / 2).into_par_iter().filter_map(|it| DealNumber::new(it.into()));
    let mut games: Vec<Replay> = deals.filter_map(lost_in_haste).collect();
    games.truncate(count as usize);
    let gap = |game: &Replay| {
        let (mut inquest, began) = (Inquest::new(game), Instant::now());
        while began.elapsed() < Duration::from_secs(seconds) && inquest.work(u64::MAX).is_pending()
        {
        }
        let timeline = inquest.timeline;
        timeline.turning_point().map_or((timeline.lost_from - timeline.open_from).max(1), |_| 0)
    };
    let mut gaps: Vec<usize> = games.par_iter().with_max_len(1).map(gap).collect();
    let proved = gaps.iter().filter(|&&gap| gap == 0).count();
    gaps.retain(|&gap| gap > 0);
    gaps.sort_unstable();
    format!("proved in {proved} of {}; in the others, positions left open: {gaps:?}", games.len())
}
