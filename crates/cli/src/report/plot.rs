//! A chart of the share of deals settled within each time. Wins are stacked from the bottom and
//! proved losses from the top, so the band between them is the share still unknown.

use std::collections::BTreeMap;

use plotters::prelude::*;

use super::tally::Group;
use crate::chart::{self, Area, Drawn, FONT};
use crate::row::Verdict;

const PANEL: (u32, u32) = (760, 400);
/// Just under a millisecond, so that rounding does not drop that label from the axis.
const SHORTEST_SECONDS: f64 = 0.000_999;
/// A day. A row may say anything, and the axis must end.
const LONGEST_SECONDS: f64 = 86_400.0;
const STEPS: i32 = 200;
const UNKNOWN: RGBColor = RGBColor(0xf1, 0xef, 0xe9);

pub fn draw(groups: &BTreeMap<String, Group>) -> String {
    chart::svg("Verdicts against time", (PANEL.0, PANEL.1 * groups.len() as u32), |area| {
        let panels = area.split_evenly((groups.len(), 1));
        groups.iter().zip(&panels).try_for_each(|((name, group), area)| panel(area, name, group))
    })
}

fn panel(area: &Area, name: &str, group: &Group) -> Drawn {
    let longest =
        group.deals.values().map(|entry| entry.seconds).fold(0.01, f64::max).min(LONGEST_SECONDS);
    let deals = group.deals.len();
    let (area, key) = area.split_vertically(PANEL.1 - 36);
    let mut chart = ChartBuilder::on(&area)
        .caption(
            format!("{name}: {deals} {}", if deals == 1 { "deal" } else { "deals" }),
            (FONT.0, 20),
        )
        .margin(12)
        .margin_right(30)
        .x_label_area_size(44)
        .y_label_area_size(48)
        .build_cartesian_2d((SHORTEST_SECONDS..longest).log_scale(), 0.0..100.0)?;
    chart.plotting_area().fill(&UNKNOWN)?;

    let share = |verdict: Verdict, seconds: f64| {
        let settled =
            group.with_verdict(verdict).filter(|entry| entry.seconds <= seconds * (1.0 + 1e-9));
        100.0 * settled.count() as f64 / deals as f64
    };
    let caption = |name: &str, verdict| format!("{name}: {:.1}%", share(verdict, f64::INFINITY));
    let mut captions = Vec::new();
    for (verdict, edge, colour, name) in [
        (Verdict::Winnable, 0.0, RGBColor(0x8c, 0xc7, 0xa8), "proved winnable"),
        (Verdict::Unwinnable, 100.0, RGBColor(0xe5, 0x9a, 0x8f), "proved unwinnable"),
    ] {
        let time = |step| {
            SHORTEST_SECONDS * (longest / SHORTEST_SECONDS).powf(f64::from(step) / f64::from(STEPS))
        };
        let points =
            (0..=STEPS).map(time).map(|seconds| (seconds, (edge - share(verdict, seconds)).abs()));
        chart.draw_series(AreaSeries::new(points, edge, colour))?;
        captions.push((colour, caption(name, verdict)));
    }
    captions.insert(1, (UNKNOWN, caption("unknown", Verdict::Unknown)));

    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(FONT)
        .x_desc("time for one deal")
        .x_label_formatter(&|seconds| format!("{} s", *seconds as f32))
        .y_labels(6)
        .y_label_formatter(&|percent| format!("{percent}%"))
        .draw()?;
    chart::key(&key, &captions)
}
