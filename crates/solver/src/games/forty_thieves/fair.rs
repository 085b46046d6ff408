//! How the fair player plays Forty Thieves. A draw is its reveal step, and a face-down card is
//! exposed when the last card on it moves.

use thieves_rules::{Move, Position, View};

use super::board::Board;
use super::state::State;
use super::step::Step;
use crate::search::evaluation::{LOGIT, Score};
use crate::search::fair::game::{ChanceGame, FairGame, LookaheadGame, Style};
use crate::search::game::Game;
use crate::setup::Setup;

impl LookaheadGame for Board {
    #[inline(always)]
    fn open_steps(&self, state: &State, steps: &mut Vec<Step>) {
        self.steps(state, true, steps);
    }

    #[inline(always)]
    fn reveal_step(state: &State) -> Option<Step> {
        state.can_draw().then_some(Step::DRAW)
    }

    #[inline(always)]
    fn has_exposed(&self, state: &State) -> bool {
        self.blank_pile(state).is_some()
    }

    /// It has played a card from the waste or, if there is no waste, sent a card home.
    #[inline(always)]
    fn has_progressed(root: &State, state: &State) -> bool {
        state.talon != root.talon || root.talon == 0 && state.homes != root.homes
    }

    /// A draw covers the top of the waste, and changes nothing else.
    fn is_urgent(step: Step) -> bool {
        step.from == Step::WASTE
    }

    fn room(&self, state: &State) -> usize {
        self.empty_piles(state)
    }

    /// The move penalty grows as a win gets surer, or the player would move cards for tiny gains.
    fn style(&self, odds: Score) -> Style {
        let sureness = (odds - 2 * LOGIT).clamp(0, 4 * LOGIT);
        self.setup.settings.style(sureness / 24)
    }
}

impl ChanceGame for Board {
    fn most_choices(&self, best: &State) -> usize {
        let has_cards_to_come = best.stock() != 0 || best.redeals > 0;
        if has_cards_to_come { self.setup.settings.choices.into() } else { 1 }
    }

    fn are_alike(&self, one: &State, other: &State) -> bool {
        (one.talon, one.homes) == (other.talon, other.homes)
            && self.empty_piles(one) == self.empty_piles(other)
    }

    /// After a redeal, or with only a redeal to come, every card of the stock has been seen.
    fn outcomes(&self, state: &State) -> Option<usize> {
        let is_known = state.redeals < self.rules.redeals || state.stock() == 0;
        (!is_known).then(|| state.stock().count_ones() as usize)
    }

    /// A view's unseen stock is sorted, so the copies of a card lie together.
    fn for_each_outcome<const N: usize>(
        &mut self,
        states: [State; N],
        mut visit: impl FnMut(&mut Board, [State; N], usize),
    ) {
        let (next, size) = (usize::from(states[0].cursor), states[0].stock().count_ones() as usize);
        let (sorted, mut index) = (self.talon, next);
        for copies in sorted[next..][..size].chunk_by(PartialEq::eq) {
            self.swap_in_talon(next, index);
            let drawn = states.map(|state| self.after(&state, Step::DRAW));
            visit(self, drawn, copies.len());
            self.swap_in_talon(next, index);
            index += copies.len();
        }
    }
}

impl FairGame for Board {
    type View = View;

    fn stand_in(view: &View) -> &Position {
        view.stand_in()
    }

    fn pack_view(view: &View, setup: &Setup) -> Option<(Board, State)> {
        let mut board = Board::blind(view.stand_in(), setup)?;
        let root = board.root();
        Some((board, root))
    }

    fn deep_budget(&self) -> usize {
        self.setup.settings.lookahead.into()
    }

    fn reveal_move(state: &State) -> Option<Move> {
        state.can_draw().then_some(Move::Draw)
    }
}
