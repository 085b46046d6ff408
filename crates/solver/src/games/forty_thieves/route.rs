//! Guides the fair player to a chosen state by counting the cards that are out of place.

use super::board::Board;
use super::piles::EMPTY;
use super::state::State;
use super::step::Step;
use crate::search::fair::game::RouteGame;
use crate::search::game::Game;

pub struct Goal {
    state: State,
    /// By pile id: whether it is one of the goal's piles, or the lower part of one.
    is_in_place: Vec<bool>,
}

impl RouteGame for Board {
    type Goal = Goal;

    fn goal(&self, state: &State) -> Goal {
        let mut is_in_place = vec![false; self.pile_table.len()];
        for mut pile in state.piles {
            while pile != EMPTY {
                is_in_place[usize::from(pile)] = true;
                pile = self.pile_table[pile].below;
            }
        }
        Goal { state: *state, is_in_place }
    }

    /// The cards that have yet to move. None can return to the talon or leave a foundation.
    fn distance(&self, state: &State, Goal { state: goal, is_in_place }: &Goal) -> Option<u32> {
        let mut homes = state.homes.as_flattened().iter().zip(goal.homes.as_flattened());
        if goal.talon & !state.talon != 0 || homes.any(|(top, most)| top > most) {
            return None;
        }
        let mut cards = (state.talon ^ goal.talon).count_ones();
        for mut pile in state.piles {
            while pile != EMPTY && is_in_place.get(usize::from(pile)) != Some(&true) {
                (pile, cards) = (self.pile_table[pile].below, cards + 1);
            }
        }
        Some(cards)
    }

    fn moves_in(&self, state: &State, step: Step, child: &State) -> u32 {
        let at_home = |state: &State| {
            state.homes.as_flattened().iter().map(|&top| u32::from(top)).sum::<u32>()
        };
        u32::from(self.detours(state, step)) + at_home(child) - at_home(state)
    }

    /// Symmetric states have the same piles in another order.
    fn translate(&self, step: Step, from: &State, to: &State) -> Option<Step> {
        let same = |place: u8, taken: u8| match from.piles.get(usize::from(place)) {
            Some(&pile) => {
                (0..self.rules.piles).find(|&at| to.piles[usize::from(at)] == pile && at != taken)
            }
            None => Some(place),
        };
        let source = same(step.from, Step::HOME)?;
        Some(Step { from: source, to: same(step.to, source)?, ..step })
    }
}
