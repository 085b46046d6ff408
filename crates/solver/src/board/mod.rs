//! Reads and changes a packed position, for any rule set.

mod pack;
mod steps;

use std::ops::Range;

use thieves_rules::{Move, Position, RuleSet};

use crate::cards::{BLANK, CardSet, Code, NO_CARD, only, rank, suit};
use crate::family::Family;
use crate::shape::{EMPTY, Shape, ShapeId, Shapes};
use crate::state::{MOST_DECKS, MOST_PILES, State};
use crate::step::{SHUTTLES, Step};

/// What all the states of one search share.
pub struct Board {
    pub rules: RuleSet,
    pub family: Family,
    pub shapes: Shapes,
    pub talon: [Code; 128],
    /// Where the cards behind the blanks are kept: in the talon's list, but past the stock's end.
    pub veiled: Range<usize>,
    /// How often the talon has been put in another order.
    pub shuffles: u64,
    /// For each suit, the suits whose foundations decide whether its cards are safe to send home.
    watched: [u8; 4],
    has_idle_swaps: bool,
}

impl Board {
    /// Sets aside part of a search's memory for the piles' shapes, and returns the rest.
    pub fn make_room(&mut self, memory: usize) -> usize {
        memory - self.shapes.keep_within(if self.family.mixes_suits() { memory / 3 } else { 0 })
    }

    /// Makes it as if the cards had been shuffled otherwise.
    pub fn swap_in_talon(&mut self, one: usize, other: usize) {
        self.talon.swap(one, other);
        self.shuffles += 1;
    }

    /// The first pile whose free card is a blank: one that a player would now see.
    #[inline(always)]
    pub fn blank_pile(&self, state: &State) -> Option<usize> {
        if self.veiled.is_empty() {
            return None;
        }
        self.piles(state).iter().position(|&pile| self.shapes[pile].top == BLANK)
    }

    /// Shows a pile's free blank to be the last of the veiled cards, which is then veiled no more.
    #[cfg(feature = "training")]
    pub fn turn_up(&mut self, state: &mut State, pile: usize) {
        self.veiled.end -= 1;
        self.shuffles += 1;
        let shape = self.shapes.with_top(state.piles[pile], self.talon[self.veiled.end]);
        self.set_pile(state, pile as u8, shape);
        self.send_safe_cards(state, |_| {});
    }

