//! Crescent.

mod facts;
mod reason;
mod steps;

use thieves_rules::{Position, Suit};

use super::tableau::step::Step;
use super::tableau::table::Table;
use super::tableau::variant::{Facts, Scope, Variant};
use crate::search::evaluation::Score;
use crate::search::network::{Network, load};
pub use reason::{drawback, reason};

#[derive(Clone, Copy)]
pub struct Crescent;

impl Variant for Crescent {
    const PILES: usize = steps::PILES;
    #[cfg(any(test, feature = "training"))]
    const FAMILIES: usize = facts::FAMILIES;
    const DEALS_TO_PILES: bool = false;
    /// Each card may leave the card that it was dealt on, and then go home. A shift adds a few.
    const MOST_LEVELS: usize = 2 * 96 + 3 * 17;
    const PROVER_PERIOD: u64 = 4;
    const TOLL: Score = 60;
    const NOVELTY: Score = 3000;
    const LOOKAHEAD: usize = 500;

    fn network(self) -> &'static Network {
        load!("crescent")
    }

    fn trust(self) -> Score {
        2
    }

    fn pack(position: &Position, _: bool) -> Table {
        let mut table = Table::of_piles(position, false);
        table.homes =
            std::array::from_fn(|index| position.foundations(Suit::ALL[index % 4])[index / 4]);
        table.draws = position.redeals();
        table
    }

    #[inline(always)]
    fn steps(table: &Table, _: Scope, steps: &mut Vec<Step>) {
        steps::list(table, steps);
    }

    fn is_legal(table: &Table, step: Step) -> bool {
        steps::is_legal(table, step)
    }

    #[inline(always)]
    fn make(table: &mut Table, step: Step, _: &[u8]) {
        steps::make(table, step);
    }

    #[inline(always)]
    fn safe_step(_: &Table) -> Option<Step> {
        None
    }

    fn spell_out(table: &Table, step: Step, singles: &mut Vec<Step>) {
        singles.extend(steps::crossings(table, step).chain([step]));
    }

    #[inline(always)]
    fn detours(table: &Table, step: Step) -> u16 {
        u16::from(step.is_to_pile()) + steps::crossings(table, step).count() as u16
    }

    #[inline(always)]
    fn pile_facts(table: &Table, pile: usize, facts: &mut impl Facts) {
        facts::of_pile(table, pile, facts);
    }

    #[inline(always)]
    fn table_facts(table: &Table, facts: &mut impl Facts) {
        facts::of_table(table, facts);
    }

    #[cfg(feature = "training")]
    fn nearness(table: &Table) -> f32 {
        1.0 - table.cards_in_piles() as f32 / 96.0
    }
}
