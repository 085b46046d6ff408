//! The table of Forty Thieves and its relatives.

use crate::games::slot::{Fan, Slot};
use crate::{Place, RuleSet};

pub fn slots(rules: &RuleSet) -> Vec<Slot> {
    let slot = |place, fan, capacity| Slot { place, fan, capacity };
    // A run from queen to ace can be built on a king that was dealt last.
    let pile = |pile| slot(Place::Pile(pile), Fan::Down, usize::from(rules.depth) + 12);
    let foundation = |index| slot(Place::Foundation(index), Fan::Squared, 13);
    let stock = stock_size(rules);
    let mut slots =
        vec![slot(Place::Stock, Fan::Deck, stock), slot(Place::Waste, Fan::Across, stock)];
    slots.extend((0..rules.piles).map(pile));
    slots.extend((0..4 * rules.decks).map(foundation));
    slots
}

/// As it is dealt.
pub fn stock_size(rules: &RuleSet) -> usize {
    let in_play = if rules.aces_home { 48 } else { 52 } * usize::from(rules.decks);
    in_play - usize::from(rules.piles * rules.depth)
}
