//! Greedy play for training. One board serves a whole deal, so that its caches stay warm.

use thieves_rules::Position;

use super::board::Board;
use super::state::{MOST_PILES, State};
use super::step::Step;
use super::{features, neighbours};
use crate::greedy::{Greedy, Options, StateId, Turn};
use crate::search::evaluation::{Evaluated, Evaluator};
use crate::search::fair::game::ChanceGame;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::rivals::rivals;
use crate::search::game::Game;
use crate::setup::Setup;

/// A state, with the parts of the board that change in the course of a game.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    piles: u8,
    hidden_end: usize,
}

struct Play<E> {
    board: Board,
    evaluator: E,
    lookahead: Lookahead<Board>,
    options: Options,
    nodes: Vec<Node>,
}

pub fn start(deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
    let pack = if options.sees_face_down { Board::new } else { Board::blind };
    let board = pack(deal, setup).expect("a dealt game can be packed");
    match options.is_deep.then(|| board.careful_evaluator()).flatten() {
        Some(deep) => Box::new(Play::new(deep, board, options)),
        None => {
            Box::new(Play::new(board.evaluator(), board, Options { is_deep: false, ..options }))
        }
    }
}

impl<E> Play<E> {
    fn new(evaluator: E, mut board: Board, options: Options) -> Self {
        let root = board.root();
        let mut play =
            Play { board, evaluator, lookahead: Lookahead::default(), options, nodes: Vec::new() };
        play.add_with_cards_turned_up(root);
        play
    }

    fn add(&mut self, state: State) -> StateId {
        let (piles, hidden_end) = (self.board.rules.piles, self.board.hidden.end);
        self.nodes.push(Node { state, piles, hidden_end });
        StateId(self.nodes.len() - 1)
    }

    fn add_with_cards_turned_up(&mut self, mut state: State) -> StateId {
        while let Some(pile) = self.board.blank_pile(&state) {
            self.board.turn_up(&mut state, pile);
            self.board.send_safe_cards(&mut state, |_| {});
        }
        self.add(state)
    }

    /// Puts the board back as it was when a state was met.
    fn go_to(&mut self, id: StateId) -> State {
        let (Node { state, piles, hidden_end }, board) = (self.nodes[id.0], &mut self.board);
        if (piles, hidden_end) != (board.rules.piles, board.hidden.end) {
            (board.rules.piles, board.hidden.end) = (piles, hidden_end);
            board.talon_version += 1;
        }
        state
    }
}

impl<E: Evaluator<Board>> Greedy for Play<E> {
    fn turn(&mut self, from: StateId) -> Option<Turn> {
        let root = self.go_to(from);
        // Emptying the waste at the end takes longer series of moves than anything before it.
        let budget = self.options.lookahead << u8::from(!root.can_draw());
        let best = self.lookahead.best(&mut self.board, &mut self.evaluator, &root, budget)?;
        let (stop, odds) = (best.state, best.value.odds);
        let steps = self.lookahead.steps_to(self.lookahead.best_stop()?);
        let midway = steps[..steps.len() / 2]
            .iter()
            .fold(root, |state, &step| self.board.after(&state, step));
        let midway = (steps.len() > 1).then(|| self.add(midway));
        Some(Turn { stop: self.add(stop), midway, odds, is_won: stop.is_won(), hash: stop.hash() })
    }

    fn rivals(&mut self, seed: u64) -> Vec<StateId> {
        if !self.lookahead.root().can_draw() {
            return Vec::new();
        }
        let rivals = rivals(&self.lookahead, seed, |one, other| self.board.are_alike(one, other));
        let states: Vec<State> = rivals.iter().map(|rival| rival.state).collect();
        states.into_iter().map(|state| self.add(state)).collect()
    }

    fn reveal(&mut self, stop: StateId) -> StateId {
        let mut state = self.go_to(stop);
        if state.can_draw() && self.board.blank_pile(&state).is_none() {
            state = self.board.after(&state, Step::DRAW);
        }
        self.add_with_cards_turned_up(state)
    }

    fn with_spare_pile(&mut self, state: StateId) -> Option<StateId> {
        let node = self.nodes[state.0];
        (usize::from(node.piles) < MOST_PILES).then(|| {
            self.nodes.push(Node { piles: node.piles + 1, ..node });
            StateId(self.nodes.len() - 1)
        })
    }

    fn features(&mut self, state: StateId, emit: &mut dyn FnMut(usize, usize)) {
        let state = self.go_to(state);
        features::of_state(&self.board, &state, &mut *emit);
        if self.options.is_deep {
            features::of_waste_in_detail(&self.board, &state, &mut *emit);
            neighbours::of_state(&self.board, &state, emit);
        }
    }

    /// By how few cards are left in the waste.
    fn nearness(&self, state: StateId) -> f32 {
        let cards = self.nodes[state.0].state.talon.count_ones() as f32;
        (1.0 - cards / (24.0 * f32::from(self.board.rules.decks))).max(0.0)
    }
}
