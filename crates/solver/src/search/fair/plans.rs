//! Offers a plan only where following first moves cannot loop.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// A longer series of moves that could all be taken back is treated as a loop.
const MOST_REVERSIBLE_MOVES: usize = 200;
const MOST_CACHED: usize = 1000;

/// The plans of one way of planning. Each is made afresh, so two can undo each other.
pub struct Plans<View, Move>(HashMap<View, Vec<Move>>);

impl<View, Move> Default for Plans<View, Move> {
    fn default() -> Self {
        Plans(HashMap::new())
    }
}

impl<View: Clone + Eq + Hash, Move: Copy> Plans<View, Move> {
    /// A view's plan, if following first moves from it comes to one that cannot be taken back.
    /// `after_reversible` gives the view after any other.
    pub fn unless_looping(
        &mut self,
        start: &View,
        mut plan: impl FnMut(&View) -> Vec<Move>,
        after_reversible: impl Fn(&View, Move) -> Option<View>,
    ) -> Option<Vec<Move>> {
        if self.0.len() > MOST_CACHED {
            self.0.clear();
        }
        let (mut view, mut met) = (start.clone(), HashSet::new());
        while met.len() < MOST_REVERSIBLE_MOVES && met.insert(view.clone()) {
            let &next = self.0.entry(view.clone()).or_insert_with(|| plan(&view)).first()?;
            match after_reversible(&view, next) {
                Some(after) => view = after,
                None => return Some(self.0[start].clone()),
            }
        }
        None
    }
}
