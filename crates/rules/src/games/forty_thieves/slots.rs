//! The table of Forty Thieves and its relatives.

use crate::games::slot::{Fan, Slot};
use crate::{Place, RuleSet};

pub fn slots(rules: &RuleSet) -> Vec<Slot> {
    let stock = rules.stock_as_dealt();
    // A run from queen to ace can be built on a king that was dealt last.
    let mut slots = Slot::of_columns(rules, stock, usize::from(rules.depth) + 12);
    slots.insert(1, Slot::new(Place::Waste, Fan::Across, stock));
    slots
}
