//! What Beleaguered Castle's network is told.

use super::steps::PILES;
use crate::games::tableau::table::{Table, rank, suit};
use crate::games::tableau::variant::{EVERY_PART, Facts};

// Each is the first of its families. A card *blocks* if a lower one lies under it.
/// How far a card is from home, by the cards on it.
const WAIT: usize = 0;
/// A card's rank, by how it lies and by whether it is free, in the last run, or deeper.
const RANK: usize = WAIT + 7;
/// A pile's length, and how many of its cards must leave before it can be emptied.
const LENGTH: usize = RANK + 5 * 3;
/// Empty piles.
const GAPS: usize = LENGTH + 2;
/// A suit's foundation, and the lowest.
const HOME: usize = GAPS + 1;
#[cfg(any(test, feature = "training"))]
pub const FAMILIES: usize = HOME + 2;

#[inline(always)]
pub fn of_pile(table: &Table, pile: usize, facts: &mut impl Facts) {
    let cards = table.pile(pile);
    let is_built = |index: usize| index > 0 && rank(cards[index - 1]) == rank(cards[index]) + 1;
    let last_run = (0..cards.len()).rfind(|&index| !is_built(index)).unwrap_or(0);
    let (mut lowest, mut breaks) = (14, 0);
    for (index, &card) in cards.iter().enumerate() {
        let (over, blocks) = (cards.len() - 1 - index, usize::from(rank(card) > lowest));
        let footing = if index == 0 { 4 } else { 2 * usize::from(is_built(index)) + blocks };
        let depth = usize::from(over > 0) + usize::from(index < last_run);
        facts.add(
            suit(card),
            WAIT + over.min(6),
            rank(card) - usize::from(table.homes[suit(card)]),
        );
        facts.add(EVERY_PART, RANK + 3 * footing + depth, rank(card));
        facts.add_progress(-200 - 300 * blocks as i32);
        (lowest, breaks) = (lowest.min(rank(card)), breaks + usize::from(!is_built(index)));
    }
    facts.add(EVERY_PART, LENGTH, cards.len());
    facts.add(EVERY_PART, LENGTH + 1, 2 * breaks);
}

#[inline(always)]
pub fn of_table(table: &Table, facts: &mut impl Facts) {
    facts.add(EVERY_PART, GAPS, 3 * table.gaps(PILES).count_ones() as usize);
    (0..4).for_each(|suit| facts.add(suit, HOME, table.homes[suit].into()));
    facts.add(
        EVERY_PART,
        HOME + 1,
        table.homes[..4].iter().fold(13, |lowest, &height| height.min(lowest)).into(),
    );
}
