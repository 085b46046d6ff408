//! Reads and changes a packed position.

use std::ops::Range;

use thieves_rules::RuleSet;

use super::cards::{BLANK, CardSet, Code, NO_CARD, only, rank, suit};
use super::piles::{EMPTY, Pile, PileId, PileTable};
use super::state::{MOST_DECKS, MOST_PILES, State};
use super::step::Step;
use crate::setup::Setup;

/// What all the states of one search share.
pub struct Board {
    pub rules: RuleSet,
    pub setup: Setup,
    /// Whether the shallow network has rows for the features that only the relatives need.
    pub has_relative_features: bool,
    /// The position that was packed, before any safe card has gone home.
    pub start: State,
    pub pile_table: PileTable,
    /// The waste and the stock, in the order in which their cards are turned.
    pub talon: [Code; 128],
    /// A mask of each suit's indices in `talon`, as it was packed.
    pub talon_by_suit: [u128; 4],
    /// The part of `talon`, past the end of the stock, that holds the cards that blanks stand for.
    pub hidden: Range<usize>,
    /// Rises whenever what is cached about the talon goes out of date.
    pub talon_version: u64,
    /// For each suit, the suits whose foundations decide whether its cards are safe to send home.
    pub watched_suits: [u8; 4],
    pub skips_idle_swaps: bool,
}

impl Board {
    /// Exchanges two cards, as if the pack had been shuffled otherwise.
    pub fn swap_in_talon(&mut self, one: usize, other: usize) {
        self.talon.swap(one, other);
        self.talon_version += 1;
    }

    /// The first pile with a blank on top, which in a real game would now be turned up.
    #[inline(always)]
    pub fn blank_pile(&self, state: &State) -> Option<usize> {
        if self.hidden.is_empty() {
            return None;
        }
        self.piles(state).iter().position(|&pile| self.pile_table[pile].top == BLANK)
    }

    /// Replaces the blank on top of a pile with the last of the hidden cards.
    pub fn turn_up(&mut self, state: &mut State, pile: usize) {
        self.hidden.end -= 1;
        self.talon_version += 1;
        let changed = self.pile_table.with_top(state.piles[pile], self.talon[self.hidden.end]);
        self.set_pile(state, pile as u8, changed);
    }

    #[inline(always)]
    pub fn piles<'a>(&self, state: &'a State) -> &'a [PileId] {
        &state.piles[..self.rules.piles.into()]
    }

    #[inline(always)]
    pub fn homes<'a>(&self, state: &'a State, suit: usize) -> &'a [u8] {
        &state.homes[suit][..self.rules.decks.into()]
    }

    #[inline(always)]
    pub fn empty_piles(&self, state: &State) -> usize {
        // Over the whole array, which is a few vector instructions; the slots past the last pile
        // are empty.
        state.piles.iter().map(|&pile| usize::from(pile == EMPTY)).sum::<usize>()
            + usize::from(self.rules.piles)
            - MOST_PILES
    }

    #[inline(always)]
    pub fn waste_top(&self, state: &State) -> Code {
        state.waste().checked_ilog2().map_or(NO_CARD, |index| self.talon[index as usize])
    }

    /// The cards that a foundation would take.
    #[inline(always)]
    pub fn wanted_home(&self, state: &State) -> CardSet {
        let of_deck = |deck: usize| {
            (0..4).fold(0, |set: CardSet, suit| {
                set | only(16 * suit as u8 + state.homes[suit][deck] + 1)
            })
        };
        (0..MOST_DECKS).take(self.rules.decks.into()).fold(0, |set, deck| set | of_deck(deck))
    }

    #[inline(always)]
    pub fn set_pile(&self, state: &mut State, index: u8, pile: PileId) {
        let old = std::mem::replace(&mut state.piles[usize::from(index)], pile);
        let change =
            (self.pile_table[pile].hash as u64).wrapping_sub(self.pile_table[old].hash as u64);
        state.piles_hash = state.piles_hash.wrapping_add(change);
    }

    /// Makes a legal step.
    #[inline(always)]
    pub fn apply(&mut self, state: &mut State, step: Step) {
        if step.count == 0 {
            match state.stock() {
                0 => (state.cursor, state.redeals) = (0, state.redeals - 1),
                stock => state.cursor = stock.trailing_zeros() as u8 + 1,
            }
            return;
        }
        if step.count > 1 {
            return self.carry_run(state, step);
        }
        let card = if step.from == Step::WASTE {
            let top = state.waste().ilog2();
            state.talon ^= 1 << top;
            self.talon[top as usize]
        } else {
            let Pile { top, below, .. } = self.pile_table[state.piles[usize::from(step.from)]];
            self.set_pile(state, step.from, below);
            top
        };
        if step.to == Step::HOME {
            let homes = &mut state.homes[suit(card)];
            *homes.iter_mut().find(|top| **top + 1 == rank(card)).expect("it fits") += 1;
        } else {
            let changed = self.pile_table.push(state.piles[usize::from(step.to)], card);
            self.set_pile(state, step.to, changed);
        }
    }

    fn carry_run(&mut self, state: &mut State, Step { from, to, count }: Step) {
        let (mut lifted, mut left) = ([NO_CARD; 13], state.piles[usize::from(from)]);
        let lifted = &mut lifted[..count.into()];
        for card in lifted.iter_mut().rev() {
            (*card, left) = (self.pile_table[left].top, self.pile_table[left].below);
        }
        let grown = lifted
            .iter()
            .fold(state.piles[usize::from(to)], |on, &card| self.pile_table.push(on, card));
        self.set_pile(state, from, left);
        self.set_pile(state, to, grown);
    }

    /// Adds a strong hash of each pile to `sum`.
    #[inline(always)]
    pub fn add_pile_hashes(&self, sum: u128, state: &State) -> u128 {
        self.piles(state)
            .iter()
            .fold(sum, |sum, &pile| sum.wrapping_add(self.pile_table[pile].hash))
    }
}
