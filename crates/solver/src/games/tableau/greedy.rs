//! Greedy play for training. It sees only what a player sees, so each turn is packed afresh from
//! the real position.

use std::rc::Rc;

use thieves_rules::Position;

use super::board::Board;
use super::evaluator::TableauEvaluator;
use super::state::Tableau;
use super::step::Step;
use super::variant::{EVERY_PART, FeatureSink, Variant};
use crate::greedy::{Greedy, StateId, Turn};
use crate::search::evaluation::Score;
use crate::search::fair::deferral::without_what_can_wait;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::rivals::rivals;
use crate::search::game::{Game, Packing};
use crate::setup::Setup;

/// A search that has found nowhere to stop goes on for so many times as long.
const PERSISTENCE: usize = 8;

struct Node {
    /// Where its turn began, and the steps from there.
    start: Rc<Position>,
    steps: Vec<Step>,
    table: Tableau,
}

pub struct Play<V: Variant> {
    setup: Setup,
    evaluator: TableauEvaluator,
    lookahead: Lookahead<Board<V>>,
    budget: usize,
    nodes: Vec<Node>,
    /// Where the last turn began.
    searched: StateId,
}

impl<V: Variant> Play<V> {
    pub fn new(deal: &Position, setup: &Setup, budget: usize) -> Self {
        let mut play = Play {
            setup: setup.clone(),
            evaluator: TableauEvaluator::new(setup.network.clone()),
            lookahead: Lookahead::default(),
            budget,
            nodes: Vec::new(),
            searched: StateId::START,
        };
        play.add_start(deal.clone());
        play
    }

    fn board(&self, position: &Position) -> Board<V> {
        Board::new(position, &self.setup, true)
    }

    fn add_start(&mut self, position: Position) -> StateId {
        let table = self.board(&position).root();
        self.nodes.push(Node { start: Rc::new(position), steps: Vec::new(), table });
        StateId(self.nodes.len() - 1)
    }

    /// A state that the last turn's search came to.
    fn add(&mut self, steps: Vec<Step>, table: Tableau) -> StateId {
        self.nodes.push(Node { start: self.nodes[self.searched.0].start.clone(), steps, table });
        StateId(self.nodes.len() - 1)
    }
}

struct Emitter<'a>(&'a mut dyn FnMut(usize, usize));

impl FeatureSink for Emitter<'_> {
    fn add_row(&mut self, part: usize, row: usize) {
        let parts = if part == EVERY_PART { 0..EVERY_PART } else { part..part + 1 };
        parts.for_each(|part| self.0(part, row));
    }

    fn add_progress(&mut self, _: Score) {}
}

impl<V: Variant> Greedy for Play<V> {
    fn turn(&mut self, from: StateId) -> Option<Turn> {
        self.searched = from;
        let (mut board, root) = (self.board(&self.nodes[from.0].start), self.nodes[from.0].table);
        if self.lookahead.best(&mut board, &mut self.evaluator, &root, self.budget).is_none() {
            self.lookahead.deepen(&mut board, &mut self.evaluator, PERSISTENCE * self.budget);
        }
        let best = self.lookahead.best_stop()?;
        let (table, odds, steps) = (best.state, best.value.odds, self.lookahead.steps_to(best));
        let half = &steps[..steps.len() / 2];
        let midway = half.iter().fold(root, |table, &step| board.after(&table, step));
        let midway = (steps.len() > 1).then(|| self.add(half.to_vec(), midway));
        let (is_won, hash) = (Board::<V>::is_won(&table), Board::<V>::hash(&table));
        Some(Turn { stop: self.add(steps, table), midway, odds, is_won, hash })
    }

    /// Two stops are alike if they have turned up the same cards, and sent the same ones home.
    fn rivals(&mut self, seed: u64) -> Vec<StateId> {
        let gains = |table: &Tableau| (table.face_down, table.homes, table.draws);
        let rivals = rivals(&self.lookahead, seed, |one, other| gains(one) == gains(other));
        let ways: Vec<_> =
            rivals.iter().map(|rival| (self.lookahead.steps_to(rival), rival.state)).collect();
        ways.into_iter().map(|(steps, table)| self.add(steps, table)).collect()
    }

    /// As the hints do, it leaves out the moves that can wait.
    fn reveal(&mut self, stop: StateId) -> StateId {
        let Node { start, steps, .. } = &self.nodes[stop.0];
        let (mut board, mut position) = (self.board(start), Position::clone(start));
        let root = board.root();
        let steps = without_what_can_wait(&mut board, &root, steps);
        for made in board.unpack(start, &steps) {
            Board::<V>::play(&mut position, made);
        }
        self.add_start(position)
    }

    fn with_spare_pile(&mut self, _: StateId) -> Option<StateId> {
        None
    }

    fn features(&mut self, state: StateId, emit: &mut dyn FnMut(usize, usize)) {
        let (table, mut emitter) = (&self.nodes[state.0].table, Emitter(emit));
        (0..V::PILES).for_each(|pile| V::pile_features(table, pile, &mut emitter));
        V::table_features(table, &mut emitter);
    }

    fn nearness(&self, state: StateId) -> f32 {
        V::nearness(&self.nodes[state.0].table)
    }
}
