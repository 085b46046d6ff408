//! A review as a picture: the chance as a line, and what is proved as a band under it.
//!
//! It is drawn 1000 wide and 130 high, to be stretched, and takes its colours from classes.

use super::{Finding, Review};
use crate::timeline::Timeline;

pub const VIEW_BOX: &str = "0 0 1000 130";
const BAND_TOP: usize = 112;

/// The inside of an `svg` element.
pub fn shapes(review: &Review, findings: &[Finding], timeline: &Timeline) -> String {
    let x =
        |at: f32| (1000.0 * at / timeline.moves.max(1) as f32).clamp(0.0, 1000.0).round() as i32;
    let y = |chance: f32| 104 - (100.0 * chance).round() as i32;
    let point = |at: usize| Some((x(at as f32), y(review.chances.get(at)?.figure()?)));
    let mut svg = String::new();
    if review.has_estimates() {
        let points = (0..review.chances.len()).filter_map(point);
        let line: String = points.map(|(x, y)| format!(" {x},{y}")).collect();
        svg += &format!(
            r#"<path class="rules" d="M0 4h1000M0 54h1000M0 104h1000"/><polygon class="under-chance" points="0,104{line} 1000,104"/><polyline class="chance-line" points="{line}"/>"#
        );
        for (x, y) in findings.iter().filter_map(|finding| point(finding.decision().after)) {
            svg += &format!(r#"<path class="decision" d="M{x} {y}h0"/>"#);
        }
    }
    let edge = |at: usize| if at > timeline.moves { 1000 } else { x(at as f32 - 0.5) };
    let (open, lost) = (edge(timeline.open_from), edge(timeline.lost_from));
    // They differ in height as well as in colour.
    for (class, from, to, height) in
        [("winnable", 0, open, 18), ("not-known", open, lost, 2), ("lost", lost, 1000, 8)]
    {
        let top = BAND_TOP + (18 - height) / 2;
        svg += &format!(
            r#"<rect class="{class}" x="{from}" y="{top}" width="{}" height="{height}"/>"#,
            to - from
        );
    }
    svg
}
