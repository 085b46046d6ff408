//! The ways to arrange a table, and which of them is the best to play on.
//!
//! Large cards count most. A plan loses by it if its columns are too short for the usual pile, or
//! its foundations are smaller than the cards.

mod arc;
mod bands;
mod trial;
mod wings;

use bands::Homes;
use trial::Trial;

use thieves_rules::games::Shape;

use crate::table::frame::{Frame, Screen};
use crate::table::geometry::Size;
use crate::table::needs::Needs;

/// The least strip in which an index reads at arm's length.
const READABLE_STRIP: u8 = 15;
/// Below this width a card has a plain face, which may be of any length.
pub const PLAIN_FACE: f32 = 66.0;

#[derive(Clone, Copy)]
enum Plan {
    /// With so many rows of piles.
    Bands(usize, Homes),
    Wings,
    Arc,
}

/// Each with what its cards' width counts for, since the plainer plans are worth a little.
fn plans(screen: Screen, shape: Shape) -> &'static [(Plan, f32)] {
    use Homes::{Above, Beside};
    use Plan::Bands;
    match (shape, screen.size.height > screen.size.width) {
        (Shape::Bands, true) if !screen.one_row => {
            &[(Bands(1, Above), 1.0), (Bands(2, Above), 0.9), (Bands(2, Beside(1)), 1.0)]
        }
        (Shape::Bands | Shape::Ladder, true) => &[(Bands(1, Above), 1.0)],
        (Shape::Bands, false) => &[
            (Bands(1, Above), 1.0),
            (Bands(1, Beside(2)), 0.9),
            (Bands(1, Beside(3)), 0.9),
            (Bands(1, Beside(1)), 0.9),
        ],
        (Shape::Ladder, false) => &[(Bands(1, Beside(1)), 1.0)],
        (Shape::Wings, true) => &[(Bands(2, Above), 1.0), (Bands(2, Beside(1)), 1.0)],
        (Shape::Wings, false) => &[(Plan::Wings, 1.0), (Bands(1, Beside(1)), 0.7)],
        (Shape::Arc, true) => &[(Bands(2, Above), 1.0)],
        // An arc takes sixteen cards' width, so it is kept for where that leaves them large.
        (Shape::Arc, false) if screen.size.width >= 17.0 * PLAIN_FACE && !screen.large_print => {
            &[(Plan::Arc, 1.0), (Bands(2, Beside(2)), 0.5)]
        }
        (Shape::Arc, false) => &[(Bands(2, Beside(2)), 1.0)],
    }
}

impl Plan {
    /// It is worked out with the deck on the right, and then mirrored if need be.
    fn frame(self, trial: Trial) -> Option<Frame> {
        let frame = match self {
            Plan::Bands(rows, homes) => trial.in_bands(rows, homes),
            Plan::Wings => return trial.in_wings(),
            Plan::Arc => trial.in_arc(),
        }?;
        let Screen { stock_on_left, size, .. } = trial.screen;
        Some(if stock_on_left { frame.mirrored(size.width) } else { frame })
    }
}

fn merit(frame: &Frame, needs: Needs) -> f32 {
    let Frame { card, least_strip, .. } = *frame;
    let lines = |height: f32| (height - card.height) / least_strip / (needs.usual_pile - 1) as f32;
    let room = frame.columns.iter().map(|column| lines(column.height)).fold(1.0, f32::min);
    let (home, room) = (frame.squared[0], if frame.is_sideways { 1.0 } else { room });
    let wholeness = (home.width / card.width).min(home.height / card.height);
    let length = card.height / card.width;
    card.width * room.powf(0.7) * (0.8 + 0.2 * wholeness) * (0.9 + 0.07 * length)
}

pub fn frame_for(screen: Screen, needs: Needs) -> Frame {
    let Size { width, height } = screen.size;
    let widest = (2.0 * width / needs.columns as f32).min(height / 4.0) as u16;
    let mut best: Option<(f32, Frame)> = None;
    for least_strip in (1..=READABLE_STRIP).rev().map(f32::from) {
        // A smaller index is a last resort, though a larger card may make up for it.
        let sharpness = (least_strip / f32::from(READABLE_STRIP)).powi(3);
        // A narrower card could not show an index of that height.
        let narrowest = ((1.5 * least_strip) as u16).max(10);
        for width in (narrowest..=widest).rev().map(f32::from) {
            if best.as_ref().is_some_and(|(merit, _)| *merit > 1.02 * sharpness * width) {
                break;
            }
            let lengths: &[f32] = if width < PLAIN_FACE { &[1.25, 1.4, 1.6] } else { &[1.4] };
            for (length, &(plan, worth)) in lengths
                .iter()
                .flat_map(|it| plans(screen, needs.shape).iter().map(move |plan| (it, plan)))
            {
                let card = Size { width, height: (length * width).round() };
                let least_strip = least_strip.max((0.15 * width).round());
                let Some(frame) = plan.frame(Trial { screen, needs, card, least_strip }) else {
                    continue;
                };
                let merit = worth * sharpness * merit(&frame, needs);
                if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                    best = Some((merit, frame));
                }
            }
        }
    }
    // A window too small for any table gets one that runs off its edge.
    let side = (2.0 * width.max(height)).max(320.0);
    let larger = Screen { size: Size { width: side, height: side }, ..screen };
    best.map_or_else(|| frame_for(larger, needs), |(_, frame)| frame)
}
