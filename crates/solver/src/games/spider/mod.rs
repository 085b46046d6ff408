//! Spider, in any number of suits.

mod facts;
mod reason;
mod runs;
mod steps;

use thieves_rules::games::SpiderSuits;
use thieves_rules::{Position, Suit};

use super::tableau::step::Step;
use super::tableau::table::Table;
use super::tableau::variant::{Facts, Scope, Variant};
use crate::search::evaluation::Score;
use crate::search::network::{Network, load};
pub use reason::{drawback, reason};
use runs::PILES;

#[derive(Clone, Copy)]
pub struct Spider(pub SpiderSuits);

impl Variant for Spider {
    const PILES: usize = PILES;
    #[cfg(any(test, feature = "training"))]
    const FAMILIES: usize = facts::FAMILIES;
    const DEALS_TO_PILES: bool = true;
    /// Cards to turn, rows to deal and suits to finish.
    const MOST_LEVELS: usize = 50 + 10 + 8;
    const PROVER_PERIOD: u64 = 6;
    const TOLL: Score = 40;
    const NOVELTY: Score = 2000;
    const LOOKAHEAD: usize = 400;

    fn network(self) -> &'static Network {
        match self.0 {
            SpiderSuits::One => load!("spider-one"),
            SpiderSuits::Two => load!("spider-two"),
            SpiderSuits::Four => load!("spider-four"),
        }
    }

    /// In one suit, progress is easy and often hasty.
    fn trust(self) -> Score {
        if self.0 == SpiderSuits::One { 5 } else { 1 }
    }

    fn pack(position: &Position, is_blind: bool) -> Table {
        let mut table = Table::of_piles(position, is_blind);
        table.draws = (position.stock().len() / PILES) as u8;
        for (home, suit) in table.homes.iter_mut().zip(Suit::ALL) {
            *home = position.foundations(suit).iter().sum::<u8>() / 13;
        }
        table
    }

    #[inline(always)]
    fn steps(table: &Table, scope: Scope, steps: &mut Vec<Step>) {
        match scope {
            Scope::Proof => steps::all(table, steps),
            Scope::Likely => steps::likely(table, steps),
        }
    }

    fn is_legal(table: &Table, step: Step) -> bool {
        steps::is_legal(table, step)
    }

    #[inline(always)]
    fn make(table: &mut Table, step: Step, stock: &[u8]) {
        steps::make(table, step, stock);
    }

    /// A finished suit leaves by the rules, and no other move is sure to be harmless.
    #[inline(always)]
    fn safe_step(_: &Table) -> Option<Step> {
        None
    }

    fn spell_out(table: &Table, step: Step, singles: &mut Vec<Step>) {
        steps::spell_out(table, step, singles);
    }

    #[inline(always)]
    fn detours(table: &Table, step: Step) -> u16 {
        steps::detours(table, step)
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
