//! How the beam searches Forty Thieves: one level for each card turned, and then for each card that
//! leaves the waste.

use super::board::Board;
use super::pruning::relaxed;
use super::state::State;
use super::step::Step;
use crate::search::beam::{Arrival, BeamGame};

impl BeamGame for Board {
    #[inline(always)]
    fn beam_steps(&self, state: &State, arrival: Arrival<Board>, steps: &mut Vec<Step>) {
        // The check is slow, so it is made only where a level begins.
        let begins_level = arrival.from.is_none_or(|(_, step)| step == Step::DRAW);
        if begins_level && relaxed::is_hopeless(self, state) {
            return;
        }
        // After a draw alone, the piles are as the last level searched them. They are worth
        // searching again only if the new card may play.
        let has_only_drawn =
            begins_level && arrival.from.is_some_and(|(parent, _)| parent.talon == state.talon);
        if !has_only_drawn || relaxed::may_play_waste(self, state) {
            self.steps(state, true, steps);
        }
        // Moves between piles can wait until after the draw, so only those that gain are kept.
        if state.can_draw() && arrival.is_peak {
            steps.push(Step::DRAW);
        }
    }

    #[inline(always)]
    fn ends_level(state: &State, step: Step) -> bool {
        step == Step::DRAW || step.from == Step::WASTE && !state.can_draw()
    }

    /// Whenever the waste changes.
    #[inline(always)]
    fn resets_peak(state: &State, step: Step, child: &State) -> bool {
        step == Step::DRAW || child.talon != state.talon
    }

    /// Emptying the waste at the end takes longer series of moves than anything before it.
    #[inline(always)]
    fn needs_double_width(state: &State) -> bool {
        !state.can_draw()
    }

    fn most_levels(root: &State) -> usize {
        let talon = root.talon.count_ones() as usize + 1;
        root.stock().count_ones() as usize + (usize::from(root.redeals) + 2) * talon + 2
    }

    #[inline(always)]
    fn noise_key(state: &State) -> u64 {
        state.talon as u64
    }
}
