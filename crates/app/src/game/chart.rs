//! Cards home, game by game, as a picture.

use thieves_words::say;

use super::stats;

const GAMES_SHOWN: usize = 60;
/// Fewer games than this leave room to the right, so that a bar is never a slab.
const LEAST_BARS: usize = 20;
/// The line is the mean of so many games.
const MEAN_OF: usize = 10;
const WIDTH: usize = 600;

/// A bar for each of the latest figures out of `most`, and a line for their running mean.
pub fn bars(all: &[usize], most: usize) -> String {
    let first = all.len().saturating_sub(GAMES_SHOWN);
    let pitch = WIDTH / (all.len() - first).max(LEAST_BARS);
    let mean = |last: usize| {
        stats::mean(&all[(last + 1).saturating_sub(MEAN_OF)..=last]).unwrap_or_default()
    };
    let (mut bars, mut line) = (String::new(), String::new());
    for (nth, &score) in all.iter().enumerate().skip(first) {
        let (x, height) = ((nth - first) * pitch, score.clamp(1, most));
        let class = if score >= most { "full" } else { "" };
        let (y, width) = (most - height, pitch - 2);
        bars += &format!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        );
        line += &format!("{},{} ", x + width / 2, most.saturating_sub(mean(nth)));
    }
    let label = say!(score_chart, lately = all.len().checked_sub(1).map_or(0, mean));
    format!(
        r#"<svg viewBox="0 0 {WIDTH} {most}" preserveAspectRatio="none" role="img" aria-label="{label}">{bars}<polyline points="{line}"/></svg>"#
    )
}

#[test]
fn it_shows_the_latest_games_and_the_mean_of_the_last_ten() {
    let all = [vec![104; 70], vec![20; 5], vec![30; 5]].concat();
    let chart = bars(&all, 104);
    assert_eq!((chart.matches("<rect").count(), chart.matches("full").count()), (60, 50));
    assert!(chart.contains("Lately 25 on average") && chart.contains(",79 \""), "{chart}");
}
