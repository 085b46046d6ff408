//! Spider, in any number of suits.

mod deep_evaluator;
mod features;
mod reach;
mod runs;
mod steps;
mod swaps;

use thieves_rules::games::SpiderSuits;
use thieves_rules::{Position, Suit};

use super::tableau::state::Tableau;
use super::tableau::step::Step;
use super::tableau::variant::{FeatureSink, Scope, Variant};
use crate::networks::{Networks, network_file};
use crate::setup::{Settings, Setup};
use deep_evaluator::DeepEvaluator;
use features::{ARCHITECTURE, DEEP};
use runs::PILES;

#[derive(Clone, Copy)]
pub struct Spider(pub SpiderSuits);

impl Variant for Spider {
    type FairEvaluator = DeepEvaluator;

    const PILES: usize = PILES;
    const DEALS_TO_PILES: bool = true;
    /// Cards to turn, rows to deal and suits to finish.
    const MOST_LEVELS: usize = 50 + 10 + 8;
    const PROVER_PERIOD: u64 = 6;

    fn networks(self) -> Networks {
        let (shallow, deep) = match self.0 {
            SpiderSuits::One => {
                (network_file!("spider-one", ARCHITECTURE), network_file!("spider-one-deep", DEEP))
            }
            SpiderSuits::Two => {
                (network_file!("spider-two", ARCHITECTURE), network_file!("spider-two-deep", DEEP))
            }
            SpiderSuits::Four => (
                network_file!("spider-four", ARCHITECTURE),
                network_file!("spider-four-deep", DEEP),
            ),
        };
        Networks { shallow, deep: Some(deep) }
    }

    fn fair_evaluator(setup: &Setup) -> DeepEvaluator {
        DeepEvaluator::new(setup.deep_network.clone().expect("Spider has one"), setup.rules())
    }

    fn settings(self) -> Settings {
        Settings {
            beam_move_penalty: 40,
            beam_novelty: 2000,
            lookahead: match self.0 {
                SpiderSuits::One => 2000,
                SpiderSuits::Two => 4000,
                SpiderSuits::Four => 3000,
            },
            choices: 1,
            move_penalty: 30,
            progress_divisor: 4,
            // In one suit, progress is easy and often hasty.
            trust: if self.0 == SpiderSuits::One { 5 } else { 1 },
        }
    }

    fn pack(position: &Position, is_blind: bool) -> Tableau {
        let mut table = Tableau::of_piles(position, is_blind);
        table.draws = (position.stock().len() / PILES) as u8;
        for (home, suit) in table.homes.iter_mut().zip(Suit::ALL) {
            *home = position.foundations(suit).iter().sum::<u8>() / 13;
        }
        table
    }

    #[inline(always)]
    fn steps(table: &Tableau, scope: Scope, steps: &mut Vec<Step>) {
        match scope {
            Scope::Proof => steps::all(table, steps),
            Scope::Likely => steps::likely(table, steps),
            Scope::Hint => {
                steps::likely(table, steps);
                swaps::list(table, steps);
            }
        }
    }

    fn is_legal(table: &Tableau, step: Step) -> bool {
        steps::is_legal(table, step)
    }

    #[inline(always)]
    fn make(table: &mut Tableau, step: Step, stock: &[u8]) {
        steps::make(table, step, stock);
    }

    fn show(table: &mut Tableau, pile: usize, card: u8) {
        steps::show(table, pile, card);
    }

    /// A finished suit leaves by the rules, and no other move is sure to be harmless.
    #[inline(always)]
    fn safe_step(_: &Tableau) -> Option<Step> {
        None
    }

    fn spell_out(table: &Tableau, step: Step, singles: &mut Vec<Step>) {
        steps::spell_out(table, step, singles);
    }

    #[inline(always)]
    fn detours(table: &Tableau, step: Step) -> u16 {
        steps::detours(table, step)
    }

    #[inline(always)]
    fn pile_features(table: &Tableau, pile: usize, features: &mut impl FeatureSink) {
        features::of_pile(table, pile, features);
    }

    #[inline(always)]
    fn table_features(table: &Tableau, features: &mut impl FeatureSink) {
        features::of_ends(table, features);
        features::of_cards_seen(table, features);
    }

    fn nearness(table: &Tableau) -> f32 {
        let turned = 44.0 - f32::from(table.face_down.iter().sum::<u8>());
        let joined = |pile| {
            runs::face_up(table, pile).windows(2).filter(|pair| pair[0] == pair[1] + 1).count()
        };
        let joins = (0..PILES).map(joined).sum::<usize>() + 104
            - table.cards_in_piles()
            - PILES * usize::from(table.draws);
        (turned + joins as f32) / (44.0 + 104.0)
    }
}
