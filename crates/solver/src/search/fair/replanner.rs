//! Plans afresh at every move, in such a way that following the first moves never loops.

use crate::search::fair::game::FairGame;
use crate::search::fair::outlook::Outlook;
use crate::search::fair::plan::Planner;
use crate::search::fair::plans::Plans;

/// What it offers depends on the view alone. Its caches only save time.
pub struct Replanner<G: FairGame> {
    planner: Planner<G>,
    plans: Plans<G::View, G::Move>,
}

impl<G: FairGame> Default for Replanner<G> {
    fn default() -> Self {
        Replanner { planner: Planner::new(), plans: Plans::default() }
    }
}

impl<G: FairGame> Replanner<G> {
    pub fn nodes(&self) -> u64 {
        self.planner.nodes()
    }

    pub fn outlook(&mut self, view: &G::View, setup: &G::Setup, budget: usize) -> Option<Outlook> {
        self.planner.outlook(view, setup, budget)
    }

    /// A line whose first move is the one to make. Empty if it sees no way to make progress.
    ///
    /// Where plans would loop, the line is the shortest way to a move that cannot be taken back,
    /// which gets shorter with each move made and so cannot loop either.
    pub fn line(&mut self, view: &G::View, setup: &G::Setup) -> Vec<G::Move> {
        let plan = |view: &G::View| self.planner.plan(view, setup);
        let line = self.plans.unless_looping(view, plan, G::after_reversible);
        line.unwrap_or_else(|| G::way_to_progress(view))
    }
}
