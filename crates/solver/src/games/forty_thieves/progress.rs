//! A bonus for visible progress, which a search adds to the network's odds.
//!
//! Each figure is for one card, or one pile. They are round numbers: halving or doubling them all
//! changes little.

use super::cards::{lower, only};
use super::piles::{Pile, PileId, PileTable};
use crate::search::evaluation::Score;

const IN_A_RUN: Score = -100;
const UNDER_A_RUN: Score = -400;
const IN_THE_WASTE: Score = -1000;
const ABOVE_A_LOWER_CARD_OF_ITS_SUIT: Score = -400;
const EMPTY_PILE: Score = 1600;

pub fn of_pile(table: &PileTable, pile: PileId) -> Score {
    let is_blocker = |layer: &&Pile| {
        table.layers(layer.below).any(|under| lower(layer.top) & only(under.top) != 0)
    };
    let (Pile { len, run, .. }, blockers) =
        (table[pile], table.layers(pile).filter(is_blocker).count());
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
