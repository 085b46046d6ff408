//! The ring that the cards form after a win, round a clearing for the news.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI};

use super::geometry::{Point, Rect, Size};

/// A table with less room than this has a squarer ring, which leaves more inside.
const ROOMY: f32 = 640.0;

pub struct Wreath {
    /// The cards' centres lie on this, with its corners rounded.
    path: Rect,
    radius: f32,
    /// A card's, in the ring.
    size: Size,
    /// How much smaller than on the table that is.
    pub scale: f32,
}

impl Wreath {
    pub fn new(table: Size, card: Size) -> Wreath {
        let shorter = table.width.min(table.height);
        let scale = (shorter / if shorter < ROOMY { 9.0 } else { 7.5 } / card.height).min(1.0);
        let size = Size { width: scale * card.width, height: scale * card.height };
        let (width, height) = (table.width.min(1.6 * shorter), table.height.min(1.6 * shorter));
        let corner = Point { x: (table.width - width) / 2.0, y: (table.height - height) / 2.0 };
        let path = Rect::new(corner, Size { width, height }).grown(-size.height / 2.0 - 5.0);
        let radius = if shorter < ROOMY { size.height } else { path.width.min(path.height) / 2.0 };
        Wreath { path, radius, size, scale }
    }

    /// No card lies on it.
    pub fn clearing(&self) -> Rect {
        let inner_radius = self.radius - self.size.height / 2.0;
        self.path.grown(-self.size.height / 2.0 - (1.0 - FRAC_1_SQRT_2) * inner_radius - 1.0)
    }

    /// A card's centre, and its turn in degrees. They go clockwise from the top left.
    pub fn place(&self, index: usize, count: usize) -> (Point, f32) {
        let (core, bend) = (self.path.grown(-self.radius), FRAC_PI_2 * self.radius);
        let mut left =
            index as f32 / count as f32 * (2.0 * (core.width + core.height) + 4.0 * bend);
        let (mut pivot, mut turn) = (core.corner(), 0f32);
        for side in [core.width, core.height, core.width, core.height] {
            let along = left.min(side);
            pivot = pivot + Point { x: along * sine(turn + FRAC_PI_2), y: along * sine(turn) };
            let round = (left - along).min(bend);
            (turn, left) = (turn + round / self.radius, left - along - round);
        }
        let outward =
            Point { x: self.radius * sine(turn), y: -self.radius * sine(turn + FRAC_PI_2) };
        (pivot + outward, turn.to_degrees())
    }

    /// Of a card in the ring.
    #[cfg(test)]
    pub fn outline(&self, index: usize, count: usize) -> Vec<Point> {
        let (centre, degrees) = self.place(index, count);
        let (sin, cos) = degrees.to_radians().sin_cos();
        let point = |(across, down): (f32, f32)| {
            let (x, y) = (across * self.size.width / 2.0, down * self.size.height / 2.0);
            centre + Point { x: x * cos - y * sin, y: x * sin + y * cos }
        };
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (0.0, 1.0), (-1.0, 1.0)].map(point).to_vec()
    }
}

/// Bhaskara's, for an angle that is not negative. It is within 0.002, and saves 1% of the first download.
fn sine(radians: f32) -> f32 {
    let half_turns = (radians / PI) as u32;
    let rest = radians - half_turns as f32 * PI;
    let bow = rest * (PI - rest);
    let size = 16.0 * bow / (5.0 * PI * PI - 4.0 * bow);
    if half_turns.is_multiple_of(2) { size } else { -size }
}
