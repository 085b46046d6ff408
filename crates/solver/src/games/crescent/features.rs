//! What Crescent's network is told. Each suit is a part of it.

use thieves_net::{EVERY_PART, architecture};

use super::steps::{builds, have_met, wait};
use crate::games::tableau::state::{Tableau, suit};
use crate::games::tableau::variant::{FeatureSink, SHAPE};

architecture! {
    /// A *break* is a card that lies on one that it does not build on.
    pub const ARCHITECTURE = ("crescent", SHAPE, extends: None);
    /// How soon a card is wanted at home, by the breaks over it and by the shifts that would free it.
    WAIT: 20,
    /// The same, for a card on a break, by how much sooner a card under it is wanted.
    BLOCKS: 4,
    /// A pile's breaks, by the shifts left.
    BREAKS: 4,
    /// A suit's cards at home: up to 13, and from there. Then whether its foundations have met.
    HOME: 3,
    /// All the cards in the piles, in eights, by the shifts left.
    LEFT: 4,
}

#[inline(always)]
pub fn of_pile(table: &Tableau, pile: usize, features: &mut impl FeatureSink) {
    let (cards, shifts) = (table.pile(pile), usize::from(table.draws).min(3));
    let is_break = |index: usize| index == 0 || !builds(cards[index], cards[index - 1]);
    let breaks = (0..cards.len()).filter(|&index| is_break(index)).count();
    let (mut over, mut soonest) = (breaks, 13);
    for (index, &card) in cards.iter().enumerate() {
        let waits = [0, 4].map(|falls| wait(table, card, suit(card) + falls).unwrap_or(13));
        let wait = waits[0].min(waits[1]);
        over -= usize::from(is_break(index));
        let shifts_to_free = if index < shifts { index + 1 } else { 0 };
        features.add(suit(card), WAIT + 4 * over.min(4) + shifts_to_free, wait);
        if wait > soonest && is_break(index) {
            features.add(suit(card), BLOCKS + (wait - soonest - 1).min(6) / 2, soonest);
        }
        soonest = soonest.min(wait);
    }
    features.add(EVERY_PART, BREAKS + shifts, 2 * breaks);
    features.add_progress(-200 * (cards.len() + breaks) as i32);
}

#[inline(always)]
pub fn of_table(table: &Tableau, features: &mut impl FeatureSink) {
    for suit in 0..4 {
        match usize::from(table.homes[suit] + table.homes[suit + 4]) {
            _ if have_met(table, suit) => features.add(suit, HOME + 2, 0),
            cards @ ..13 => features.add(suit, HOME, cards),
            cards => features.add(suit, HOME + 1, cards - 13),
        }
    }
    features.add(EVERY_PART, LEFT + usize::from(table.draws).min(3), table.cards_in_piles() / 8);
}
