//! Forty Thieves' two provers, and how a search's time is shared between them and the beam.

use thieves_rules::Position;

use super::board::Board;
use super::decoupled::{Decoupled, Ending};
use super::state::State;
use super::step::Step;
use crate::search::beam::BeamSettings;
use crate::search::engine::{Engine, Finding};
use crate::search::prover::Prover;
use crate::search::schedule::SolverGame;

/// Up to so many nodes, the provers get one turn in so many, since most wins come early.
const EARLY_PERIODS: [(u64, u64); 2] = [(100_000, 16), (1_000_000, 4)];
/// With a stock this small, proofs come as readily as wins, and the turns are shared equally.
const LATE_STOCK: usize = 32;
/// The decoupled search's work that takes as long as a node of the others.
const WORK_PER_NODE: u64 = 48;
/// Its work doubles with every so many half draws.
const HALF_DRAWS_PER_DOUBLING: usize = 9;
/// A position looks lost if its proof is heading for less than two to the power of this much work.
const QUICK_PROOF: usize = 21;
/// While both provers run, the depth-first one gets one node in so many, and that share of the
/// memory. It is for the endings with empty piles, in which the other one drowns.
const DEPTH_FIRST_PERIOD: u64 = 8;

pub struct Provers {
    root: State,
    memory: usize,
    decoupled: Option<Decoupled>,
    /// The work that the decoupled search has been allowed so far.
    allowed: u64,
    depth_first: Option<Prover<Board>>,
    nodes: u64,
}

impl Provers {
    /// In a lost game there is little to choose from, so the decoupled search gets far quickly.
    fn looks_lost(&self) -> bool {
        self.decoupled.as_ref().is_some_and(|search| {
            let doublings = 2 * search.draws_left() / HALF_DRAWS_PER_DOUBLING;
            self.allowed > 0 && self.allowed.ilog2() as usize + doublings < QUICK_PROOF
        })
    }

    fn advance_decoupled(&mut self) -> Option<Ending> {
        let search = self.decoupled.as_mut()?;
        self.allowed += WORK_PER_NODE;
        while search.work() < self.allowed {
            if let Some(ending) = search.step() {
                return Some(ending);
            }
        }
        None
    }
}

impl Engine<Board> for Provers {
    fn advance(&mut self, board: &mut Board) -> Option<Finding<Step>> {
        self.nodes += 1;
        if let Some(depth_first) = &mut self.depth_first
            && (self.decoupled.is_none() || self.nodes.is_multiple_of(DEPTH_FIRST_PERIOD))
        {
            return match depth_first.advance(board)? {
                Finding::GaveUp if self.decoupled.is_some() => {
                    self.depth_first = None;
                    None
                }
                finding => Some(finding),
            };
        }
        match self.advance_decoupled()? {
            Ending::Lost => Some(Finding::NoWin),
            Ending::Open | Ending::OutOfRoom => {
                self.decoupled = None;
                self.depth_first = Some(Prover::new(self.root, self.memory));
                None
            }
        }
    }
}

impl SolverGame for Board {
    type Prover = Provers;

    fn beam_settings(&self) -> BeamSettings {
        self.setup.settings.beam()
    }

    fn prover(&self, position: &Position, root: State, memory: usize) -> Provers {
        let small_share = memory / DEPTH_FIRST_PERIOD as usize;
        let decoupled = Decoupled::new(position, memory - small_share);
        let share = if decoupled.is_some() { small_share } else { memory };
        let depth_first = Some(Prover::new(root, share));
        Provers { root, memory, decoupled, allowed: 0, depth_first, nodes: 0 }
    }

    fn prover_period(provers: &Provers, nodes: u64) -> u64 {
        let is_late = provers.root.stock().count_ones() as usize <= LATE_STOCK;
        let early = EARLY_PERIODS.iter().find(|&&(until, _)| nodes < until);
        early.filter(|_| !is_late && !provers.looks_lost()).map_or(2, |&(_, period)| period)
    }
}
