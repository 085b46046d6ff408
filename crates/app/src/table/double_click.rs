//! Where one tap moves a card, a double click made by habit must not move two.

use super::geometry::Point;

/// Quicker than a double tap, so that a player can still tap one card after another.
const MILLIS: f64 = 300.0;
const PIXELS: f32 = 5.0;

/// Where and when one tap last moved a card.
#[derive(Default)]
pub struct LastTap(pub Option<(Point, f64)>);

impl LastTap {
    pub fn is_repeated_by(&self, tap: Option<(Point, f64)>) -> bool {
        self.0.zip(tap).is_some_and(|((first, then), (second, now))| {
            let apart = second - first;
            now - then < MILLIS && apart.x.abs().max(apart.y.abs()) < PIXELS
        })
    }
}
