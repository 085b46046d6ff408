//! A review as a chart: the chance as a line, and what is proved as a band under it.

use plotters::prelude::*;
use thieves_coach::review::{Finding, Review};
use thieves_coach::timeline::Timeline;

use crate::chart::{self, Area, Drawn, FONT};

const WIDTH: u32 = 760;
const CHANCES_HEIGHT: u32 = 260;
const BAND_HEIGHT: u32 = 116;
const CHANCE: RGBColor = RGBColor(0xb8, 0x86, 0x0b);

pub fn draw(review: &Review, findings: &[Finding], timeline: &Timeline) -> String {
    // A game with no chances has only the band.
    let above = if review.has_estimates() { CHANCES_HEIGHT } else { 0 };
    chart::svg("The chance of winning through a game", (WIDTH, above + BAND_HEIGHT), |area| {
        let (upper, lower) = area.split_vertically(above);
        if above > 0 {
            chances(&upper, review, findings, timeline.moves)?;
        }
        band(&lower, timeline)
    })
}

/// Both parts take the same width, so that a move lies at one place in both.
fn builder<'a, 'b>(area: &'a Area<'b>) -> ChartBuilder<'a, 'a, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.margin(8).margin_right(24).y_label_area_size(56);
    builder
}

fn chances(area: &Area, review: &Review, findings: &[Finding], moves: usize) -> Drawn {
    let mut chart = builder(area).build_cartesian_2d(0.0..moves.max(1) as f64, 0.0..100.0)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .label_style(FONT)
        .y_desc("estimated chance")
        .y_labels(3)
        .y_label_formatter(&|percent| format!("{percent}%"))
        .draw()?;
    let point = |at: usize| Some((at as f64, 100.0 * f64::from(review.chances[at].figure()?)));
    let line = AreaSeries::new((0..review.chances.len()).filter_map(point), 0.0, CHANCE.mix(0.15));
    chart.draw_series(line.border_style(CHANCE.stroke_width(2)))?;
    let dots = findings
        .iter()
        .filter_map(|it| point(it.decision().after))
        .map(|at| Circle::new(at, 4, BLACK.filled()));
    chart.draw_series(dots).map(drop)
}

fn band(area: &Area, timeline: &Timeline) -> Drawn {
    let (area, key) = area.split_vertically(BAND_HEIGHT - 32);
    let last = timeline.moves.max(1) as f64;
    let mut chart =
        builder(&area).x_label_area_size(44).build_cartesian_2d(0.0..last, -1.0..1.0)?;
    let is_a_position = |at: f64| at.fract() == 0.0 && at <= timeline.moves as f64;
    let whole = |at: &f64| if is_a_position(*at) { at.to_string() } else { String::new() };
    chart
        .configure_mesh()
        .disable_mesh()
        .disable_y_axis()
        .label_style(FONT)
        .x_desc("moves made")
        .x_labels((timeline.moves + 1).clamp(2, 11))
        .x_label_formatter(&whole)
        .draw()?;
    let edge = |at: usize| if at > timeline.moves { last } else { (at as f64 - 0.5).max(0.0) };
    let (open, lost) = (edge(timeline.open_from), edge(timeline.lost_from));
    // They differ in height as well as in colour.
    let stretches = [
        ("proved winnable", RGBColor(0x1c, 0x80, 0x49), 0.0, open, 0.8),
        ("not known", RGBColor(0x88, 0x88, 0x88), open, lost, 0.1),
        ("proved lost", RGBColor(0xb3, 0x30, 0x1c), lost, last, 0.35),
    ];
    let shown = stretches.into_iter().filter(|&(_, _, from, to, _)| from < to);
    chart.draw_series(shown.map(|(_, colour, from, to, height)| {
        Rectangle::new([(from, -height), (to, height)], colour.filled())
    }))?;
    chart::key(&key, &stretches.map(|(name, colour, ..)| (colour, name.to_owned())))
}
