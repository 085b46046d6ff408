//! What is lit on the table.

use thieves_rules::Move;

use super::card_view::Look;
use crate::game::assist::Hold;
use crate::table::gesture::Hand;
use crate::table::place::{Place, Sight, Spot};

pub struct Marks {
    held: Option<Spot>,
    examined: Option<Spot>,
    twins: Vec<Spot>,
    pub legal: Vec<Place>,
    hinted_card: Option<Spot>,
    pub hinted_place: Option<Place>,
}

fn is_lifted_with(grasped: Option<Spot>, spot: Spot) -> bool {
    grasped.is_some_and(|grasped| grasped.place == spot.place && grasped.index <= spot.index)
}

impl Marks {
    pub fn new(sight: Sight, hand: &Hand, hinted: Option<Move>) -> Marks {
        let position = sight.position;
        let grasped =
            |hold: Hold| Spot { place: hold.from.into(), index: Some(hold.index(position)) };
        let (hinted_card, hinted_place) = match hinted {
            Some(Move::Carry { from, to, count }) => {
                let hold = Hold { from, count };
                (Some(grasped(hold)), Place::receiving(position, hold.card(position), to))
            }
            Some(Move::Draw) => (None, Some(Place::Stock)),
            None => (None, None),
        };
        Marks {
            held: hand.held.map(grasped),
            examined: hand.examined.filter(|spot| spot.card(sight).is_some()),
            twins: hand.examined.map(|spot| spot.twins(sight)).unwrap_or_default(),
            legal: hand.legal_places(position),
            hinted_card,
            hinted_place,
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
            ..Look::default()
        }
    }
}
