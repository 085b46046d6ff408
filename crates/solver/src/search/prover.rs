//! Proves that there is no win, by a depth-first search of every state that the game's pruning
//! rules leave in.

use crate::search::engine::{Engine, Finding};
use crate::search::game::Game;
use crate::search::seen::Seen;

/// A game's pruning rules. None has a default, since none holds in every game.
///
/// Together they must keep one promise: if the shortest win from a state takes n moves, the state
/// is not hopeless, and one of its successors can be won in fewer. A search that runs out of states
/// has then proved that there is no win.
pub trait ProofGame: Game {
    /// The steps from a state to a successor, in up to twelve bytes.
    type Edge: Copy;

    /// An upper bound on the successors of one state.
    const MOST_SUCCESSORS: usize;

    /// A hash of 128 well-mixed bits, equal only for states that are both won or both lost. A
    /// search of a billion states then meets a collision less than once in 10^20.
    fn proof_key(&self, state: &Self::State) -> u128;

    /// True only for a state that cannot be won.
    fn is_hopeless(&self, state: &Self::State) -> bool;

    /// Adds the successors to `found`. The last is searched first. `scratch` saves an allocation.
    fn successors(
        &mut self,
        state: &Self::State,
        scratch: &mut Vec<Self::Step>,
        found: &mut Vec<(Self::State, Self::Edge)>,
    );

    fn steps_of(edge: Self::Edge) -> impl Iterator<Item = Self::Step>;
}

const EDGE_BYTES: usize = 12;
/// What an entry of the stack holds beside its state, with padding.
const ENTRY_BYTES: usize = 32;

/// A state that is still to be expanded.
struct Entry<G: ProofGame> {
    state: G::State,
    /// `None` at the root.
    edge: Option<G::Edge>,
    /// The length of the path to its parent.
    depth: u32,
}

pub struct Prover<G: ProofGame> {
    seen: Seen<u128>,
    stack: Vec<Entry<G>>,
    path: Vec<Option<G::Edge>>,
    memory: usize,
    // Buffers, kept between expansions to save allocating them.
    steps: Vec<G::Step>,
    successors: Vec<(G::State, G::Edge)>,
    keys: Vec<u128>,
}

impl<G: ProofGame> Prover<G> {
    pub fn new(root: G::State, memory: usize) -> Self {
        Prover {
            seen: Seen::new(),
            stack: vec![Entry { state: root, edge: None, depth: 0 }],
            path: Vec::new(),
            memory,
            steps: Vec::new(),
            successors: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Whether one more expansion is sure to fit. Lists count twice, since they double as they
    /// grow.
    fn has_room(&self) -> bool {
        let stack = (G::STATE_BYTES + ENTRY_BYTES) * (self.stack.len() + G::MOST_SUCCESSORS);
        let lists = 2 * (stack + EDGE_BYTES * self.path.len());
        self.seen.peak_bytes(G::MOST_SUCCESSORS).saturating_add(lists) <= self.memory
    }
}

impl<G: ProofGame> Engine<G> for Prover<G> {
    fn advance(&mut self, game: &mut G) -> Option<Finding<G::Step>> {
        let Some(Entry { state, edge, depth }) = self.stack.pop() else {
            return Some(Finding::NoWin);
        };
        self.path.truncate(depth as usize);
        self.path.push(edge);
        if G::is_won(&state) {
            let edges = self.path.iter().flatten();
            return Some(Finding::Win(edges.flat_map(|&edge| G::steps_of(edge)).collect()));
        }
        if game.is_hopeless(&state) {
            return None;
        }
        if !self.has_room() || game.is_full() {
            return Some(Finding::GaveUp);
        }
        self.successors.clear();
        game.successors(&state, &mut self.steps, &mut self.successors);
        self.keys.clear();
        self.keys.extend(self.successors.iter().map(|(child, _)| game.proof_key(child)));
        self.keys.iter().for_each(|&key| self.seen.prefetch(key));
        for (&(state, edge), &key) in self.successors.iter().zip(&self.keys) {
            if self.seen.insert(key) {
                self.stack.push(Entry { state, edge: Some(edge), depth: depth + 1 });
            }
        }
        None
    }
}
