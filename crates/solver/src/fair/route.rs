//! A short way to the end of a known one, which wanders as best-first searches do.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::board::Board;
use crate::seen::Seen;
use crate::shape::EMPTY;
use crate::state::State;
use crate::step::Step;

const EXPANSIONS: usize = 400;

struct Node {
    state: State,
    parent: usize,
    step: Step,
    moves: u32,
}

/// The known way, and what it takes to go on from each position along it.
struct Way<'a> {
    steps: &'a [Step],
    states: Vec<State>,
    /// By hash: the index, and the moves still to make.
    places: HashMap<u64, (usize, u32)>,
    /// For each pile's number, whether one of the goal's piles stands on it.
    is_footing: Vec<bool>,
}

/// Heads straight for the goal; and if that fails, cuts out whatever it can near the start.
pub fn route(board: &mut Board, start: &State, steps: &[Step]) -> Vec<Step> {
    let way = Way::new(board, start, steps);
    let (straight, has_arrived) = way.shorten(board, 3);
    if has_arrived { straight } else { Way::new(board, start, &straight).shorten(board, 0).0 }
}

fn moves(board: &Board, from: &State, step: Step, to: &State) -> u32 {
    let at_home =
        |state: &State| state.homes.as_flattened().iter().map(|&top| u32::from(top)).sum::<u32>();
    u32::from(board.detours(from, step)) + at_home(to) - at_home(from)
}

impl<'a> Way<'a> {
    fn new(board: &mut Board, start: &State, steps: &'a [Step]) -> Way<'a> {
        let mut states = vec![*start];
        for (index, &step) in steps.iter().enumerate() {
            states.push(board.after(&states[index], step));
        }
        let (mut places, mut to_go) =
            (HashMap::from([(states[steps.len()].hash(), (steps.len(), 0))]), 0);
        for (index, &step) in steps.iter().enumerate().rev() {
            to_go += moves(board, &states[index], step, &states[index + 1]);
            places.entry(states[index].hash()).or_insert((index, to_go));
        }
        let mut is_footing = vec![false; board.shapes.len()];
        for mut pile in states[steps.len()].piles {
            while pile != EMPTY {
                is_footing[usize::from(pile)] = true;
                pile = board.shapes[pile].below;
            }
        }
        Way { steps, states, places, is_footing }
    }

    /// The cards that have yet to move, or `None` where the goal is out of reach.
    fn misplaced(&self, board: &Board, state: &State) -> Option<u32> {
        let goal = &self.states[self.steps.len()];
        let mut homes = state.homes.as_flattened().iter().zip(goal.homes.as_flattened());
        if goal.talon & !state.talon != 0 || homes.any(|(top, most)| top > most) {
            return None;
        }
        let mut cards = (state.talon ^ goal.talon).count_ones();
        for mut pile in state.piles {
            while pile != EMPTY && self.is_footing.get(usize::from(pile)) != Some(&true) {
                (pile, cards) = (board.shapes[pile].below, cards + 1);
            }
        }
        Some(cards)
    }

    /// A*, in which a misplaced card weighs `lean` halves of a move, and which may join the way
    /// anywhere. Says whether it got to the goal itself.
    fn shorten(&self, board: &mut Board, lean: u32) -> (Vec<Step>, bool) {
        let mut nodes = vec![Node { state: self.states[0], parent: 0, step: Step::DRAW, moves: 0 }];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        let (mut expanded, mut steps, mut left) = (Seen::new(), Vec::new(), EXPANSIONS);
        let (mut best, mut has_arrived) = ((u32::MAX, 0, 0), false);
        while let Some(Reverse((.., index))) = queue.pop().filter(|_| left > 0 && !has_arrived) {
            let Node { state, moves: so_far, .. } = nodes[index];
            if !expanded.insert(state.hash()) {
                continue;
            }
            left = if board.shapes.is_full() { 0 } else { left - 1 };
            if let Some(&(place, to_go)) = self.places.get(&state.hash()) {
                best = best.min((so_far + to_go, index, place));
                has_arrived = to_go == 0;
            }
            if board.blank_pile(&state).is_some() {
                continue;
            }
            board.steps(&state, true, &mut steps);
            for &step in &steps {
                let child = board.after(&state, step);
                if let Some(misplaced) = self.misplaced(board, &child) {
                    let moves = so_far + moves(board, &state, step, &child);
                    queue.push(Reverse((2 * moves + lean * misplaced, misplaced, nodes.len())));
                    nodes.push(Node { state: child, parent: index, step, moves });
                }
            }
        }
        let (_, joint, place) = best;
        let back = std::iter::successors(Some(joint), |&index| Some(nodes[index].parent));
        let mut line: Vec<Step> =
            back.take_while(|&index| index != 0).map(|index| nodes[index].step).collect();
        line.reverse();
        line.extend(self.steps_from(board, place, nodes[joint].state));
        (line, has_arrived)
    }

    /// The rest of the way, from a position that is the one at `place` with its piles in another order.
    fn steps_from(&self, board: &mut Board, place: usize, mut state: State) -> Vec<Step> {
        let translate = |(&step, known): (&Step, &State)| {
            let same = |pile: u8, taken: u8| match known.piles.get(usize::from(pile)) {
                Some(&shape) => (0..board.rules.piles)
                    .find(|&at| state.piles[usize::from(at)] == shape && at != taken),
                None => Some(pile),
            };
            let from = same(step.from, Step::HOME)?;
            let step = Step { from, to: same(step.to, from)?, ..step };
            state = board.after(&state, step);
            Some(step)
        };
        self.steps[place..].iter().zip(&self.states[place..]).map_while(translate).collect()
    }
}
