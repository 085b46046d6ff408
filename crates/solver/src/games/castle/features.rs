//! What Beleaguered Castle's network is told.

use thieves_net::{EVERY_PART, architecture};

use super::steps::PILES;
use crate::games::tableau::state::{Tableau, rank, suit};
use crate::games::tableau::variant::{FeatureSink, SHAPE};

architecture! {
    /// A card *blocks* if a lower one lies under it.
    pub const ARCHITECTURE = ("castle", SHAPE, extends: None);
    /// How far a card is from home, by the cards on it.
    WAIT: 7,
    /// A card's rank, by how it lies and by whether it is free, in the last run, or deeper.
    RANK: 15,
    /// A pile's length, and how many of its cards must leave before it can be emptied.
    LENGTH: 2,
    /// Empty piles.
    GAPS: 1,
    /// A suit's foundation, and the lowest.
    HOME: 2,
}

#[inline(always)]
pub fn of_pile(table: &Tableau, pile: usize, features: &mut impl FeatureSink) {
    let cards = table.pile(pile);
    let is_built = |index: usize| index > 0 && rank(cards[index - 1]) == rank(cards[index]) + 1;
    let last_run = (0..cards.len()).rfind(|&index| !is_built(index)).unwrap_or(0);
    let (mut lowest, mut breaks) = (14, 0);
    for (index, &card) in cards.iter().enumerate() {
        let (over, blocks) = (cards.len() - 1 - index, usize::from(rank(card) > lowest));
        let footing = if index == 0 { 4 } else { 2 * usize::from(is_built(index)) + blocks };
        let depth = usize::from(over > 0) + usize::from(index < last_run);
        features.add(
            suit(card),
            WAIT + over.min(6),
            rank(card) - usize::from(table.homes[suit(card)]),
        );
        features.add(EVERY_PART, RANK + 3 * footing + depth, rank(card));
        features.add_progress(-200 - 300 * blocks as i32);
        (lowest, breaks) = (lowest.min(rank(card)), breaks + usize::from(!is_built(index)));
    }
    features.add(EVERY_PART, LENGTH, cards.len());
    features.add(EVERY_PART, LENGTH + 1, 2 * breaks);
}

#[inline(always)]
pub fn of_table(table: &Tableau, features: &mut impl FeatureSink) {
    features.add(EVERY_PART, GAPS, 3 * table.gaps(PILES).count_ones() as usize);
    (0..4).for_each(|suit| features.add(suit, HOME, table.homes[suit].into()));
    features.add(
        EVERY_PART,
        HOME + 1,
        table.homes[..4].iter().fold(13, |lowest, &height| height.min(lowest)).into(),
    );
}
