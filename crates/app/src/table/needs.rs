//! How much room a game's slots take, counted in cards.

use thieves_rules::games::{Fan, GameRecord, Shape, Slot};
use thieves_rules::{Draw, Position};

use super::spot::{Sight, slots};

/// In Forty Thieves and its relatives, few piles come nearer to their capacity than this.
const RARE_CARDS: usize = 5;
/// So many backs take the room of one face.
const BACKS_TO_A_FACE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    pub shape: Shape,
    pub draw: Draw,
    pub open_stock: bool,
    pub columns: usize,
    pub squared: usize,
    /// Nearly every pile of a game has no more cards than this.
    pub usual_pile: usize,
    /// A pile of this many must still read.
    pub rare_pile: usize,
    /// A spread of this many must read: the waste, with the stock where that is open.
    pub spread: usize,
    /// The most cards that the spread could come to hold.
    pub spread_capacity: usize,
}

impl Needs {
    /// Of a game that begins at a position.
    pub fn of(sight @ Sight { position, open_stock }: Sight) -> Needs {
        let (shape, slots) = (GameRecord::of(position.rules()).shape, slots(position));
        let is_pile = |slot: &&Slot| matches!(slot.fan, Fan::Down | Fan::Left | Fan::Right);
        let piles: Vec<&Slot> = slots.iter().filter(is_pile).collect();
        let (usual_pile, rare_pile) = match shape {
            Shape::Bands => (piles[0].capacity - RARE_CARDS, piles[0].capacity - 1),
            Shape::Ladder => (19, 32),
            Shape::Wings => (12, 15),
            Shape::Arc => (9, 13),
        };
        // A typed position may begin with more than play comes to.
        let height = |Slot { place, .. }: &&Slot| {
            let backs = sight.face_down(*place);
            place.cards(position).len() - backs + backs.div_ceil(BACKS_TO_A_FACE)
        };
        let tallest = piles.iter().map(height).max().unwrap_or(0);
        let spread_capacity = spread_capacity(position, open_stock);
        Needs {
            shape,
            draw: position.rules().draw,
            open_stock,
            columns: piles.len(),
            squared: slots.iter().filter(|slot| slot.fan == Fan::Squared).count(),
            usual_pile: usual_pile.max(tallest),
            rare_pile: rare_pile.max(tallest + 2),
            spread: match open_stock {
                true => spread_capacity,
                false => (spread_capacity * 5 / 6).max(position.waste().len()),
            },
            spread_capacity,
        }
    }

    /// Of a drill, which ends before a card is turned.
    pub fn for_one_turn(self, position: &Position) -> Needs {
        Needs { spread: self.spread.min(position.waste().len() + 1), ..self }
    }
}

fn spread_capacity(position: &Position, open_stock: bool) -> usize {
    match position.rules().has_waste() || open_stock {
        true => position.stock().len() + position.waste().len(),
        false => 0,
    }
}
