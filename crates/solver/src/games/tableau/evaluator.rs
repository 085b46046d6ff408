//! Values a table by its network, from the piles that a step changed.

use std::marker::PhantomData;

use thieves_net::{Accumulator, EVERY_PART, Network, SHALLOW_UNITS};

use super::state::{MOST_PILES, Tableau};
use super::variant::{FeatureSink, Variant};
use crate::search::evaluation::{Score, Value};

/// The four parts, and then what all of them share.
type Sums = Accumulator<{ EVERY_PART + 1 }, SHALLOW_UNITS>;

struct Summing<'a> {
    network: &'a Network,
    sums: &'a mut Sums,
}

impl FeatureSink for Summing<'_> {
    #[inline(always)]
    fn add_row(&mut self, part: usize, row: usize) {
        self.sums.add_row(part, &self.network.rows[row]);
    }

    #[inline(always)]
    fn add_progress(&mut self, progress: Score) {
        self.sums.progress += progress;
    }
}

pub trait TableEvaluator: Send + 'static {
    fn set_base(&mut self, table: &Tableau);

    /// Of the base, or of a child of it.
    fn value(&mut self, table: &Tableau) -> Value;

    /// All that its network is told of a table, with no caching.
    fn features(&self, table: &Tableau, features: &mut impl FeatureSink);
}

pub struct ShallowEvaluator<V> {
    variant: PhantomData<V>,
    network: Network,
    /// Of the last base.
    piles: Box<[Sums; MOST_PILES]>,
    total: Sums,
}

impl<V> ShallowEvaluator<V> {
    pub fn new(network: Network) -> Self {
        let piles = Box::new([Sums::ZERO; MOST_PILES]);
        ShallowEvaluator { variant: PhantomData, network, piles, total: Sums::ZERO }
    }
}

impl<V: Variant> TableEvaluator for ShallowEvaluator<V> {
    #[inline(always)]
    fn set_base(&mut self, table: &Tableau) {
        self.total = Sums::ZERO;
        for (pile, sums) in self.piles[..V::PILES].iter_mut().enumerate() {
            *sums = Sums::ZERO;
            V::pile_features(table, pile, &mut Summing { network: &self.network, sums });
            self.total.add(sums);
        }
    }

    #[inline(always)]
    fn value(&mut self, table: &Tableau) -> Value {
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
            V::pile_features(table, pile, &mut Summing { network: &self.network, sums: &mut sums });
        }
        V::table_features(table, &mut Summing { network: &self.network, sums: &mut sums });
        let odds = self.network.odds(&sums.units[..EVERY_PART], &sums.units[EVERY_PART]);
        Value { odds, progress: sums.progress }
    }

    fn features(&self, table: &Tableau, features: &mut impl FeatureSink) {
        (0..V::PILES).for_each(|pile| V::pile_features(table, pile, features));
        V::table_features(table, features);
    }
}
