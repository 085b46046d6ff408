//! What is lit on the table.

use thieves_rules::{Action, Joining, Move, Place, Position};

use super::geometry::Point;
use super::gesture::Hand;
use super::spot::{Sight, Spot};

/// What sets a card apart from a plain one, each a class of the style sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub held: bool,
    pub carried: bool,
    pub examined: bool,
    pub twin: bool,
    pub hinted: bool,
    pub last_moved: bool,
    /// Only its edge shows.
    pub covered: bool,
    pub heaped: bool,
    /// It is in a spread, and not the free card.
    pub buried: bool,
    /// Only its index is drawn.
    pub blank: bool,
    /// It lies under cards that it cannot move with.
    pub pinned: bool,
    /// It shows only because the stock is open.
    pub unturned: bool,
    pub out_of_sight: bool,
}

impl Look {
    pub fn classes(self) -> String {
        let flags = [
            (self.held, " held"),
            (self.carried, " carried"),
            (self.examined, " examined"),
            (self.twin, " twin"),
            (self.hinted, " hinted"),
            (self.last_moved, " last-moved"),
            (self.covered, " covered"),
            (self.heaped, " heaped"),
            (self.buried, " buried"),
            (self.blank, " blank"),
            (self.pinned, " pinned"),
            (self.unturned, " unturned"),
            (self.out_of_sight, " out-of-sight"),
        ];
        flags.iter().filter(|(is_on, _)| *is_on).map(|(_, class)| *class).collect()
    }
}

#[derive(Default)]
pub struct Marks {
    held: Option<Spot>,
    /// How far the held cards have been dragged.
    pub drag: Option<Point>,
    examined: Option<Spot>,
    twins: Vec<Spot>,
    pub legal: Vec<Place>,
    hinted_card: Option<Spot>,
    pub hinted_place: Option<Place>,
    /// Where the cards of the last move landed.
    pub last_moved: Option<Spot>,
    /// A worse move and a better one.
    pub arrows: [Option<Move>; 2],
}

fn is_lifted_with(grasped: Option<Spot>, spot: Spot) -> bool {
    grasped.is_some_and(|grasped| grasped.place == spot.place && grasped.index <= spot.index)
}

/// Where the first thing that a step carried now lies. Cards that went home after it are not marked.
pub fn landing(before: &Position, moves: &[Move], after: &Position) -> Option<Spot> {
    let first = before.opening_run(moves.iter().copied()).map_or(*moves.first()?, |(run, _)| run);
    let Ok(Action::Carry(_, place)) = Action::of_step(before, first) else { return None };
    let index = place.cards(before).len();
    (index < place.cards(after).len() && !after.is_won())
        .then_some(Spot { place, index: Some(index) })
}

/// How many of a place's cards are shaded. That is done where a run of mixed suits looks as if it
/// could move, and cannot.
pub fn pinned(position: &Position, place: Place) -> usize {
    match place {
        Place::Pile(pile) if position.rules().joining == Joining::InSuit => {
            position.pile(pile).len() - position.run_length(pile)
        }
        _ => 0,
    }
}

impl Marks {
    pub fn new(sight: Sight, hand: &Hand, hinted: Option<Move>) -> Marks {
        let position = sight.position;
        let grasped = |lift| Spot::of(lift, position);
        let (hinted_card, hinted_place) = match hinted.map(|made| Action::of_step(position, made)) {
            Some(Ok(Action::Carry(lift, to))) => (Some(grasped(lift)), Some(to)),
            Some(Ok(_)) => (None, Some(Place::Stock)),
            Some(Err(_)) | None => (None, None),
        };
        Marks {
            held: hand.held.map(grasped),
            drag: hand.dragged().map(|(_, travel)| travel),
            examined: hand.examined.filter(|spot| spot.card(sight).is_some()),
            twins: hand.examined.map(|spot| spot.twins(sight)).unwrap_or_default(),
            legal: hand.legal_places(position),
            hinted_card,
            hinted_place,
            last_moved: None,
            arrows: [None; 2],
        }
    }

    /// Of the board editor, which lights a place or a card.
    pub fn of_cursor(cursor: Spot) -> Marks {
        Marks {
            examined: Some(cursor),
            hinted_place: Some(cursor.place).filter(|_| cursor.index.is_none()),
            ..Marks::default()
        }
    }

    pub fn is_held(&self, spot: Spot) -> bool {
        is_lifted_with(self.held, spot)
    }

    pub fn look(&self, spot: Spot) -> Look {
        Look {
            held: self.is_held(spot),
            examined: self.examined == Some(spot),
            twin: self.twins.contains(&spot),
            hinted: is_lifted_with(self.hinted_card, spot),
            last_moved: is_lifted_with(self.last_moved, spot),
            ..Look::default()
        }
    }
}
