//! A share as it changes, as a picture with axes.

use thieves_words::say;

/// Where the line may lie, in a picture of 400 by 150. The rest is for the axes' labels.
const LEFT: f32 = 44.0;
const RIGHT: f32 = 392.0;
const TOP: f32 = 10.0;
const BOTTOM: f32 = 124.0;

/// Takes each time with its share, oldest first, and a way to write a time. `None` for too few to
/// make a line.
pub fn picture(
    name: &str,
    history: &[(u64, f32)],
    write_date: impl Fn(u64) -> String,
) -> Option<String> {
    let &[(first, from), .., (last, to)] = history else { return None };
    let highest = history.iter().map(|&(_, share)| 100.0 * share).fold(0.0, f32::max);
    let top =
        [4.0, 10.0, 20.0, 40.0, 60.0].into_iter().find(|&top| highest <= top).unwrap_or(100.0);
    let x = |date: u64| {
        LEFT + (RIGHT - LEFT) * date.saturating_sub(first) as f32
            / last.saturating_sub(first).max(1) as f32
    };
    let y = |per_cent: f32| BOTTOM - (BOTTOM - TOP) * per_cent / top;
    let point = |&(date, share): &(u64, f32)| format!("{:.0},{:.0} ", x(date), y(100.0 * share));
    let rule = |per_cent: f32| {
        let (y, label) = (y(per_cent), say!(percent, figure = per_cent as u32));
        format!(
            r#"<path d="M{LEFT} {y}H{RIGHT}"/><text x="38" y="{}" text-anchor="end">{label}</text>"#,
            y + 5.0
        )
    };
    let (rules, line) =
        ([0.0, top / 2.0, top].map(rule).concat(), String::from_iter(history.iter().map(point)));
    let [first, last] = [first, last].map(write_date);
    let end = if last == first { "" } else { &last };
    let [from, to] = [from, to].map(|share| say!(percent, figure = (100.0 * share).round() as u32));
    let label = say!(line_chart, name, from, first, to, last);
    Some(format!(
        r#"<svg viewBox="0 0 400 150" role="img" aria-label="{label}">{rules}<text x="{LEFT}" y="144">{first}</text><text x="{RIGHT}" y="144" text-anchor="end">{end}</text><polyline points="{line}"/></svg>"#
    ))
}

#[test]
fn points_lie_by_their_dates_between_labelled_axes() {
    let chart =
        picture("Skill", &[(100, 0.05), (125, 0.1), (200, 0.2)], |date| format!("day {date}"))
            .unwrap();
    assert!(chart.contains(r#"points="44,96 131,67 392,10 ""#), "{chart}");
    for label in [">0%<", ">10%<", ">20%<", ">day 100<", ">day 200<", "5% (day 100), and 20%"] {
        assert!(chart.contains(label), "{label}");
    }
    assert_eq!(picture("Skill", &[(100, 0.05)], |_| String::new()), None);
}
