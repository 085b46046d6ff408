//! The ring that the cards form after a win.

use std::f32::consts::TAU;

use super::geometry::{Point, Size};

/// How much smaller the cards are in the ring, to leave room inside it.
pub fn scale(table: Size, card: Size) -> f32 {
    (table.width.min(table.height) / 7.0 / card.height).min(1.0)
}

/// A card's corner, and its turn in degrees.
pub fn wreath(table: Size, card: Size, index: usize, count: usize) -> (Point, f32) {
    let turn = index as f32 / count as f32;
    let (sin, cos) = (TAU * turn).sin_cos();
    let length = scale(table, card) * card.height;
    let (across, down) = ((table.width - length) / 2.0, (table.height - length) / 2.0);
    let (across, down) = (across.min(1.7 * down) - 6.0, down.min(1.45 * across) - 6.0);
    let x = (table.width - card.width) / 2.0 + across * sin;
    let y = (table.height - card.height) / 2.0 - down * cos;
    let outward = (down * sin).atan2(across * cos).to_degrees();
    (Point { x, y }, outward)
}
