//! Offers plans in such a way that following their first moves never loops.

use std::collections::{HashMap, HashSet};

use crate::search::fair::game::FairGame;
use crate::search::fair::outlook::Outlook;
use crate::search::fair::plan::Planner;

/// A longer series of moves that could all be taken back is treated as a loop.
const MOST_REVERSIBLE_MOVES: usize = 200;
const MOST_PLANS_CACHED: usize = 1000;

/// What it offers depends on the view alone. Its caches only save time.
pub struct FairPlayer<G: FairGame> {
    planner: Planner<G>,
    plans: HashMap<G::View, Vec<G::Move>>,
}

impl<G: FairGame> Default for FairPlayer<G> {
    fn default() -> Self {
        FairPlayer { planner: Planner::new(), plans: HashMap::new() }
    }
}

impl<G: FairGame> FairPlayer<G> {
    pub fn nodes(&self) -> u64 {
        self.planner.nodes()
    }

    pub fn outlook(&mut self, view: &G::View, tuning: G::Tuning, budget: usize) -> Option<Outlook> {
        self.planner.outlook(view, tuning, budget)
    }

    /// A line whose first move is the one to make. Empty only if no series of moves makes progress.
    ///
    /// Each plan is made afresh, so two can undo each other. A plan is therefore offered only if
    /// following first moves from it comes to a move that cannot be taken back. Otherwise the line
    /// is the shortest way to such a move, which gets shorter with each move made and so cannot
    /// loop either.
    pub fn line(&mut self, view: &G::View, tuning: G::Tuning) -> Vec<G::Move> {
        if self.plans.len() > MOST_PLANS_CACHED {
            self.plans.clear();
        }
        if self.plans_make_progress(view, tuning) {
            self.plans[view].clone()
        } else {
            G::way_to_progress(view)
        }
    }

    fn plans_make_progress(&mut self, view: &G::View, tuning: G::Tuning) -> bool {
        let (mut view, mut met) = (view.clone(), HashSet::new());
        while met.len() < MOST_REVERSIBLE_MOVES && met.insert(view.clone()) {
            let plan =
                self.plans.entry(view.clone()).or_insert_with(|| self.planner.plan(&view, tuning));
            let Some(&next) = plan.first() else { return false };
            match G::after_reversible(&view, next) {
                Some(after) => view = after,
                None => return true,
            }
        }
        false
    }
}
