//! Presses, drags and taps, as a state machine that yields moves.
//!
//! It sees only the game and where cards come to rest, never what is in flight.

use thieves_rules::{Action, Illegal, Lift, Move, Place, Position};
use thieves_words::say;

use super::geometry::{Point, Rect};
use super::layout::Layout;
use super::speech;
use super::spot::{Sight, Spot, places};
use crate::store::settings::Settings;
use crate::words::sentence;

/// Pixels that a press may wander and still be a tap.
const DRAG_THRESHOLD: f32 = 5.0;
const DOUBLE_TAP_MILLIS: f64 = 500.0;
/// A card that is held for so long is being looked at, and one tap does not move it.
const HOLD_MILLIS: f64 = 500.0;
/// A dropped card must overlap a place by this share of itself, unless it lies on nothing more.
const NEAR_MISS: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub layout: &'a Layout,
    pub settings: Settings,
    /// The hint that is lit.
    pub lit: Option<Move>,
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

impl From<Result<Vec<Move>, Illegal>> for Outcome {
    fn from(planned: Result<Vec<Move>, Illegal>) -> Outcome {
        planned.map_or_else(|why| Outcome::Refuse(sentence(why)), Outcome::Play)
    }
}

/// Something done on the table. Times are in milliseconds, on any steady clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Point, f64),
    Drag(Point),
    Release(Point, f64),
    PutDown,
    /// A second finger has come down.
    Pinch,
    /// A key or a screen reader's click, on a card or a place.
    Tap(Spot, f64),
    /// Asks after a card and its twins.
    Examine(Spot),
    /// Sends the held card home, or else this one.
    SendHome(Option<Spot>),
}

#[derive(Clone, Copy)]
struct Press {
    spot: Spot,
    origin: Point,
    began: f64,
    /// The cards have been carried well off their place, so this is no tap wherever it ends.
    has_strayed: bool,
    /// How far the cards have been carried, once the press has become a drag.
    carried: Option<Point>,
}

/// What the player is doing with the cards. Any change to the game starts it afresh.
#[derive(Default)]
pub struct Hand {
    pub held: Option<Lift>,
    /// The card whose twins are lit.
    pub examined: Option<Spot>,
    picked_up_at: Option<f64>,
    /// What the last tap put back, and when. That tap may be the first of a double.
    put_back: Option<(Lift, f64)>,
    press: Option<Press>,
}

impl Hand {
    pub fn is_pressing(&self) -> bool {
        self.press.is_some()
    }

    pub fn pressed(&self) -> Option<Spot> {
        self.press.map(|press| press.spot)
    }

    pub fn has_strayed(&self) -> bool {
        self.press.is_some_and(|press| press.has_strayed)
    }

    /// The cards being dragged, and how far.
    pub fn dragged(&self) -> Option<(Lift, Point)> {
        self.held.zip(self.press?.carried)
    }

    /// Whether it presses or holds the cards that a move carries.
    pub fn is_on(&self, position: &Position, made: Move) -> bool {
        let Ok(Action::Carry(lift, _)) = Action::of_step(position, made) else { return false };
        self.held == Some(lift)
            || self.press.is_some_and(|press| press.spot == Spot::of(lift, position))
    }

    pub fn act(&mut self, scene: Scene, gesture: Gesture) -> Outcome {
        match gesture {
            Gesture::Press(point, time) => self.press(scene, point, time),
            Gesture::Drag(point) => self.drag(scene, point),
            Gesture::Release(point, time) => match self.drag(scene, point) {
                Outcome::Nothing => self.release(scene, time),
                refusal => refusal,
            },
            Gesture::Pinch if self.dragged().is_some() => Outcome::Nothing,
            Gesture::PutDown | Gesture::Pinch => {
                *self = Hand::default();
                Outcome::Nothing
            }
            Gesture::Tap(spot, time) => self.tap_unseen(scene, spot, time),
            Gesture::Examine(spot) => self.examine(scene, spot),
            Gesture::SendHome(spot) => self.send_home(scene, spot),
        }
    }

