//! Presses, drags and taps, as a state machine that yields moves.
//!
//! It sees only the game and where cards come to rest, never what is in flight.

use thieves_rules::{Move, Position, Source, Target};

use super::geometry::{Point, Rect};
use super::layout::Layout;
use super::place::{Place, Sight, Spot};
use super::speech;
use crate::game::assist::Hold;
use crate::store::settings::Settings;
use crate::words::sentence;

/// Pixels that a press may wander and still be a tap.
const DRAG_THRESHOLD: f32 = 5.0;
const DOUBLE_TAP_MILLIS: f64 = 500.0;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub layout: &'a Layout,
    pub settings: Settings,
}

impl<'a> Scene<'a> {
    pub fn sight(self) -> Sight<'a> {
        Sight { position: self.position, open_stock: self.layout.open_stock }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Nothing,
    Say(String),
    Refuse(String),
    Play(Vec<Move>),
}

impl From<Result<Vec<Move>, String>> for Outcome {
    fn from(planned: Result<Vec<Move>, String>) -> Outcome {
        planned.map_or_else(Outcome::Refuse, Outcome::Play)
    }
}

#[derive(Clone, Copy)]
struct Press {
    spot: Spot,
    origin: Point,
    /// How far the cards have been carried, once the press has become a drag.
    carried: Option<Point>,
}

/// What the player is doing with the cards. Any change to the game starts it afresh.
#[derive(Default)]
pub struct Hand {
    pub held: Option<Hold>,
    /// The card whose twins are lit.
    pub examined: Option<Spot>,
    picked_up_at: Option<f64>,
    press: Option<Press>,
}

impl Hand {
    pub fn is_pressing(&self) -> bool {
        self.press.is_some()
    }

    /// The cards being dragged, and how far.
    pub fn dragged(&self) -> Option<(Hold, Point)> {
        self.held.zip(self.press?.carried)
    }

    pub fn press(&mut self, scene: Scene, point: Point) -> Outcome {
        let Some(spot) = scene.layout.spot_at(point) else {
            *self = Hand::default();
            return Outcome::Nothing;
        };
        let is_far_in_stock = spot.place == Place::Stock
            && spot.index.is_some()
            && spot != Place::Stock.free_end(scene.position);
        if is_far_in_stock && scene.layout.open_stock {
            *self = Hand::default();
            return self.examine(scene, spot);
        }
        // At once, so that no quick or sliding tap is lost.
        if spot.place == Place::Stock {
            return self.tap(scene, spot, 0.0);
        }
        self.press = Some(Press { spot, origin: point, carried: None });
        if self.held.is_some() { Outcome::Nothing } else { self.examine(scene, spot) }
    }

    pub fn drag(&mut self, scene: Scene, point: Point) -> Outcome {
        let Some(press) = self.press else { return Outcome::Nothing };
        let travel = point - press.origin;
        if press.carried.is_none() {
            if travel.x.abs().max(travel.y.abs()) < DRAG_THRESHOLD {
                return Outcome::Nothing;
            }
            // With a card in hand, a short slide is still a tap on where it should go.
            let slid_far = travel.x.abs().max(travel.y.abs()) > scene.layout.card.width / 3.0;
            match lift(scene, press.spot) {
                Ok(hold) if slid_far || self.held.is_none_or(|held| held == hold) => {
                    if self.held.replace(hold) != Some(hold) {
                        self.picked_up_at = None;
                    }
                    self.examined = Some(press.spot);
                }
                Err(why) if slid_far && press.spot.index.is_some() => {
                    *self = Hand::default();
                    return Outcome::Refuse(why);
                }
                _ => return Outcome::Nothing,
            }
        }
        self.press = Some(Press { carried: Some(travel), ..press });
        Outcome::Nothing
    }

    pub fn release(&mut self, scene: Scene, time: f64) -> Outcome {
        let dragged = self.dragged();
        let Some(press) = self.press.take() else { return Outcome::Nothing };
        let Some((hold, travel)) = dragged else { return self.tap(scene, press.spot, time) };
        let rest = scene.layout.rect(press.spot);
        let card = Rect::new(rest.corner() + travel, scene.layout.card);
        if card.overlap(rest) > 0.6 * rest.width * rest.height {
            // It hardly moved: an unsteady tap.
            self.held = self.picked_up_at.and(self.held);
            return self.tap(scene, press.spot, time);
        }
        *self = Hand::default();
        drop_on_table(scene, hold, card)
    }

