//! How the fair player plays Forty Thieves. A draw is its reveal step, and a face-down card is
//! exposed when the last card on it moves.

use thieves_rules::{Move, Position, ProgressSearch, RuleSet, View};

use super::board::Board;
use super::cards::bits;
use super::state::State;
use super::step::Step;
use crate::search::evaluation::{LOGIT, Score};
use crate::search::fair::MOST_SEARCHED_FOR_PROGRESS;
use crate::search::fair::game::{ChanceGame, FairGame, LookaheadGame, Style};
use crate::search::game::Game;
use crate::search::hash::mix;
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

    /// Hashes the talon's cards, since an index means another card on another board. It hashes
    /// their indices too, since novelty goes by those and a cached result must be a fresh one's.
    fn cache_key(&self, state: &State) -> u128 {
        let RuleSet { build, decks, piles, face_down, groups, redeals, .. } = self.rules;
        let variant = [build as u8, decks, piles, face_down, groups.into(), redeals];
        let homes = state.homes.as_flattened().iter().copied().chain([state.redeals]);
        let talon = bits(state.talon)
            .map(|index| self.talon[index] + 64 * u8::from(index < state.cursor.into()));
        let bytes = homes.chain(variant).chain(talon).chain(state.talon.to_le_bytes());
        let rest = bytes.fold(0, |hash, byte| mix(hash ^ u64::from(byte) << 8 ^ 1));
        self.add_pile_hashes(rest.into(), state)
    }

    fn canonical(&self, state: &State) -> State {
        let mut state = *state;
        state.piles[..self.rules.piles.into()].sort_by_key(|&pile| self.pile_table[pile].hash);
        state
    }

    /// After a redeal, or with only a redeal to come, every card of the stock has been seen.
    fn outcomes(&self, state: &State) -> Option<usize> {
        let is_known = state.redeals < self.rules.redeals || state.stock() == 0;
        (!is_known).then(|| state.stock().count_ones() as usize)
    }

    /// A view's unseen stock is sorted, so the copies of a card lie together.
    fn for_each_outcome(
        &mut self,
        state: &State,
        mut visit: impl FnMut(&mut Board, &State, usize),
    ) {
        let (next, size) = (usize::from(state.cursor), state.stock().count_ones() as usize);
        let (sorted, mut index) = (self.talon, next);
        for copies in sorted[next..][..size].chunk_by(PartialEq::eq) {
            self.swap_in_talon(next, index);
            let drawn = self.after(state, Step::DRAW);
            visit(self, &drawn, copies.len());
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

    fn after_reversible(view: &View, made: Move) -> Option<View> {
        view.after_reversible(made)
    }

    /// A draw, or else the fewest moves that send a card home, take one from the waste or turn one
    /// up.
    fn way_to_progress(view: &View) -> Vec<Move> {
        if view.stand_in().check(Move::Draw).is_ok() {
            return vec![Move::Draw];
        }
        ProgressSearch::way_on(view.stand_in(), MOST_SEARCHED_FOR_PROGRESS).unwrap_or_default()
    }
}
