//! Greedy play for training. It sees only what a player sees. Face-down cards are turned in one
//! order, whichever piles they are in, so that two choices meet the same cards.

use thieves_net::simd;
use thieves_rules::Position;

use super::board::Board;
use super::evaluator::{ShallowEvaluator, TableEvaluator};
use super::state::{BLANK, Tableau, code, rank};
use super::step::Step;
use super::variant::{FeatureSink, Variant};
use crate::greedy::{Greedy, Options, StateId, Turn};
use crate::search::evaluation::Score;
use crate::search::fair::deferral;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::rivals::rivals;
use crate::search::game::Game;
use crate::search::hash::mix;
use crate::setup::Setup;

/// How many other cards are glanced at, and how many other rows.
const GLANCES: [usize; 2] = [16, 48];

struct Node {
    /// Where its turn began, and the steps from there.
    start: StateId,
    steps: Vec<Step>,
    table: Tableau,
}

struct Play<V: Variant, E> {
    board: Board<V>,
    evaluator: E,
    lookahead: Lookahead<Board<V>>,
    budget: usize,
    /// Both have their next card last.
    stock: Vec<u8>,
    face_down: Vec<u8>,
    nodes: Vec<Node>,
    /// Where the last turn began.
    searched: StateId,
}

pub fn start<V: Variant>(deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
    match options.is_deep {
        true => Box::new(Play::<V, _>::new(deal, setup, V::fair_evaluator(setup), options)),
        false => {
            let evaluator = ShallowEvaluator::<V>::new(setup.network.clone());
            Box::new(Play::<V, _>::new(deal, setup, evaluator, options))
        }
    }
}

impl<V: Variant, E> Play<V, E> {
    fn new(deal: &Position, setup: &Setup, evaluator: E, options: Options) -> Self {
        let board = Board::new(deal, setup, true);
        let face_down =
            (0..deal.rules().piles).flat_map(|pile| &deal.pile(pile)[..deal.face_down(pile)]);
        Play {
            nodes: vec![Node { start: StateId::START, steps: Vec::new(), table: board.root() }],
            board,
            evaluator,
            lookahead: Lookahead::default(),
            budget: options.lookahead,
            stock: deal.stock().iter().copied().map(code).collect(),
            face_down: face_down.copied().map(code).collect(),
            searched: StateId::START,
        }
    }

    /// A state that the last turn's search came to.
    fn add(&mut self, steps: Vec<Step>, table: Tableau) -> StateId {
        self.nodes.push(Node { start: self.searched, steps, table });
        StateId(self.nodes.len() - 1)
    }

    /// Where the next card would really be turned. As the hints do, it leaves out the moves that
    /// can wait. Also says whether a row was dealt.
    fn pause(&mut self, stop: StateId) -> (Tableau, bool) {
        let Node { start, steps, .. } = &self.nodes[stop.0];
        let root = self.nodes[start.0].table;
        let table = deferral::pause(&mut self.board, &root, steps);
        (table, V::DEALS_TO_PILES && table.draws < root.draws)
    }

    /// The cards that the blanks of a pause, and then those beneath them, will turn out to be; and
    /// then the rest of the stock.
    fn cards_to_come(&self, table: &Tableau, has_dealt: bool) -> Vec<u8> {
        let (stock, row) = match V::DEALS_TO_PILES {
            true => self.stock.split_at(V::PILES * usize::from(table.draws)),
            false => return Vec::new(),
        };
        let (row, exposed) = match has_dealt {
            true => (&row[..V::PILES], 0),
            false => (&row[..0], (0..V::PILES).filter(|&pile| table.top(pile) == BLANK).count()),
        };
        let face_down =
            &self.face_down[..usize::from(table.face_down.iter().sum::<u8>()) + exposed];
        [stock, face_down, row].concat().into_iter().rev().collect()
    }

    fn shown(mut table: Tableau, has_dealt: bool, cards: &[u8]) -> Tableau {
        let (mut row, mut cards) = (0..if has_dealt { V::PILES } else { 0 }, cards.iter());
        while let Some(pile) =
            row.next().or_else(|| (0..V::PILES).find(|&pile| table.top(pile) == BLANK))
        {
            V::show(&mut table, pile, *cards.next().expect("a blank stands for a card"));
        }
        table
    }
}

struct Emitter<'a>(&'a mut dyn FnMut(usize, usize));

impl FeatureSink for Emitter<'_> {
    fn add_row(&mut self, part: usize, row: usize) {
        self.0(part, row);
    }

    fn add_progress(&mut self, _: Score) {}
}

impl<V: Variant, E: TableEvaluator> Greedy for Play<V, E> {
    fn turn(&mut self, from: StateId) -> Option<Turn> {
        self.searched = from;
        let (board, root) = (&mut self.board, self.nodes[from.0].table);
        self.lookahead.think(board, &mut self.evaluator, &root, self.budget);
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

    fn reveal(&mut self, stop: StateId) -> StateId {
        let (table, has_dealt) = self.pause(stop);
        let table = Self::shown(table, has_dealt, &self.cards_to_come(&table, has_dealt));
        self.add(Vec::new(), table)
    }

    fn glances(&mut self, stop: StateId, seed: u64) -> Option<(Score, Vec<Score>)> {
        let (pause, has_dealt) = self.pause(stop);
        let cards = self.cards_to_come(&pause, has_dealt);
        (0..V::PILES).find(|&pile| pause.top(pile) == BLANK)?;
        simd::dispatch(
            #[inline(always)]
            || self.evaluator.set_base(&pause),
        );
        let mut glance = |cards: &[u8]| {
            let mut table = pause;
            table.changed = 0;
            let table = Self::shown(table, has_dealt, cards);
            simd::dispatch(
                #[inline(always)]
                || self.evaluator.value(&table).odds,
            )
        };
        let real = glance(&cards);
        // In order of rank, evenly spaced cards have each rank in its due share. A row needs a shuffle.
        let mut order: Vec<_> = (0..).zip(cards).collect();
        order.sort_by_cached_key(|&(nth, card)| {
            (if has_dealt { 0 } else { rank(card) }, mix(seed ^ mix(nth + 1)))
        });
        let twice: Vec<u8> = order.iter().chain(&order).map(|&(_, card)| card).collect();
        let (count, offset) =
            (GLANCES[usize::from(has_dealt)].min(order.len()), mix(seed) as usize % order.len());
        let others = (0..count)
            .map(|nth| glance(&twice[(nth * order.len() + offset) / count % order.len()..]));
        Some((real, others.collect()))
    }

    fn with_spare_pile(&mut self, _: StateId) -> Option<StateId> {
        None
    }

    fn features(&mut self, state: StateId, emit: &mut dyn FnMut(usize, usize)) {
        self.evaluator.features(&self.nodes[state.0].table, &mut Emitter(emit));
    }

    fn nearness(&self, state: StateId) -> f32 {
        V::nearness(&self.nodes[state.0].table)
    }
}
