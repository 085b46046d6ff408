//! An SVG chart of the share of deals settled within each time. Wins are stacked from the bottom
//! and proved losses from the top, so the band between them is the share still unknown.

use std::collections::BTreeMap;

use super::tally::Group;
use crate::row::Verdict;

const LEFT: f64 = 56.0;
const WIDTH: f64 = 620.0;
const TOP: f64 = 44.0;
const HEIGHT: f64 = 300.0;
const PANEL_HEIGHT: usize = 400;
/// The time axis is in powers of ten of a second, and begins at a millisecond.
const FIRST_POWER: f64 = -3.0;

pub fn draw(groups: &BTreeMap<String, Group>) -> String {
    let height = PANEL_HEIGHT * groups.len();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 700 {height}\" width=\"700\" font-family=\"sans-serif\" font-size=\"13\">\n\
         <title>Verdicts against time</title>\n<rect width=\"700\" height=\"{height}\" fill=\"white\"/>\n"
    );
    for (nth, (name, group)) in groups.iter().enumerate() {
        svg += &format!(
            "<g transform=\"translate(0 {})\">\n{}</g>\n",
            PANEL_HEIGHT * nth,
            panel(name, group)
        );
    }
    svg + "</svg>\n"
}

fn label(x: f64, y: f64, anchor: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{text}</text>\n")
}

fn panel(name: &str, group: &Group) -> String {
    let longest = group.deals.values().map(|entry| entry.seconds).fold(0.01, f64::max);
    let powers = longest.log10() - FIRST_POWER;
    let x_of = |power: f64| LEFT + WIDTH * (power - FIRST_POWER) / powers;
    let y_of = |share: f64| TOP + HEIGHT * (1.0 - share);
    let deals = group.deals.len();
    let mut svg = label(LEFT, TOP - 16.0, "start", &format!("{name}: {deals} deals"));
    svg += &format!(
        "<rect x=\"{LEFT}\" y=\"{TOP}\" width=\"{WIDTH}\" height=\"{HEIGHT}\" fill=\"#f1efe9\"/>\n"
    );

    let mut captions = String::new();
    for (verdict, colour, caption) in [
        (Verdict::Winnable, "#8cc7a8", "proved winnable"),
        (Verdict::Unwinnable, "#e59a8f", "proved unwinnable"),
    ] {
        let settled_by = |power: f64| {
            group
                .with_verdict(verdict)
                .filter(|entry| entry.seconds.log10() <= power + 1e-9)
                .count() as f64
                / deals as f64
        };
        let level =
            |share: f64| y_of(if verdict == Verdict::Winnable { share } else { 1.0 - share });
        let steps = (0..=200).map(|step| FIRST_POWER + powers * f64::from(step) / 200.0);
        let points: String = steps
            .map(|power| format!(" {:.1},{:.1}", x_of(power), level(settled_by(power))))
            .collect();
        let (edge, right) = (level(0.0), LEFT + WIDTH);
        svg += &format!(
            "<polygon fill=\"{colour}\" points=\"{LEFT},{edge}{points} {right},{edge}\"/>\n"
        );
        let share = settled_by(f64::INFINITY);
        let y =
            if verdict == Verdict::Winnable { edge - 10.0 } else { level(share.min(0.5)) + 17.0 };
        captions += &label(right - 8.0, y, "end", &format!("{caption}: {:.1}%", 100.0 * share));
    }

    let grid_line =
        |path: String| format!("<path d=\"{path}\" stroke=\"black\" stroke-opacity=\".15\"/>\n");
    for percent in (0..=100).step_by(20) {
        let y = y_of(f64::from(percent) / 100.0);
        svg += &(grid_line(format!("M{LEFT} {y:.1}h{WIDTH}"))
            + &label(LEFT - 8.0, y + 4.0, "end", &format!("{percent}%")));
    }
    for power in FIRST_POWER as i32..=longest.log10().floor() as i32 {
        let x = x_of(power.into());
        svg += &(grid_line(format!("M{x:.1} {TOP}v{HEIGHT}"))
            + &label(x, TOP + HEIGHT + 20.0, "middle", &format!("{} s", 10f64.powi(power))));
    }
    svg + &captions + &label(LEFT + WIDTH / 2.0, TOP + HEIGHT + 42.0, "middle", "time for one deal")
}
