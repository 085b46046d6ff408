//! A push towards visible progress, added to the network's score.
//!
//! The network estimates the chance of a win, which is the same before a good move as after it.
//! On its own it gives a search no reason to get on. These are round numbers, in the network's
//! units: halving or doubling them all changes little.

use crate::cards::{lower, only};
use crate::network::Score;
use crate::shape::{Shape, ShapeId, Shapes};

const IN_A_RUN: Score = -100;
const UNDER_A_RUN: Score = -400;
const IN_THE_WASTE: Score = -1000;
const ABOVE_A_LOWER_CARD_OF_ITS_SUIT: Score = -400;
const EMPTY_PILE: Score = 1600;

pub fn of_pile(shapes: &Shapes, pile: ShapeId) -> Score {
    let is_blocker = |layer: &&Shape| {
        shapes.layers(layer.below).any(|under| lower(layer.top) & only(under.top) != 0)
    };
    let (Shape { len, run, .. }, blockers) =
        (shapes[pile], shapes.layers(pile).filter(is_blocker).count());
    IN_A_RUN * Score::from(run)
        + UNDER_A_RUN * Score::from(len - run)
        + ABOVE_A_LOWER_CARD_OF_ITS_SUIT * blockers as Score
}

#[inline(always)]
pub fn of_waste(cards: usize, blockers: usize) -> Score {
    IN_THE_WASTE * cards as Score + ABOVE_A_LOWER_CARD_OF_ITS_SUIT * blockers as Score
}

#[inline(always)]
pub fn of_empty_piles(count: usize) -> Score {
    EMPTY_PILE * count.min(3) as Score
}