    /// A tap, a click or a key on a card or a place.
    pub fn tap(&mut self, scene: Scene, spot: Spot, time: f64) -> Outcome {
        let (held, picked_up_at) = (self.held, self.picked_up_at);
        *self = Hand::default();
        if spot.place == Place::Stock {
            return scene
                .position
                .check(Move::Draw)
                .map(|()| vec![Move::Draw])
                .map_err(sentence)
                .into();
        }
        let lifted = lift(scene, spot);
        let mut refusal = None;
        if let Some(hold) = held {
            if lifted == Ok(hold) {
                let double = picked_up_at.is_some_and(|then| time - then < DOUBLE_TAP_MILLIS);
                return if double {
                    hold.best_moves(scene.position).into()
                } else {
                    Outcome::Nothing
                };
            }
            if spot.place != hold.from.into() {
                let stretched = spot.place.target().map(|to| hold.stretched_to(scene.position, to));
                match put(scene.position, stretched.unwrap_or(hold), spot.place) {
                    Ok(moves) => return Outcome::Play(moves),
                    Err(why) => refusal = Some(why),
                }
            }
        }
        let said = self.examine(scene, spot);
        match lifted {
            Ok(hold) if scene.settings.one_tap => return hold.best_moves(scene.position).into(),
            // After a refusal too, so that changing one's mind takes one tap.
            Ok(hold) => (self.held, self.picked_up_at) = (Some(hold), Some(time)),
            Err(_) => {}
        }
        // The waste takes no card, so a tap on one there can only mean picking it up.
        refusal
            .filter(|_| spot.place != Place::Waste || spot.index.is_none())
            .map_or(said, Outcome::Refuse)
    }

    /// Sends the held card home, or else the one at a spot.
    pub fn send_home(&mut self, scene: Scene, spot: Option<Spot>) -> Outcome {
        let hold = self.held.map(Ok).or(spot.map(|spot| lift(scene, spot)));
        *self = Hand::default();
        let hold = hold.unwrap_or_else(|| Err("Pick up a card first.".to_owned()));
        hold.and_then(|hold| hold.moves_to(scene.position, Target::Home)).into()
    }

    pub fn examine(&mut self, scene: Scene, spot: Spot) -> Outcome {
        self.examined = Some(spot);
        speech::card_and_twins(scene.sight(), spot).map_or(Outcome::Nothing, Outcome::Say)
    }

    /// The places that would take what is held.
    pub fn legal_places(&self, position: &Position) -> Vec<Place> {
        let Some(hold) = self.held else { return Vec::new() };
        let targets = (0..position.rules().piles).map(Target::Pile).chain([Target::Home]);
        // A drag carries only the cards that it shows.
        let carried =
            |to| if self.dragged().is_some() { hold } else { hold.stretched_to(position, to) };
        let legal = targets.filter(|&to| carried(to).moves_to(position, to).is_ok());
        let places = legal.filter_map(|to| Place::receiving(position, hold.card(position), to));
        places.filter(|&place| place != hold.from.into()).collect()
    }
}

fn lift(scene: Scene, spot: Spot) -> Result<Hold, String> {
    let position = scene.position;
    let index = spot.index.ok_or("There is no card there.")?;
    let count = (spot.place.cards(position).len() - index) as u8;
    let why = match spot.place {
        Place::Waste if count == 1 => return Ok(Hold { from: Source::Waste, count }),
        Place::Pile(pile) if usize::from(count) <= position.run_length(pile) => {
            if count == 1 || position.rules().groups || scene.settings.sequence_shortcut {
                return Ok(Hold { from: Source::Pile(pile), count });
            }
            "Only one card moves at a time. Settings has a shortcut for runs."
        }
        Place::Pile(pile) if index < position.face_down(pile) => {
            "That card is face down until it is uncovered."
        }
        Place::Pile(_) if position.rules().groups => {
            "That card is covered: only a run at the end of a pile moves."
        }
        Place::Pile(_) => "That card is covered: only the free card of a pile moves.",
        Place::Waste => "That card is covered: only the top card of the waste moves.",
        Place::Foundation(_) => "A card at home stays there.",
        Place::Stock => "Turn the card first.",
    };
    Err(why.to_owned())
}

fn put(position: &Position, hold: Hold, place: Place) -> Result<Vec<Move>, String> {
    hold.moves_to(position, place.target().ok_or("Cards go only to a pile or to a foundation.")?)
}

/// The legal place that the card overlaps most takes it. Failing that, the nearest says why not.
fn drop_on_table(scene: Scene, hold: Hold, card: Rect) -> Outcome {
    let places = Place::all(scene.position.rules()).filter(|&place| place != hold.from.into());
    let touched = places.map(|place| (scene.layout.overlap(card, place), place));
    let planned = touched
        .filter(|&(area, _)| area > 0.0)
        .map(|(area, place)| (put(scene.position, hold, place), area));
    let best = planned.max_by(|a, b| a.0.is_ok().cmp(&b.0.is_ok()).then(a.1.total_cmp(&b.1)));
    best.map_or(Outcome::Say("Drop a card on a pile or a foundation.".to_owned()), |(plan, _)| {
        plan.into()
    })
}

#[cfg(test)]
#[path = "gesture_tests.rs"]
mod tests;
