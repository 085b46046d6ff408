//! Looks ahead to the next card that is turned, or to the next advance where none is hidden.

use thieves_rules::{Move, Position, View};

use super::board::Board;
use super::editing::as_step;
use super::evaluator::TableEvaluator;
use super::variant::Variant;
use crate::games::kind::Planner;
use crate::player::is_dead_end;
use crate::search::fair::deferral::without_what_can_wait;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::outlook::Outlook;
use crate::search::game::{Game, Packing};
use crate::setup::Setup;

impl<V: Variant> Planner for Lookahead<Board<V>> {
    fn next_moves(&mut self, view: &View, setup: &Setup) -> Vec<Move> {
        // Where no card is turned, an advance may still lead nowhere.
        match !V::DEALS_TO_PILES && is_dead_end(view.stand_in()) {
            true => Vec::new(),
            false => look_ahead(self, view.stand_in(), setup),
        }
    }

    /// Only a game that deals to its piles has hidden cards, and so luck.
    fn outlook(&mut self, view: &View, setup: &Setup, budget: usize) -> Option<Outlook> {
        V::DEALS_TO_PILES.then(|| outlook(self, view.stand_in(), setup, budget))
    }

    fn outlook_unseen(&mut self, view: &View, setup: &Setup, made: Move) -> Option<Outlook> {
        let mut board = Board::<V>::new(view.stand_in(), setup, true);
        let table = board.after(&board.root(), as_step(view.stand_in(), made));
        let mut evaluator = V::fair_evaluator(setup);
        evaluator.set_base(&table);
        Some(Outlook::Odds(evaluator.value(&table).odds))
    }

    fn nodes(&self) -> u64 {
        Lookahead::nodes(self)
    }
}

/// It does not look at the hidden cards.
pub fn outlook<V: Variant>(
    lookahead: &mut Lookahead<Board<V>>,
    position: &Position,
    setup: &Setup,
    budget: usize,
) -> Outlook {
    let mut board = Board::new(position, setup, true);
    let (root, mut evaluator) = (board.root(), V::fair_evaluator(setup));
    lookahead.best(&mut board, &mut evaluator, &root, budget);
    match lookahead.stops().max_by_key(|stop| stop.value.odds) {
        Some(best) if Board::<V>::is_won(&best.state) => Outlook::Won,
        Some(best) => Outlook::Odds(best.value.odds),
        None if lookahead.is_exhausted() => Outlook::Lost,
        None => Outlook::Odds(lookahead.root_odds()),
    }
}

/// Empty if it finds nowhere to stop. It does not look at the hidden cards.
pub fn look_ahead<V: Variant>(
    lookahead: &mut Lookahead<Board<V>>,
    position: &Position,
    setup: &Setup,
) -> Vec<Move> {
    let mut board = Board::new(position, setup, true);
    let (root, mut evaluator) = (board.root(), V::fair_evaluator(setup));
    lookahead.think(&mut board, &mut evaluator, &root, setup.settings.lookahead.into());
    let best = lookahead.best_stop();
    let steps = best.map_or(Vec::new(), |best| lookahead.steps_to(best));
    let steps = without_what_can_wait(&mut board, &root, &steps);
    board.unpack(position, &steps)
}
