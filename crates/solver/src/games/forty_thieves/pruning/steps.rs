//! Lists the steps that can be made, less those that can reach nothing new.
//!
//! The order of the piles makes no difference to any move. So only the first empty pile is offered,
//! and no whole pile moves into an empty one.
//!
//! Some games also leave out *idle swaps*: moves of part of a run from the card that it builds on
//! to another such card. The rules' search for progress leaves them out too, so the argument is at
//! [`RuleSet::has_idle_swaps`](thieves_rules::RuleSet::has_idle_swaps).

use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::cards::{Code, NO_CARD, only, rank, suit};
use crate::games::forty_thieves::piles::EMPTY;
use crate::games::forty_thieves::state::State;
use crate::games::forty_thieves::step::Step;

impl Board {
    /// Where a free card may go.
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
            if self.pile_table[pile].accepts & only(card) != 0
                && (pile != EMPTY || std::mem::take(&mut to_empty))
            {
                steps.push(Step { to, ..step });
            }
        }
    }

    /// The steps from the piles. `with_runs` adds runs that could move card by card: they reach
    /// nothing new, but get there in fewer steps.
    #[inline(always)]
    fn pile_steps(&self, state: &State, with_runs: bool, steps: &mut Vec<Step>) {
        let piles = self.piles(state);
        let built_on = piles
            .iter()
            .filter(|&&pile| pile != EMPTY)
            .fold(0, |set, &pile| set | self.pile_table[pile].accepts);
        let (wanted_home, empties) = (self.wanted_home(state), self.empty_piles(state));
        // The longest runs that can move onto a card, and into an empty pile.
        let (to_build, to_empty) = match (self.rules.groups, with_runs) {
            (true, _) => (13, 13),
            (false, true) => (1 << empties.min(4), (1 << empties.min(5)) / 2),
            (false, false) => (1, 1),
        };
        for (from, &pile) in (0..).zip(piles) {
            let whole = &self.pile_table[pile];
            if wanted_home & only(whole.top) != 0 {
                steps.push(Step::single(from, Step::HOME));
            }
            let mut layer = whole;
            for count in 1..=whole.run.min(to_build) {
                let is_worth_an_empty = count == 1 || count == whole.run || self.rules.groups;
                let to_empty =
                    empties > 0 && count <= to_empty && count < whole.len && is_worth_an_empty;
                let (card, step) = (layer.top, Step { from, to: 0, count });
                layer = &self.pile_table[layer.below];
                if self.skips_idle_swaps && count < whole.run && wanted_home & only(layer.top) == 0
                {
                    let empty = piles.iter().position(|&pile| pile == EMPTY);
                    steps.extend(empty.map(|to| Step { to: to as u8, ..step }));
                } else if to_empty || built_on & only(card) != 0 {
                    self.piles_for(state, card, step, to_empty, steps);
                }
            }
        }
    }

    /// Replaces the list with every step but a draw.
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
