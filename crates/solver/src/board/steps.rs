//! Lists the steps that can be made.

use super::Board;
use crate::cards::{Code, NO_CARD, only, rank, suit};
use crate::shape::EMPTY;
use crate::state::State;
use crate::step::Step;

impl Board {
    /// Where a free card may go. Empty piles are all alike, so only the first is offered.
    #[inline(always)]
    pub fn places_for(&self, state: &State, card: Code, from: u8, steps: &mut Vec<Step>) {
        if self.homes(state, suit(card)).contains(&(rank(card) - 1)) {
            steps.push(Step::single(from, Step::HOME));
        }
        self.piles_for(state, card, Step::single(from, 0), true, steps);
    }

    #[inline(always)]
    fn piles_for(
        &self,
        state: &State,
        card: Code,
        step: Step,
        mut to_empty: bool,
        steps: &mut Vec<Step>,
    ) {
        for (to, &pile) in (0..).zip(self.piles(state)) {
            if self.shapes[pile].accepts & only(card) != 0
                && (pile != EMPTY || std::mem::take(&mut to_empty))
            {
                steps.push(Step { to, ..step });
            }
        }
    }

    /// Every step from a pile, less those that only swap two piles' places, which change nothing.
    /// It leaves out idle swaps as well: see `RuleSet::has_idle_swaps`.
    /// `with_runs` adds runs that could move card by card, which reach nothing new but get there sooner.
    #[inline(always)]
    pub fn pile_steps(&self, state: &State, with_runs: bool, steps: &mut Vec<Step>) {
        let piles = self.piles(state);
        let built_on = piles
            .iter()
            .filter(|&&pile| pile != EMPTY)
            .fold(0, |set, &pile| set | self.shapes[pile].accepts);
        let (wanted_home, empties) = (self.wanted_home(state), self.empty_piles(state));
        let (to_build, to_empty) = match (self.rules.groups, with_runs) {
            (true, _) => (13, 13),
            (false, true) => (1 << empties.min(4), (1 << empties.min(5)) / 2),
            (false, false) => (1, 1),
        };
        for (from, &pile) in (0..).zip(piles) {
            let whole = &self.shapes[pile];
            if wanted_home & only(whole.top) != 0 {
                steps.push(Step::single(from, Step::HOME));
            }
            let mut layer = whole;
            for count in 1..=whole.run.min(to_build) {
                let is_worth_an_empty = count == 1 || count == whole.run || self.rules.groups;
                let to_empty =
                    empties > 0 && count <= to_empty && count < whole.len && is_worth_an_empty;
                let (card, step) = (layer.top, Step { from, to: 0, count });
                layer = &self.shapes[layer.below];
                if self.has_idle_swaps && count < whole.run && wanted_home & only(layer.top) == 0 {
                    let empty = piles.iter().position(|&pile| pile == EMPTY);
                    steps.extend(empty.map(|to| Step { to: to as u8, ..step }));
                } else if to_empty || built_on & only(card) != 0 {
                    self.piles_for(state, card, step, to_empty, steps);
                }
            }
        }
    }

    /// Every step but a draw.
    #[inline(always)]
    pub fn steps(&self, state: &State, with_runs: bool, steps: &mut Vec<Step>) {
        steps.clear();
        match self.waste_top(state) {
            NO_CARD => {}
            card => self.places_for(state, card, Step::WASTE, steps),
        }
        self.pile_steps(state, with_runs, steps);
    }
}
