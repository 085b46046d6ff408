//! How often a review proves the losing move: `losing_move FIRST COUNT SECONDS` takes so many deals
//! that the solver wins and hasty play loses, and gives each that long on one core.

use std::error::Error;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use thieves_coach::{Inquest, Searcher, played_in_haste, verdict};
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

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> =
        std::env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    let [first, count, seconds] = numbers[..] else {
        return Err("usage: losing_move FIRST COUNT SECONDS".into());
    };
    let deals =
        (first..first + 5 * count / 2).into_par_iter().filter_map(|it| DealNumber::new(it.into()));
    let mut games: Vec<Replay> = deals.filter_map(lost_in_haste).collect();
    games.truncate(count as usize);
    let gap = |game: &Replay| {
        let (mut inquest, mut searcher, began) =
            (Inquest::new(game), Searcher::default(), Instant::now());
        while began.elapsed() < Duration::from_secs(seconds)
            && inquest.work(&mut searcher, u64::MAX)
        {}
        let timeline = inquest.timeline;
        timeline.turning_point().map_or((timeline.lost_from - timeline.open_from).max(1), |_| 0)
    };
    let mut gaps: Vec<usize> = games.par_iter().with_max_len(1).map(gap).collect();
    let proved = gaps.iter().filter(|&&gap| gap == 0).count();
    gaps.retain(|&gap| gap > 0);
    gaps.sort_unstable();
    println!("proved in {proved} of {}; in the others, positions left open: {gaps:?}", games.len());
    Ok(())
}
