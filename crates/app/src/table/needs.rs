//! How much room a position's slots take, counted in cards.

use thieves_rules::Place;
use thieves_rules::games::{Fan, GameRecord, Shape, Slot};

use super::spot::{Sight, slots};

/// An open deck shares the spread. This many steps are left between the two, to show a whole card.
const OPEN_GAP: usize = 5;
/// In Forty Thieves, few columns come nearer to their capacity than this.
const RARE_CARDS: usize = 5;
/// Few spreads are longer than this before a game is as good as lost.
const USUAL_SPREAD: usize = 36;
/// Room to grow, so that cards do not shrink again with the next move.
const COLUMN_HEADROOM: usize = 2;
const SPREAD_HEADROOM: usize = 8;

/// In heights of an index: the room for a card's back, and for a card inside a folded run.
const BACK: f32 = 0.35;
const FOLDED: f32 = 0.2;

/// The room that each covered card of a pile takes, in heights of an index. On some tables runs
/// may be folded, so that only their ends read.
pub fn shares(sight: Sight, place: Place, folds_runs: bool) -> Vec<f32> {
    let (cards, face_down, rules) =
        (place.cards(sight.position), sight.face_down(place), sight.position.rules());
    let is_joined = |index: usize| index > face_down && rules.joins(cards[index], cards[index - 1]);
    let folds_runs = folds_runs && GameRecord::of(rules).shape.folds_runs();
    let share = |index: usize| match folds_runs {
        _ if index < face_down => BACK,
        true if is_joined(index) && is_joined(index + 1) => FOLDED,
        _ => 1.0,
    };
    (0..cards.len().saturating_sub(1)).map(share).collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needs {
    pub shape: Shape,
    pub columns: usize,
    pub squared: usize,
    /// The tallest of the first half of the columns, and of the second.
    pub tallest: [usize; 2],
    pub spread: usize,
    column_capacity: usize,
    pub spread_capacity: usize,
}

impl Needs {
    pub fn of(sight @ Sight { position, open_stock }: Sight) -> Needs {
        let shape = GameRecord::of(position.rules()).shape;
        let (mut needs, mut heights, mut to_spread) =
            (Needs { shape, ..Needs::default() }, Vec::new(), 0);
        // A typed position may exceed a slot's capacity, and a deck's cards all come to be spread.
        for Slot { place, fan, capacity } in slots(position) {
            let cards = place.cards(position).len();
            match fan {
                Fan::Down | Fan::Left | Fan::Right => {
                    heights
                        .push(1 + shares(sight, place, true).iter().sum::<f32>().ceil() as usize);
                    needs.column_capacity = needs.column_capacity.max(capacity).max(cards);
                }
                Fan::Squared => needs.squared += 1,
                Fan::Deck | Fan::Across => {
                    to_spread += cards;
                    needs.spread_capacity = needs.spread_capacity.max(capacity).max(to_spread);
                    needs.spread += if fan == Fan::Across { cards } else { 0 };
                }
            }
        }
        needs.columns = heights.len();
        let halves = heights.split_at(heights.len().div_ceil(2));
        needs.tallest = [halves.0, halves.1].map(|half| half.iter().copied().max().unwrap_or(0));
        if open_stock && shape == Shape::Ladder {
            needs.spread = needs.spread_capacity;
        } else if open_stock {
            // Late in a game, as in a puzzle, the cards may as well have the room.
            let late = Some(USUAL_SPREAD).filter(|&usual| to_spread <= usual);
            needs.spread_capacity = late.unwrap_or(needs.spread_capacity) + OPEN_GAP;
            needs.spread = needs.spread_capacity;
        } else if shape != Shape::Bands {
            needs.spread_capacity = 0;
        }
        needs
    }

    pub fn tallest_of_all(self) -> usize {
        self.tallest[0].max(self.tallest[1])
    }

    /// What play is likely to come to from here.
    pub fn likely(self) -> Needs {
        let usual = match self.shape {
            Shape::Bands => self.column_capacity.saturating_sub(RARE_CARDS),
            Shape::Ladder => 17,
            Shape::Wings => 12,
            Shape::Arc => 9,
        };
        // Where one half is unusually tall, the other gives up room before the cards shrink.
        let is_usual = self.tallest.iter().all(|&cards| cards <= usual);
        let grown = |cards: usize| match is_usual {
            true => usual,
            false => (cards + COLUMN_HEADROOM).max(usual * 2 / 3).min(self.column_capacity),
        };
        let spread = match self.spread {
            ..=USUAL_SPREAD => USUAL_SPREAD,
            cards => cards + SPREAD_HEADROOM,
        };
        Needs { tallest: self.tallest.map(grown), spread: spread.min(self.spread_capacity), ..self }
    }

    /// The most that play could come to. An arc's piles never come near theirs.
    pub fn fullest(self) -> Needs {
        if self.shape == Shape::Arc {
            return self.likely();
        }
        Needs { tallest: [self.column_capacity; 2], spread: self.spread_capacity, ..self }
    }
}
