//! Beleaguered Castle.

mod features;
mod steps;

use thieves_rules::{Position, Suit};

use super::tableau::evaluator::ShallowEvaluator;
use super::tableau::state::Tableau;
use super::tableau::step::Step;
use super::tableau::variant::{FeatureSink, OPEN_GAME, Scope, Variant};
use crate::networks::{Networks, network_file};
use crate::setup::{Settings, Setup};
use features::ARCHITECTURE;

#[derive(Clone, Copy)]
pub struct Castle;

impl Variant for Castle {
    type FairEvaluator = ShallowEvaluator<Castle>;

    const PILES: usize = steps::PILES;
    const DEALS_TO_PILES: bool = false;
    /// Each card may leave the card that it was dealt on, and then go home.
    const MOST_LEVELS: usize = 2 * 52;
    const PROVER_PERIOD: u64 = 2;

    fn networks(self) -> Networks {
        Networks { shallow: network_file!("castle", ARCHITECTURE), deep: None }
    }

    fn fair_evaluator(setup: &Setup) -> Self::FairEvaluator {
        ShallowEvaluator::new(setup.network.clone())
    }

    fn settings(self) -> Settings {
        OPEN_GAME
    }

    fn pack(position: &Position, _: bool) -> Tableau {
        let mut table = Tableau::of_piles(position, false);
        table.homes[..4].copy_from_slice(&Suit::ALL.map(|suit| position.foundations(suit)[0]));
        table
    }

    #[inline(always)]
    fn steps(table: &Tableau, scope: Scope, steps: &mut Vec<Step>) {
        steps::list(table, scope, steps);
    }

    fn is_legal(table: &Tableau, step: Step) -> bool {
        steps::is_legal(table, step)
    }

    #[inline(always)]
    fn make(table: &mut Tableau, step: Step, _: &[u8]) {
        match step.to.checked_sub(Step::HOME) {
            Some(foundation) => table.send_home(step.from.into(), foundation.into()),
            None => table.carry(step.from.into(), step.to.into(), step.count.into()),
        }
    }

    fn show(_: &mut Tableau, _: usize, _: u8) {
        unreachable!("no card is hidden")
    }

    #[inline(always)]
    fn safe_step(table: &Tableau) -> Option<Step> {
        steps::safe(table)
    }

    fn spell_out(table: &Tableau, step: Step, singles: &mut Vec<Step>) {
        steps::spell_out(table, step, singles);
    }

    #[inline(always)]
    fn detours(_: &Tableau, step: Step) -> u16 {
        if step.is_to_pile() { 2 * u16::from(step.count) - 1 } else { 0 }
    }

    #[inline(always)]
    fn pile_features(table: &Tableau, pile: usize, features: &mut impl FeatureSink) {
        features::of_pile(table, pile, features);
    }

    #[inline(always)]
    fn table_features(table: &Tableau, features: &mut impl FeatureSink) {
        features::of_table(table, features);
    }

    fn nearness(table: &Tableau) -> f32 {
        (1.0 - table.cards_in_piles() as f32 / 48.0).sqrt()
    }
}
