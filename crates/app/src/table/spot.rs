//! A position as the player sees it, and single cards in it.

use thieves_rules::games::{GameRecord, Slot};
use thieves_rules::{Card, Lift, Place, Position};

/// A position as it lies on the table.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub position: &'a Position,
    /// Every card shows, those that lie face down in piles too.
    pub open_stock: bool,
}

impl Sight<'_> {
    /// How many of a place's cards show their backs.
    pub fn face_down(self, place: Place) -> usize {
        if self.open_stock { 0 } else { place.face_down(self.position) }
    }
}

impl<'a> From<&'a Position> for Sight<'a> {
    fn from(position: &'a Position) -> Sight<'a> {
        Sight { position, open_stock: false }
    }
}

pub fn slots(position: &Position) -> Vec<Slot> {
    GameRecord::of(position.rules()).slots()
}

/// In the order in which the keyboard visits them.
pub fn places(position: &Position) -> Vec<Place> {
    slots(position).iter().map(|slot| slot.place).collect()
}

/// A place, and the card in it that is meant, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    pub index: Option<usize>,
}

impl Spot {
    pub fn free_end(place: Place, position: &Position) -> Spot {
        Spot { place, index: place.cards(position).len().checked_sub(1) }
    }

    /// Of the card that was grasped.
    pub fn of(lift: Lift, position: &Position) -> Spot {
        Spot { place: lift.place(), index: Some(lift.index(position)) }
    }

    /// The card here, if it lies face up.
    pub fn card(self, sight: Sight) -> Option<Card> {
        let index = self.index.filter(|&index| index >= sight.face_down(self.place))?;
        self.place.cards(sight.position).get(index).copied()
    }

    /// Where the other copies of this card lie face up.
    pub fn twins(self, sight: Sight) -> Vec<Spot> {
        let Some(card) = self.card(sight) else { return Vec::new() };
        let mut twins = Vec::new();
        for place in places(sight.position) {
            let cards = place.cards(sight.position).into_iter().enumerate();
            let same = cards.skip(sight.face_down(place)).filter(|&(_, other)| other == card);
            twins.extend(same.map(|(index, _)| Spot { place, index: Some(index) }));
        }
        twins.retain(|&twin| twin != self);
        twins
    }
}
