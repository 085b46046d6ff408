//! Values Spider's tables with the deep network, for the hints.

use thieves_net::{Accumulator, DEEP_UNITS, DeepNetwork, EVERY_PART, PARTS, Score, StoredRow};
use thieves_rules::RuleSet;

use super::features;
use super::reach::{self, PileSets, Unseen};
use super::runs::{PILES, face_up};
use crate::games::tableau::evaluator::TableEvaluator;
use crate::games::tableau::state::{BLANK, Tableau, piles_in};
use crate::games::tableau::variant::FeatureSink;
use crate::search::evaluation::Value;
use crate::search::hash::mix;

/// A search meets the same few piles again and again.
const CACHED_PILES: usize = 512;

type Sums = Accumulator<PARTS, DEEP_UNITS>;

struct Summing<'a> {
    rows: &'a [StoredRow<DEEP_UNITS>],
    sums: &'a mut Sums,
    shared: Accumulator<1, DEEP_UNITS>,
}

impl<'a> Summing<'a> {
    #[inline(always)]
    fn new(network: &'a DeepNetwork, sums: &'a mut Sums) -> Self {
        Summing { rows: &network.rows, sums, shared: Accumulator::ZERO }
    }

    /// Adds what the parts share to each of them.
    #[inline(always)]
    fn spread(self) {
        (0..PARTS).for_each(|part| self.sums.add_row(part, &self.shared.units[0]));
    }
}

impl FeatureSink for Summing<'_> {
    #[inline(always)]
    fn add_row(&mut self, part: usize, row: usize) {
        match part {
            EVERY_PART => self.shared.add_row(0, &self.rows[row]),
            suit => self.sums.add_row(suit, &self.rows[row]),
        }
    }

    #[inline(always)]
    fn add_progress(&mut self, progress: Score) {
        self.sums.progress += progress;
    }
}

#[derive(Clone, Copy)]
struct Pile {
    sums: Sums,
    sets: PileSets,
    hash: u64,
    /// A hash of its cards in view that can be summed over the piles.
    cards_hash: u64,
}

impl Pile {
    fn of(network: &DeepNetwork, table: &Tableau, pile: usize, hash: u64) -> Pile {
        let mut sums = Sums::ZERO;
        let mut summing = Summing::new(network, &mut sums);
        features::of_pile(table, pile, &mut summing);
        features::of_pile_in_detail(table, pile, &mut summing);
        summing.spread();
        let cards = face_up(table, pile).iter().filter(|&&card| card != BLANK);
        let cards_hash = cards.fold(0u64, |sum, &card| sum.wrapping_add(mix(card.into())));
        Pile { sums, sets: PileSets::of(table, pile), hash, cards_hash }
    }
}

/// What depends only on which cards have been seen, and so hardly changes in a search.
#[derive(Clone, Copy)]
struct Known {
    hash: u64,
    sums: Sums,
    unseen: Unseen,
}

pub struct DeepEvaluator {
    network: DeepNetwork,
    /// Of each card in the pack, by suit.
    copies: [u8; 4],
    cache: Vec<Option<Pile>>,
    /// The piles of the last base, and their sum.
    base: Box<[Pile; PILES]>,
    total: Sums,
    /// Before a suit is finished, and after.
    known: [Option<Known>; 2],
}

impl DeepEvaluator {
    pub fn new(network: DeepNetwork, rules: &RuleSet) -> Self {
        let mut copies = [0; 4];
        rules.suits.iter().for_each(|&suit| copies[suit as usize] += rules.decks);
        let none = Pile { sums: Sums::ZERO, sets: PileSets::default(), hash: 0, cards_hash: 0 };
        DeepEvaluator {
            network,
            copies,
            cache: vec![None; CACHED_PILES],
            base: Box::new([none; PILES]),
            total: Sums::ZERO,
            known: [None; 2],
        }
    }
}

#[inline(always)]
fn cached<'a>(
    cache: &'a mut [Option<Pile>],
    network: &DeepNetwork,
    table: &Tableau,
    pile: usize,
    hash: u64,
) -> &'a Pile {
    let slot = &mut cache[hash as usize % CACHED_PILES];
    if slot.as_ref().is_none_or(|known| known.hash != hash) {
        *slot = Some(Pile::of(network, table, pile, hash));
    }
    slot.as_ref().expect("it was just filled")
}

/// Whether a row of blanks has just been dealt.
#[inline(always)]
fn is_dealt(table: &Tableau) -> bool {
    (0..3).all(|pile| table.top(pile) == BLANK)
}

impl TableEvaluator for DeepEvaluator {
    #[inline(always)]
    fn set_base(&mut self, table: &Tableau) {
        for (pile, old) in self.base.iter_mut().enumerate() {
            let hash = table.pile_hash(pile, 1);
            if old.hash != hash {
                let new = cached(&mut self.cache, &self.network, table, pile, hash);
                self.total.replace(&old.sums, &new.sums);
                *old = *new;
            }
        }
    }

    #[inline(always)]
    fn value(&mut self, table: &Tableau) -> Value {
        let (mut sums, mut cards_hash) = (self.total, mix(u64::from_le_bytes(table.homes)));
        let mut changed = [PileSets::default(); PILES];
        self.base.iter().for_each(|pile| cards_hash = cards_hash.wrapping_add(pile.cards_hash));
        for pile in piles_in(table.changed) {
            let (old, hash) = (&self.base[pile], table.pile_hash(pile, 1));
            let new = cached(&mut self.cache, &self.network, table, pile, hash);
            sums.replace(&old.sums, &new.sums);
            cards_hash = cards_hash.wrapping_add(new.cards_hash).wrapping_sub(old.cards_hash);
            changed[pile] = new.sets;
        }

        let known = &mut self.known[usize::from(table.homes.iter().sum::<u8>() % 2)];
        if known.as_ref().is_none_or(|known| known.hash != cards_hash) {
            let mut sums = Sums::ZERO;
            let mut summing = Summing::new(&self.network, &mut sums);
            features::of_cards_seen(table, &mut summing);
            let unseen = Unseen::of(table, self.copies, &mut summing);
            summing.spread();
            *known = Some(Known { hash: cards_hash, sums, unseen });
        }
        let known = known.as_ref().expect("it was just filled");
        sums.add(&known.sums);

        let mut summing = Summing::new(&self.network, &mut sums);
        let gaps = features::of_ends(table, &mut summing);
        let sets = std::array::from_fn(
            #[inline(always)]
            |pile| match table.changed >> pile & 1 {
                1 => &changed[pile],
                _ => &self.base[pile].sets,
            },
        );
        reach::features(sets, gaps, is_dealt(table), &known.unseen, &mut summing);
        let shared = summing.shared.units[0];
        Value { odds: self.network.odds(&sums.units, &shared), progress: sums.progress }
    }

    fn features(&self, table: &Tableau, features: &mut impl FeatureSink) {
        for pile in 0..PILES {
            features::of_pile(table, pile, features);
            features::of_pile_in_detail(table, pile, features);
        }
        features::of_cards_seen(table, features);
        let (unseen, gaps) =
            (Unseen::of(table, self.copies, features), features::of_ends(table, features));
        let sets: [_; PILES] = std::array::from_fn(|pile| PileSets::of(table, pile));
        reach::features(sets.each_ref(), gaps, is_dealt(table), &unseen, features);
    }
}
