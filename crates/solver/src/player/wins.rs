//! The solver's verdicts for the player: worked out in slices, kept, and the same as if each were
//! the first that it had been asked for.

use std::collections::HashMap;
use std::task::Poll;

use thieves_rules::Position;

use crate::setup::Setup;
use crate::solver::{Solver, Verdict};

const MEMORY: usize = 32 << 20;
/// Small, since what is left of a step after a win goes into shortening it.
const STEP: u64 = 50;
const STEPS_IN_A_SLICE: usize = 20;
/// A first win may wander, and a player would have to follow it.
const SHORTENING_NODES: u64 = 2000;
const MOST_CACHED: usize = 2000;

#[derive(Default)]
pub struct Wins {
    /// With the nodes that had been spent before the step that settled it, or else in all.
    known: HashMap<Position, (Verdict, u64)>,
    unfinished: Option<(Position, Solver)>,
    nodes: u64,
}

impl Wins {
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Between questions, so that one that needs many verdicts can finish.
    pub fn trim(&mut self) {
        if self.known.len() > MOST_CACHED {
            self.known.clear();
        }
    }

    /// What a search of `budget` nodes finds.
    pub fn verdict(&mut self, setup: &Setup, position: &Position, budget: u64) -> Poll<Verdict> {
        match self.known.get(position) {
            Some((_, spent)) if *spent >= budget => return Poll::Ready(Verdict::Unknown),
            Some((Verdict::Unknown, _)) | None => {}
            Some((verdict, _)) => return Poll::Ready(verdict.clone()),
        }
        let resumed = self.unfinished.take().filter(|(searched, _)| searched == position);
        let mut solver = resumed.map_or_else(|| Solver::with(setup, position, MEMORY), |it| it.1);
        let before = solver.nodes();
        let result = (0..STEPS_IN_A_SLICE).find_map(|_| step(&mut solver, budget));
        self.nodes += solver.nodes() - before;
        match result {
            Some(result) => _ = self.known.insert(position.clone(), result),
            None => self.unfinished = Some((position.clone(), solver)),
        }
        Poll::Pending
    }
}

fn step(solver: &mut Solver, budget: u64) -> Option<(Verdict, u64)> {
    let spent = solver.nodes();
    if spent >= budget {
        return Some((Verdict::Unknown, spent));
    }
    match *solver.advance(STEP) {
        Verdict::Unknown => (!solver.is_searching()).then_some((Verdict::Unknown, u64::MAX)),
        _ => Some((solver.advance(SHORTENING_NODES).clone(), spent)),
    }
}
