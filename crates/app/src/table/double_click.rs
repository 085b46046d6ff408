//! Where one tap does much, a double click made by habit must not do it twice.

use thieves_rules::{Draw, Place};

use super::geometry::Point;
use super::gesture::{Gesture, Hand, Scene};

/// Quicker than a double tap, so that a player can still tap one card after another.
const MILLIS: f64 = 400.0;
/// The two taps of a finger fall this far apart.
const PIXELS: f32 = 20.0;

/// A tap that can make a move by itself: one that plays a card, deals a row or shifts the piles.
#[derive(Clone, Copy)]
pub struct Tap {
    place: Option<Place>,
    point: Option<Point>,
    time: f64,
}

impl Tap {
    pub fn of(gesture: Gesture, hand: &Hand, scene: Scene) -> Option<Tap> {
        let (place, point, time) = match gesture {
            Gesture::Release(point, time) if !hand.has_strayed() => {
                (hand.pressed().map(|spot| spot.place), Some(point), time)
            }
            Gesture::Tap(spot, time) => (Some(spot.place), None, time),
            _ => return None,
        };
        let does_much = match place {
            Some(Place::Stock) => point.is_some() && scene.position.rules().draw != Draw::Turn,
            _ => scene.settings.one_tap,
        };
        does_much.then_some(Tap { place, point, time })
    }

    pub fn repeats(self, first: Tap) -> bool {
        let is_near = |(one, other): (Point, Point)| {
            (one.x - other.x).abs().max((one.y - other.y).abs()) < PIXELS
        };
        let is_there =
            self.place == first.place || self.point.zip(first.point).is_some_and(is_near);
        is_there && self.time - first.time < MILLIS
    }
}
