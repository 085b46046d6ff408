//! Tests of the solver's public interface, in every game.

mod dead_end;
mod fairness;
mod history;
mod pinned;

use thieves_rules::{DealNumber, Position, RuleSet};

fn deal(rules: RuleSet, number: u32) -> Position {
    Position::deal(rules, DealNumber::new(number.into()).unwrap())
}
