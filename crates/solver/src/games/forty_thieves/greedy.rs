//! Greedy play for training. One board serves a whole deal, so that its caches stay warm.

use thieves_rules::Position;

use super::board::Board;
use super::cards::{bits, only, rank};
use super::piles::EMPTY;
use super::state::{MOST_PILES, State};
use super::step::Step;
use super::{features, neighbours};
use crate::greedy::{Greedy, Options, StateId, Turn};
use crate::search::evaluation::{Evaluated, Evaluator, Score};
use crate::search::fair::deferral;
use crate::search::fair::game::ChanceGame;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::rivals::rivals;
use crate::search::game::Game;
use crate::search::hash::mix;
use crate::setup::Setup;

/// Emptying the waste at the end takes longer series of moves than anything before it, so its turns
/// get so many times the budget.
const ENDING: usize = 6;
/// How many other cards are glanced at, and the expansions for each.
const GLANCES: usize = 12;
const AT_A_GLANCE: usize = 5;

/// A state, with the parts of the board that change in the course of a game.
#[derive(Clone)]
struct Node {
    state: State,
    /// For a stop: where its turn began, and the steps from there.
    way: Option<(State, Vec<Step>)>,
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
        self.nodes.push(Node { state, way: None, piles, hidden_end });
        StateId(self.nodes.len() - 1)
    }

    /// A state that the last search came to by these steps.
    fn add_stop(&mut self, state: State, steps: Vec<Step>) -> StateId {
        let stop = self.add(state);
        self.nodes[stop.0].way = Some((*self.lookahead.root(), steps));
        stop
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
        let (&Node { state, piles, hidden_end, .. }, board) = (&self.nodes[id.0], &mut self.board);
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
        let budget = self.options.lookahead * if root.can_draw() { 1 } else { ENDING };
        let best = self.lookahead.best(&mut self.board, &mut self.evaluator, &root, budget)?;
        let (stop, odds) = (best.state, best.value.odds);
        let steps = self.lookahead.steps_to(self.lookahead.best_stop()?);
        let midway = steps[..steps.len() / 2]
            .iter()
            .fold(root, |state, &step| self.board.after(&state, step));
        let midway = (steps.len() > 1).then(|| self.add(midway));
        let (is_won, hash) = (stop.is_won(), stop.hash());
        Some(Turn { stop: self.add_stop(stop, steps), midway, odds, is_won, hash })
    }

    fn rivals(&mut self, seed: u64) -> Vec<StateId> {
        if !self.lookahead.root().can_draw() {
            return Vec::new();
        }
        let rivals = rivals(&self.lookahead, seed, |one, other| self.board.are_alike(one, other));
        let ways: Vec<_> =
            rivals.iter().map(|rival| (rival.state, self.lookahead.steps_to(rival))).collect();
        ways.into_iter().map(|(state, steps)| self.add_stop(state, steps)).collect()
    }

    /// As the hints do, it leaves out the moves that can wait.
    fn reveal(&mut self, stop: StateId) -> StateId {
        let mut state = self.go_to(stop);
        if state.can_draw() && self.board.blank_pile(&state).is_none() {
            if let Some((root, steps)) = &self.nodes[stop.0].way {
                state = deferral::pause(&mut self.board, root, steps);
            }
            state = self.board.after(&state, Step::DRAW);
        }
        self.add_with_cards_turned_up(state)
    }

    fn glances(&mut self, stop: StateId, seed: u64) -> Option<(Score, Vec<Score>)> {
        let state = self.go_to(stop);
        let next = match self.board.blank_pile(&state) {
            Some(_) => self.board.hidden.end - 1,
            None => self.board.outcomes(&state).and(bits(state.stock()).next())?,
        };
        // Evenly spaced cards in this order have each kind of luck in its due share.
        let tops = self.board.piles(&state).iter().filter(|&&pile| pile != EMPTY);
        let placed = tops.fold(self.board.wanted_home(&state), |set, &pile| {
            set | self.board.pile_table[pile].accepts
        });
        let mut unseen: Vec<usize> = bits(state.stock()).chain(self.board.hidden.clone()).collect();
        unseen.sort_by_key(|&at| {
            (placed & only(self.board.talon[at]) != 0, rank(self.board.talon[at]))
        });
        let (count, offset) = (GLANCES.min(unseen.len()), mix(seed) as usize % unseen.len());
        let mut glance = |other: usize| {
            self.board.swap_in_talon(next, other);
            let mut shown = state;
            match self.board.blank_pile(&state) {
                Some(pile) => {
                    self.board.turn_up(&mut shown, pile);
                    self.board.send_safe_cards(&mut shown, |_| {});
                }
                None => shown = self.board.after(&state, Step::DRAW),
            }
            let best =
                self.lookahead.best(&mut self.board, &mut self.evaluator, &shown, AT_A_GLANCE);
            let odds =
                best.map(|best| best.value.odds).unwrap_or_else(|| self.lookahead.root_odds());
            self.board.swap_in_talon(next, other);
            self.go_to(stop);
            odds
        };
        let others =
            (0..count).map(|nth| glance(unseen[(nth * unseen.len() + offset) / count])).collect();
        Some((glance(next), others))
    }

    fn with_spare_pile(&mut self, state: StateId) -> Option<StateId> {
        let node = self.nodes[state.0].clone();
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
