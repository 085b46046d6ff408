//! What the command line's charts share.

use plotters::coord::Shift;
use plotters::prelude::*;

pub const FONT: (&str, u32) = ("sans-serif", 16);

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// The title is for screen readers, and is not drawn.
pub fn svg(title: &'static str, size: (u32, u32), draw: impl FnOnce(&Area) -> Drawn) -> String {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    area.fill(&WHITE)
        .and_then(|()| draw(&area))
        .and_then(|()| area.present())
        .expect("it is drawn in memory");
    drop(area);
    svg.replacen('>', &format!(">\n<title>{title}</title>"), 1)
}

/// What each colour means, side by side. The library's own key would cover some of the chart.
pub fn key(area: &Area, captions: &[(RGBColor, String)]) -> Drawn {
    let cells = area.margin(0, 0, 60, 0).split_evenly((1, captions.len()));
    for (cell, (colour, caption)) in cells.iter().zip(captions) {
        let swatch = [(0, 2), (14, 16)];
        cell.draw(&Rectangle::new(swatch, colour.filled()))?;
        cell.draw(&Rectangle::new(swatch, BLACK.mix(0.3)))?;
        cell.draw(&Text::new(caption.as_str(), (20, 4), FONT))?;
    }
    Ok(())
}