    fn press(&mut self, scene: Scene, point: Point, began: f64) -> Outcome {
        let Some(spot) = scene.layout.spot_at(point) else {
            *self = Hand::default();
            return Outcome::Nothing;
        };
        let is_far_in_stock = spot.place == Place::Stock
            && spot.index.is_some()
            && spot != Spot::free_end(Place::Stock, scene.position);
        if is_far_in_stock && scene.layout.open_stock {
            *self = Hand::default();
            return self.examine(scene, spot);
        }
        self.press = Some(Press { spot, origin: point, began, has_strayed: false, carried: None });
        match self.held.is_some() || spot.place == Place::Stock {
            true => Outcome::Nothing,
            false => self.examine(scene, spot),
        }
    }

    fn drag(&mut self, scene: Scene, point: Point) -> Outcome {
        // However far it slides, a press on the stock is a tap.
        let press = self.press.filter(|press| press.spot.place != Place::Stock);
        let Some(press) = press else { return Outcome::Nothing };
        let travel = point - press.origin;
        if press.carried.is_none() {
            if travel.x.abs().max(travel.y.abs()) < DRAG_THRESHOLD {
                return Outcome::Nothing;
            }
            // With a card in hand, a short slide is still a tap on where it should go.
            let slid_far = travel.x.abs().max(travel.y.abs()) > scene.layout.frame.card.width / 3.0;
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
        let card = Rect::new(Point::default(), scene.layout.frame.card);
        let is_off = card.overlap(card.moved(travel)) <= 0.6 * card.width * card.height;
        let has_strayed = press.has_strayed || is_off;
        self.press = Some(Press { carried: Some(travel), has_strayed, ..press });
        Outcome::Nothing
    }

    fn release(&mut self, scene: Scene, time: f64) -> Outcome {
        let dragged = self.dragged();
        let Some(press) = self.press.take() else { return Outcome::Nothing };
        if let Some((hold, travel)) = dragged.filter(|_| press.has_strayed) {
            *self = Hand::default();
            return drop_on_table(scene, hold, scene.layout.rect(press.spot).moved(travel));
        }
        // An unsteady tap has picked nothing up yet.
        self.held = self.picked_up_at.and(self.held);
        let is_brief = time - press.began < HOLD_MILLIS;
        self.tap(scene, press.spot, time, |_| is_brief)
    }

    /// `may_move` says whether one tap moves those cards, where the player has asked for that.
    fn tap(
        &mut self,
        scene: Scene,
        spot: Spot,
        time: f64,
        may_move: impl Fn(Lift) -> bool,
    ) -> Outcome {
        let Hand { held, picked_up_at, put_back, .. } = *self;
        *self = Hand::default();
        if spot.place == Place::Stock {
            return scene.position.stock_move().map(|made| vec![made]).into();
        }
        let lifted = lift(scene, spot);
        let mut refusal = None;
        if let Some((hold, then)) = held.zip(picked_up_at).or(put_back)
            && lifted == Ok(hold)
            && time - then < DOUBLE_TAP_MILLIS
        {
            return move_to_best_place(scene, hold);
        }
        if let Some(hold) = held {
            if lifted == Ok(hold) {
                self.put_back = Some((hold, time));
                return Outcome::Nothing;
            }
            if spot.place != hold.place() {
                match put(scene.position, hold, spot.place) {
                    Ok(moves) => return Outcome::Play(moves),
                    Err(why) => refusal = Some(sentence(why)),
                }
            }
        }
        let said = self.examine(scene, spot);
        match lifted {
            Ok(hold) if scene.settings.one_tap && held.is_none() && may_move(hold) => {
                return move_to_best_place(scene, hold);
            }
            // After a refusal too, so that changing one's mind takes one tap.
            Ok(hold) => (self.held, self.picked_up_at) = (Some(hold), Some(time)),
            Err(_) => {}
        }
        // The waste takes no card, so a tap on one there can only mean picking it up.
        refusal
            .filter(|_| spot.place != Place::Waste || spot.index.is_none())
            .map_or(said, Outcome::Refuse)
    }

    /// A key is pressed to pick a card up, and not to look for its twin, so it is told why it cannot.
    fn tap_unseen(&mut self, scene: Scene, spot: Spot, time: f64) -> Outcome {
        // Keys cannot drag, so a card with a choice of places waits in the hand.
        let is_decided =
            |hold| lit_place(scene, hold).is_some() || !has_choice(scene.position, hold);
        match (self.tap(scene, spot, time, is_decided), lift(scene, spot)) {
            (Outcome::Say(_), Err(why)) => Outcome::Refuse(why),
            (outcome, _) => outcome,
        }
    }

    fn send_home(&mut self, scene: Scene, spot: Option<Spot>) -> Outcome {
        let hold = self.held.map(Ok).or(spot.map(|spot| lift(scene, spot)));
        *self = Hand::default();
        let hold = hold.unwrap_or_else(|| Err(say!(pick_up_first).to_owned()));
        hold.map_or_else(Outcome::Refuse, |hold| hold.moves_home(scene.position).into())
    }

    fn examine(&mut self, scene: Scene, spot: Spot) -> Outcome {
        self.examined = Some(spot);
        speech::card_and_twins(scene.sight(), spot).map_or(Outcome::Nothing, Outcome::Say)
    }

    /// The places that would take what is held.
    pub fn legal_places(&self, position: &Position) -> Vec<Place> {
        let Some(hold) = self.held else { return Vec::new() };
        // A drag carries only the cards that it shows.
        let most = if self.dragged().is_some() { 1 } else { usize::MAX };
        let lifts = hold.and_longer(position).take(most);
        let legal: Vec<Place> = lifts.flat_map(|lift| lift.destinations(position)).collect();
        places(position).into_iter().filter(|place| legal.contains(place)).collect()
    }
}

/// What the player may pick up at a spot, or a sentence that says why not.
fn lift(scene: Scene, spot: Spot) -> Result<Lift, String> {
    let index = spot.index.ok_or(Illegal::NoCard);
    match index.and_then(|index| Lift::at(scene.position, spot.place, index)) {
        Ok(run) if run.moves_card_by_card(scene.position) && !scene.settings.sequence_shortcut => {
            Err(say!(runs_need_shortcut).to_owned())
        }
        lifted => lifted.map_err(sentence),
    }
}

/// A tap on a place takes more of a run than was picked up, if that is what fits there.
fn put(position: &Position, held: Lift, place: Place) -> Result<Vec<Move>, Illegal> {
    let fitting = held.and_longer(position).find_map(|run| run.moves_to(position, place).ok());
    fitting.map_or_else(|| held.moves_to(position, place), Ok)
}

/// One empty pile is as good as another, and no place is better than home for a card that is safe there.
fn has_choice(position: &Position, held: Lift) -> bool {
    let places = held.destinations(position);
    let is_gap =
        |place: &Place| matches!(place, Place::Pile(_)) && place.cards(position).is_empty();
    let is_safe =
        held.moves_home(position).is_ok() && position.is_safe_to_send_home(held.card(position));
    places.len() > 1 && !is_safe && !places.iter().all(is_gap)
}

/// Where the hint that is lit puts these cards.
fn lit_place(Scene { position, lit, .. }: Scene, held: Lift) -> Option<Place> {
    match Action::of_step(position, lit?) {
        Ok(Action::Carry(lift, to)) if lift == held => Some(to),
        _ => None,
    }
}

fn move_to_best_place(scene @ Scene { position, .. }: Scene, held: Lift) -> Outcome {
    if let Some(to) = lit_place(scene, held) {
        return held.moves_to(position, to).into();
    }
    let nowhere = || Outcome::Refuse(say!(nowhere_to_go, card = held.card(position)));
    held.best_moves(position).map_or_else(nowhere, Outcome::Play)
}

/// The legal place that the card overlaps most takes it, unless it is only grazed. Failing that, the
/// place that it lies on says why not.
fn drop_on_table(Scene { position, layout, .. }: Scene, held: Lift, card: Rect) -> Outcome {
    let overlaps = || layout.stacks.iter().map(|stack| (layout.overlap(card, stack), stack.place));
    let most = overlaps().map(|(area, _)| area).fold(0.0, f32::max);
    if most == 0.0 {
        return Outcome::Say(say!(drop_on_a_pile).to_owned());
    }
    // Brought back to where it lay, it stays there whatever it grazes.
    let rest = layout.rect(Spot::of(held, position));
    if card.overlap(rest) > 0.6 * rest.width * rest.height {
        return Outcome::Nothing;
    }
    let least = most.min(NEAR_MISS * card.width * card.height);
    let near = overlaps().filter(|&(area, place)| area >= least && place != held.place());
    let planned = near.map(|(area, place)| (held.moves_to(position, place), area));
    let best = planned.max_by(|a, b| a.0.is_ok().cmp(&b.0.is_ok()).then(a.1.total_cmp(&b.1)));
    best.map_or(Outcome::Nothing, |(plan, _)| plan.into())
}

#[cfg(test)]
#[path = "gesture_tests.rs"]
mod tests;
