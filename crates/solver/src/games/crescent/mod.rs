//! Crescent.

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
pub struct Crescent;

impl Variant for Crescent {
    type FairEvaluator = ShallowEvaluator<Crescent>;

    const PILES: usize = steps::PILES;
    const DEALS_TO_PILES: bool = false;
    /// Each card may leave the card that it was dealt on, and then go home. A shift adds a few.
    const MOST_LEVELS: usize = 2 * 96 + 3 * 17;
    const PROVER_PERIOD: u64 = 4;

    fn networks(self) -> Networks {
        Networks { shallow: network_file!("crescent", ARCHITECTURE), deep: None }
    }

    fn fair_evaluator(setup: &Setup) -> Self::FairEvaluator {
        ShallowEvaluator::new(setup.network.clone())
    }

    fn settings(self) -> Settings {
        OPEN_GAME
    }

    fn pack(position: &Position, _: bool) -> Tableau {
        let mut table = Tableau::of_piles(position, false);
        table.homes =
            std::array::from_fn(|index| position.foundations(Suit::ALL[index % 4])[index / 4]);
        table.draws = position.redeals();
        table
    }

    #[inline(always)]
    fn steps(table: &Tableau, _: Scope, steps: &mut Vec<Step>) {
        steps::list(table, steps);
    }

    fn is_legal(table: &Tableau, step: Step) -> bool {
        steps::is_legal(table, step)
    }

    #[inline(always)]
    fn make(table: &mut Tableau, step: Step, _: &[u8]) {
        steps::make(table, step);
    }

    fn show(_: &mut Tableau, _: usize, _: u8) {
        unreachable!("no card is hidden")
    }

    #[inline(always)]
    fn safe_step(_: &Tableau) -> Option<Step> {
        None
    }

    fn spell_out(table: &Tableau, step: Step, singles: &mut Vec<Step>) {
        singles.extend(steps::crossings(table, step).chain([step]));
    }

    #[inline(always)]
    fn detours(table: &Tableau, step: Step) -> u16 {
        u16::from(step.is_to_pile()) + steps::crossings(table, step).count() as u16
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
        1.0 - table.cards_in_piles() as f32 / 96.0
    }
}
