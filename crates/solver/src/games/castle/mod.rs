//! Beleaguered Castle.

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
pub struct Castle;

impl Variant for Castle {
    const PILES: usize = steps::PILES;
    #[cfg(any(test, feature = "training"))]
    const FAMILIES: usize = facts::FAMILIES;
    const DEALS_TO_PILES: bool = false;
    /// Each card may leave the card that it was dealt on, and then go home.
    const MOST_LEVELS: usize = 2 * 52;
    const PROVER_PERIOD: u64 = 2;
    const TOLL: Score = 60;
    const NOVELTY: Score = 3000;
    const LOOKAHEAD: usize = 500;

    fn network(self) -> &'static Network {
        load!("castle")
    }

    fn trust(self) -> Score {
        2
    }

    fn pack(position: &Position, _: bool) -> Table {
        let mut table = Table::of_piles(position, false);
        table.homes[..4].copy_from_slice(&Suit::ALL.map(|suit| position.foundations(suit)[0]));
        table
    }

    #[inline(always)]
    fn steps(table: &Table, scope: Scope, steps: &mut Vec<Step>) {
        steps::list(table, scope, steps);
    }

    fn is_legal(table: &Table, step: Step) -> bool {
        steps::is_legal(table, step)
    }

    #[inline(always)]
    fn make(table: &mut Table, step: Step, _: &[u8]) {
        match step.to.checked_sub(Step::HOME) {
            Some(foundation) => table.send_home(step.from.into(), foundation.into()),
            None => table.carry(step.from.into(), step.to.into(), step.count.into()),
        }
    }

    #[inline(always)]
    fn safe_step(table: &Table) -> Option<Step> {
        steps::safe(table)
    }

    fn spell_out(table: &Table, step: Step, singles: &mut Vec<Step>) {
        steps::spell_out(table, step, singles);
    }

    #[inline(always)]
    fn detours(_: &Table, step: Step) -> u16 {
        if step.is_to_pile() { 2 * u16::from(step.count) - 1 } else { 0 }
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
        (1.0 - table.cards_in_piles() as f32 / 48.0).sqrt()
    }
}
