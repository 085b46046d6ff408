//! Looks ahead to the next card that is turned, or to the next advance where none is hidden.

use thieves_rules::{Move, Position, ProgressSearch, View};

use super::board::Board;
use super::editing::as_step;
use super::variant::Variant;
use crate::games::kind::Planner;
use crate::search::evaluation::Evaluated;
use crate::search::fair::MOST_SEARCHED_FOR_PROGRESS;
use crate::search::fair::deferral::without_what_can_wait;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::outlook::Outlook;
use crate::search::game::{Game, Packing};
use crate::setup::Setup;

/// A lookahead that has found nowhere to stop goes on for so many times as long.
const PERSISTENCE: usize = 16;

impl<V: Variant> Planner for Lookahead<Board<V>> {
    /// A whole plan. Planning each move afresh wins fewer games, since two plans of like worth can
    /// undo each other.
    fn next_moves(&mut self, view: &View, setup: &Setup) -> Vec<Move> {
        let position = view.stand_in();
        let way_on = || ProgressSearch::way_on(position, MOST_SEARCHED_FOR_PROGRESS);
        match look_ahead(self, position, setup) {
            plan if plan.is_empty() => way_on().unwrap_or_default(),
            // Where no card is turned, an advance may still lead nowhere.
            _ if !V::DEALS_TO_PILES && way_on() == Some(Vec::new()) => Vec::new(),
            plan => plan,
        }
    }

    /// Only a game that deals to its piles has hidden cards, and so luck.
    fn outlook(&mut self, view: &View, setup: &Setup, budget: usize) -> Option<Outlook> {
        V::DEALS_TO_PILES.then(|| outlook(self, view.stand_in(), setup, budget))
    }

    fn outlook_unseen(&mut self, view: &View, setup: &Setup, made: Move) -> Option<Outlook> {
        let mut board = Board::<V>::new(view.stand_in(), setup, true);
        let table = board.after(&board.root(), as_step(view.stand_in(), made));
        let mut evaluator = board.evaluator();
        evaluator.set_base::<V>(&table);
        Some(Outlook::Odds(evaluator.value_of::<V>(&table).odds))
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
    let (root, mut evaluator) = (board.root(), board.evaluator());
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
    let (root, mut evaluator) = (board.root(), board.evaluator());
    let budget = usize::from(setup.settings.lookahead);
    if lookahead.best(&mut board, &mut evaluator, &root, budget).is_none() {
        lookahead.deepen(&mut board, &mut evaluator, PERSISTENCE * budget);
    }
    let best = lookahead.best_stop();
    let steps = best.map_or(Vec::new(), |best| lookahead.steps_to(best));
    let steps = without_what_can_wait(&mut board, &root, &steps);
    board.unpack(position, &steps)
}
