//! Forty Thieves and its relatives, as a kind of game.

use thieves_rules::games::Weights;
use thieves_rules::{Move, Position, RuleSet, View};

use super::board::Board;
use super::{greedy, pack, setup};
use crate::games::kind::{AnySearch, GameKind, Planner};
use crate::greedy::{Greedy, Options};
use crate::search::fair::outlook::Outlook;
use crate::search::fair::replanner::Replanner;
use crate::search::schedule::{Role, Scheduler};
use crate::setup::Setup;

#[derive(Clone, Copy)]
pub struct FortyThieves(pub Weights);

impl GameKind for FortyThieves {
    fn setup(self, rules: &RuleSet) -> Setup {
        setup::setup(rules, self.0)
    }

    fn search(self, position: &Position, setup: &Setup, memory: usize, role: Role) -> AnySearch {
        Box::new(Scheduler::<Board>::new(position, setup, memory, role))
    }

    fn planner(self) -> Box<dyn Planner> {
        Box::<Replanner<Board>>::default()
    }

    fn greedy(self, deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
        greedy::start(deal, setup, options)
    }

    fn limit_passed(self, position: &Position) -> Option<String> {
        pack::limit_passed(position)
    }
}

impl Planner for Replanner<Board> {
    /// One move, since a plan that is made afresh after it sees further.
    fn next_moves(&mut self, view: &View, setup: &Setup) -> Vec<Move> {
        self.line(view, setup).into_iter().take(1).collect()
    }

    fn outlook(&mut self, view: &View, setup: &Setup, budget: usize) -> Option<Outlook> {
        Replanner::outlook(self, view, setup, budget)
    }

    fn outlook_unseen(&mut self, _: &View, _: &Setup, _: Move) -> Option<Outlook> {
        None
    }

    fn nodes(&self) -> u64 {
        Replanner::nodes(self)
    }
}