    #[inline(always)]
    pub fn piles<'a>(&self, state: &'a State) -> &'a [ShapeId] {
        &state.piles[..self.rules.piles.into()]
    }

    #[inline(always)]
    pub fn homes<'a>(&self, state: &'a State, suit: usize) -> &'a [u8] {
        &state.homes[suit][..self.rules.decks.into()]
    }

    #[inline(always)]
    pub fn empty_piles(&self, state: &State) -> usize {
        // Over the whole array, which is a few vector instructions; the slots past the last pile are empty.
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

    /// The cards that lose nothing by going home at once.
    ///
    /// A card of rank r is safe when every foundation of its own suit, and of each suit that builds
    /// on it, has reached r - 1. No card that could lie on it is still in play, so it is of no use
    /// on the table; and every copy of it has a foundation waiting, so it takes no other's place.
    /// Any win, with this card's moves struck out, is therefore still a win once it has gone home.
    #[inline(always)]
    pub fn safe_cards(&self, state: &State) -> CardSet {
        let lowest =
            |suit: usize| state.homes[suit][usize::from(self.rules.decks - 1) % MOST_DECKS];
        let of_suit = |suit: usize| {
            let watched = self.watched[suit];
            let is_safe = watched == 1 << suit
                || (0..4).all(|other| watched >> other & 1 == 0 || lowest(other) >= lowest(suit));
            CardSet::from(is_safe) << (16 * suit + usize::from(lowest(suit)) + 1)
        };
        (0..4).fold(0, |set, suit| set | of_suit(suit))
    }

    #[inline(always)]
    fn set_pile(&self, state: &mut State, pile: u8, shape: ShapeId) {
        let old = std::mem::replace(&mut state.piles[usize::from(pile)], shape);
        let change = (self.shapes[shape].hash as u64).wrapping_sub(self.shapes[old].hash as u64);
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
            let Shape { top, below, .. } = self.shapes[state.piles[usize::from(step.from)]];
            self.set_pile(state, step.from, below);
            top
        };
        if step.to == Step::HOME {
            let homes = &mut state.homes[suit(card)];
            *homes.iter_mut().find(|top| **top + 1 == rank(card)).expect("it fits") += 1;
        } else {
            let shape = self.shapes.push(state.piles[usize::from(step.to)], card);
            self.set_pile(state, step.to, shape);
        }
    }

    fn carry_run(&mut self, state: &mut State, Step { from, to, count }: Step) {
        let (mut lifted, mut left) = ([NO_CARD; 13], state.piles[usize::from(from)]);
        let lifted = &mut lifted[..count.into()];
        for card in lifted.iter_mut().rev() {
            (*card, left) = (self.shapes[left].top, self.shapes[left].below);
        }
        let grown = lifted
            .iter()
            .fold(state.piles[usize::from(to)], |on, &card| self.shapes.push(on, card));
        self.set_pile(state, from, left);
        self.set_pile(state, to, grown);
    }

    /// Sends home every safe card, telling `made` of each.
    pub fn send_safe_cards(&mut self, state: &mut State, mut made: impl FnMut(Step)) {
        loop {
            let safe = self.safe_cards(state);
            let from_pile = || {
                self.piles(state).iter().position(|&pile| safe & only(self.shapes[pile].top) != 0)
            };
            let from_waste = (safe & only(self.waste_top(state)) != 0).then_some(Step::WASTE);
            let Some(from) = from_waste.or_else(|| Some(from_pile()? as u8)) else { return };
            self.apply(state, Step::single(from, Step::HOME));
            made(Step::single(from, Step::HOME));
        }
    }

    /// The state after a step and the safe cards that follow it, given one with no safe card free.
    #[inline(always)]
    pub fn after(&mut self, state: &State, step: Step) -> State {
        let mut next = *state;
        self.apply(&mut next, step);
        // Unless a foundation has risen, only the card that came to light can be newly safe.
        let uncovered = match step.from {
            from if from == Step::WASTE || step.count == 0 => self.waste_top(&next),
            from => self.shapes[next.piles[usize::from(from)]].top,
        };
        let is_next_for_lowest = rank(uncovered)
            == self.homes(&next, suit(uncovered))[usize::from(self.rules.decks - 1)] + 1;
        if step.to == Step::HOME || is_next_for_lowest {
            self.send_safe_cards(&mut next, |_| {});
        }
        next
    }

    /// The moves that a step adds to the least that any win takes.
    #[inline(always)]
    pub fn detours(&self, state: &State, step: Step) -> u16 {
        match step.count {
            _ if step.to == Step::HOME => 0,
            2.. if !self.rules.groups => {
                let spare = self.empty_piles(state)
                    - usize::from(state.piles[usize::from(step.to)] == EMPTY);
                SHUTTLES[spare][usize::from(step.count)]
            }
            count => count.min(1).into(),
        }
    }

    /// The real moves for steps from the start, with the safe cards that the search took for granted.
    pub fn line(&mut self, start: &Position, mut state: State, steps: &[Step]) -> Vec<Move> {
        let (mut position, mut line) = (start.clone(), Vec::new());
        self.send_safe_cards(&mut state, |safe| safe.play(&mut position, &mut line));
        for &step in steps {
            self.apply(&mut state, step);
            step.play(&mut position, &mut line);
            self.send_safe_cards(&mut state, |safe| safe.play(&mut position, &mut line));
        }
        line
    }
}
