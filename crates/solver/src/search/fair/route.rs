//! Finds a shorter route to a chosen state, since the one that a best-first search took has
//! needless moves in it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::iter;

use crate::search::fair::game::RouteGame;
use crate::search::seen::Seen;

const EXPANSIONS: usize = 400;
/// Weights of the distance to the goal, in halves. A high one reaches the goal sooner, and 0 tries
/// every short series of moves.
const GREEDY: u32 = 3;
const UNIFORM: u32 = 0;

/// Heads straight for the goal. If that fails, it looks for short cuts near the start.
pub fn shorter_route<G: RouteGame>(
    game: &mut G,
    start: &G::State,
    steps: &[G::Step],
) -> Vec<G::Step> {
    let (direct, has_arrived) = Route::new(game, start, steps).shorten(game, GREEDY);
    if has_arrived { direct } else { Route::new(game, start, &direct).shorten(game, UNIFORM).0 }
}

struct Node<G: RouteGame> {
    state: G::State,
    parent: usize,
    /// `None` at the start.
    step: Option<G::Step>,
    moves: u32,
}

/// A known route to the goal.
struct Route<'a, G: RouteGame> {
    steps: &'a [G::Step],
    /// The state before each step, and then the goal.
    states: Vec<G::State>,
    /// For the hash of each of those: its index, and the moves still to make.
    places: HashMap<u64, (usize, u32)>,
    goal: G::Goal,
}

impl<'a, G: RouteGame> Route<'a, G> {
    fn new(game: &mut G, start: &G::State, steps: &'a [G::Step]) -> Self {
        let mut states = vec![*start];
        for (index, &step) in steps.iter().enumerate() {
            states.push(game.after(&states[index], step));
        }
        let end = states[steps.len()];
        let (mut places, mut to_go) = (HashMap::from([(G::hash(&end), (steps.len(), 0))]), 0);
        for (index, &step) in steps.iter().enumerate().rev() {
            to_go += game.moves_in(&states[index], step, &states[index + 1]);
            places.entry(G::hash(&states[index])).or_insert((index, to_go));
        }
        Route { steps, states, places, goal: game.goal(&end) }
    }

    /// Weighted A*, which may join the known route anywhere. Also says whether it reached the goal
    /// without doing so.
    fn shorten(&self, game: &mut G, weight: u32) -> (Vec<G::Step>, bool) {
        let mut nodes = vec![Node::<G> { state: self.states[0], parent: 0, step: None, moves: 0 }];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        let (mut expanded, mut steps, mut left) = (Seen::new(), Vec::new(), EXPANSIONS);
        // The best way to join: the moves in all, the node, and its place on the route.
        let (mut best, mut has_arrived) = ((u32::MAX, 0, 0), false);
        while let Some(Reverse((.., index))) = queue.pop().filter(|_| left > 0 && !has_arrived) {
            let Node { state, moves: so_far, .. } = nodes[index];
            if !expanded.insert(G::hash(&state)) {
                continue;
            }
            left = if game.is_full() { 0 } else { left - 1 };
            if let Some(&(place, to_go)) = self.places.get(&G::hash(&state)) {
                best = best.min((so_far + to_go, index, place));
                has_arrived = to_go == 0;
            }
            if game.has_exposed(&state) {
                continue;
            }
            game.open_steps(&state, &mut steps);
            for &step in &steps {
                let child = game.after(&state, step);
                if let Some(distance) = game.distance(&child, &self.goal) {
                    let moves = so_far + game.moves_in(&state, step, &child);
                    queue.push(Reverse((2 * moves + weight * distance, distance, nodes.len())));
                    nodes.push(Node { state: child, parent: index, step: Some(step), moves });
                }
            }
        }
        let (_, joint, place) = best;
        let back = iter::successors(Some(&nodes[joint]), |child| Some(&nodes[child.parent]));
        let mut line: Vec<_> = back.map_while(|node| node.step).collect();
        line.reverse();
        line.extend(self.steps_from(game, place, nodes[joint].state));
        (line, has_arrived)
    }

    /// The rest of the route, from a state that is symmetric to the one at `place`.
    fn steps_from(&self, game: &mut G, place: usize, mut state: G::State) -> Vec<G::Step> {
        let translate = |(&step, known): (&G::Step, &G::State)| {
            let step = game.translate(step, known, &state)?;
            state = game.after(&state, step);
            Some(step)
        };
        self.steps[place..].iter().zip(&self.states[place..]).map_while(translate).collect()
    }
}
