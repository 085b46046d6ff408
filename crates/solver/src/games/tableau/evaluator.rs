//! Values a table by its network, from the piles that a step changed.

use super::table::{MOST_PILES, Table};
use super::variant::{EVERY_PART, Facts, Variant};
use crate::search::evaluation::{Score, Value};
use crate::search::network::{Accumulator, Network, UNITS};

/// These networks' weights are small, so they are stored so many times as finely as others are.
pub const FINENESS: i32 = 4;

/// The four parts, and then what all of them share.
type Sums = Accumulator<5, UNITS>;

struct Summing<'a> {
    network: &'a Network,
    sums: &'a mut Sums,
}

impl Facts for Summing<'_> {
    #[inline(always)]
    fn add_row(&mut self, part: usize, row: usize) {
        self.sums.add_row(part, &self.network.rows[row]);
    }

    #[inline(always)]
    fn add_progress(&mut self, progress: Score) {
        self.sums.progress += progress;
    }
}

pub struct TableEvaluator<'a> {
    network: &'a Network,
    /// Of the last base.
    piles: Box<[Sums; MOST_PILES]>,
    total: Sums,
}

impl<'a> TableEvaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        TableEvaluator { network, piles: Box::new([Sums::ZERO; MOST_PILES]), total: Sums::ZERO }
    }

    #[inline(always)]
    pub fn set_base<V: Variant>(&mut self, table: &Table) {
        self.total = Sums::ZERO;
        for (pile, sums) in self.piles[..V::PILES].iter_mut().enumerate() {
            *sums = Sums::ZERO;
            V::pile_facts(table, pile, &mut Summing { network: self.network, sums });
            self.total.add(sums);
        }
    }

    /// Of the base, or of a child of it.
    #[inline(always)]
    pub fn value_of<V: Variant>(&self, table: &Table) -> Value {
        let is_afresh = table.changed.count_ones() as usize > V::PILES / 2;
        let mut sums = if is_afresh { Sums::ZERO } else { self.total };
        let mut changed = (u32::from(table.changed) | u32::from(is_afresh).wrapping_neg())
            & ((1 << V::PILES) - 1);
        while changed != 0 {
            let pile = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            if !is_afresh {
                sums.replace(&self.piles[pile], &Sums::ZERO);
            }
            V::pile_facts(table, pile, &mut Summing { network: self.network, sums: &mut sums });
        }
        V::table_facts(table, &mut Summing { network: self.network, sums: &mut sums });
        let odds = self.network.odds_of_parts(&sums.units[..EVERY_PART], &sums.units[EVERY_PART]);
        Value { odds: odds / (FINENESS * FINENESS), progress: sums.progress }
    }
}
