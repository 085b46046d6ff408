//! The ring that the cards form after a win.

use super::geometry::{Point, Size};

/// Bhaskara's approximation, of a share of a turn. The exact one would add kilobytes to the page.
fn sine(turn: f32) -> f32 {
    let (half, sign) = ((2.0 * turn).fract(), if turn.fract() < 0.5 { 1.0 } else { -1.0 });
    sign * 16.0 * half * (1.0 - half) / (5.0 - 4.0 * half * (1.0 - half))
}

/// How much smaller the cards are in the ring, to leave room inside it.
pub fn scale(table: Size, card: Size) -> f32 {
    (table.width.min(table.height) / 7.0 / card.height).min(1.0)
}

/// A card's corner, and its turn in degrees.
pub fn wreath(table: Size, card: Size, index: usize, count: usize) -> (Point, f32) {
    let turn = index as f32 / count as f32;
    let (sin, cos) = (sine(turn), sine(turn + 0.25));
    let length = scale(table, card) * card.height;
    let (across, down) = ((table.width - length) / 2.0, (table.height - length) / 2.0);
    let (across, down) = (across.min(1.7 * down) - 6.0, down.min(1.45 * across) - 6.0);
    let x = (table.width - card.width) / 2.0 + across * sin;
    let y = (table.height - card.height) / 2.0 - down * cos;
    let outward = (down * sin).atan2(across * cos).to_degrees();
    (Point { x, y }, outward)
}
