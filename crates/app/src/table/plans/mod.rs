//! The ways to arrange a table, and which of them gives the largest cards.
//!
//! The cards are as large as the usual position allows. A tall column or a long spread closes up,
//! and the cards shrink only when it has closed up as far as still reads.

mod arc;
mod bands;
mod ladder;
mod trial;
mod wings;

use bands::Bands;
use trial::Trial;

use thieves_rules::games::Shape;

use crate::table::frame::{Frame, Screen};
use crate::table::geometry::Size;
use crate::table::needs::Needs;

/// The least strip in which an index reads at arm's length.
const READABLE_STRIP: u8 = 15;
/// Room for any position is worth this much of the cards' width, since they then never change.
const PRICE_OF_CALM: f32 = 0.06;

#[derive(Clone, Copy)]
enum Plan {
    Bands(Bands),
    Ladder,
    Wings {
        is_stacked: bool,
    },
    /// With so many rows of foundations.
    Arc(usize),
}

/// Each with what its cards' width counts for, since the plainer plans are worth a little.
fn plans(screen: Screen, needs: Needs) -> &'static [(Plan, f32)] {
    const ONE_ROW: (Plan, f32) = (Plan::Bands(Bands::Upright(1)), 1.0);
    const TWO_ROWS: (Plan, f32) = (Plan::Bands(Bands::Upright(2)), 0.85);
    match (needs.shape, screen.size.height > screen.size.width) {
        (Shape::Wings, _) => {
            &[(Plan::Wings { is_stacked: false }, 1.0), (Plan::Wings { is_stacked: true }, 0.85)]
        }
        (Shape::Arc, false) => &[(Plan::Arc(2), 1.0), (Plan::Arc(1), 0.95)],
        (Shape::Arc, true) => &[TWO_ROWS],
        (Shape::Ladder, false) if needs.spread == 0 => &[(Plan::Ladder, 1.0)],
        (Shape::Bands, true) if !screen.one_row => &[ONE_ROW, TWO_ROWS],
        (Shape::Bands | Shape::Ladder, true) => &[ONE_ROW],
        // Only in the first does Spider's open stock lie in line with its piles.
        (Shape::Ladder, false) => &[
            (Plan::Bands(Bands::Wide), 1.0),
            (Plan::Bands(Bands::Low), 0.75),
            (Plan::Bands(Bands::LowAndFull), 0.7),
        ],
        (Shape::Bands, false) => &[
            (Plan::Bands(Bands::Wide), 1.0),
            (Plan::Bands(Bands::Low), 0.93),
            (Plan::Bands(Bands::LowAndFull), 0.85),
        ],
    }
}

impl Plan {
    /// It is worked out with the deck on the right, and then mirrored if need be.
    fn frame(self, trial: Trial) -> Option<Frame> {
        let frame = match self {
            Plan::Bands(bands) => trial.in_bands(bands),
            Plan::Ladder => trial.with_ladder(),
            Plan::Wings { is_stacked } => return trial.in_wings(is_stacked),
            Plan::Arc(rows) => trial.in_arc(rows),
        }?;
        Some(if trial.screen.stock_on_left {
            frame.mirrored(trial.screen.size.width)
        } else {
            frame
        })
    }
}

pub fn frame_for(screen: Screen, needs: Needs) -> Frame {
    let [likely, fullest] = [needs.likely(), needs.fullest()].map(|needs| largest(screen, needs));
    let is_as_good = fullest.card.width >= (1.0 - PRICE_OF_CALM) * likely.card.width
        && fullest.least_strip >= likely.least_strip.min(READABLE_STRIP.into());
    if is_as_good { fullest } else { likely }
}

fn largest(screen: Screen, needs: Needs) -> Frame {
    let Size { width, height } = screen.size;
    let widest = (2.0 * width / needs.columns as f32).min(height / 4.0) as u16;
    for least_strip in (1..=READABLE_STRIP).rev().map(f32::from) {
        // A narrower card could not show an index of that height.
        let narrowest = ((1.9 * least_strip) as u16).max(10);
        let best_of = |&(plan, worth): &(Plan, f32)| {
            (narrowest..=widest).rev().map(f32::from).find_map(|width| {
                let card = Size { width, height: (1.4 * width).round() };
                let least_strip = least_strip.max((0.13 * width).round());
                let trial = Trial { screen, needs, card, least_strip };
                Some((worth * width, plan, trial, plan.frame(trial)?))
            })
        };
        let fitting = plans(screen, needs).iter().filter_map(best_of);
        if let Some((_, plan, trial, frame)) = fitting.max_by(|a, b| a.0.total_cmp(&b.0)) {
            // A narrow card shows more of its face if it is long.
            let card = Size { height: (1.6 * trial.card.width).round(), ..trial.card };
            return (card.width < 48.0)
                .then(|| plan.frame(Trial { card, ..trial }))
                .flatten()
                .unwrap_or(frame);
        }
    }
    // A window too small for any table gets one that runs off its edge.
    let side = (2.0 * width.max(height)).max(320.0);
    largest(Screen { size: Size { width: side, height: side }, ..screen }, needs)
}
