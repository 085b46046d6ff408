//! Forty Thieves and its relatives, as a kind of game.

use thieves_rules::games::Weights;
use thieves_rules::{Move, Position, RuleSet, View};

use super::board::Board;
use super::pruning::relaxed;
use super::{greedy, pack, setup};
use crate::games::kind::{AnySearch, GameKind, Planner};
use crate::greedy::{Greedy, Options};
use crate::networks::Networks;
use crate::search::fair::outlook::Outlook;
use crate::search::fair::plan;
use crate::search::schedule::{Role, Scheduler};
use crate::setup::{Settings, Setup};

#[derive(Clone, Copy)]
pub struct FortyThieves(pub Weights);

impl GameKind for FortyThieves {
    fn networks(self, rules: &RuleSet) -> Networks {
        setup::networks(rules, self.0)
    }

    fn settings(self, rules: &RuleSet) -> Settings {
        setup::settings(rules, self.0)
    }

    fn search(self, position: &Position, setup: &Setup, memory: usize, role: Role) -> AnySearch {
        Box::new(Scheduler::<Board>::new(position, setup, memory, role))
    }

    fn planner(self) -> Box<dyn Planner> {
        Box::<plan::Planner<Board>>::default()
    }

    fn greedy(self, deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
        greedy::start(deal, setup, options)
    }

    /// It only covers the top of the waste. If that cannot be played, a win's moves up to its first
    /// draw can all be made after it.
    fn can_draw_idly(self, position: &Position, setup: &Setup) -> bool {
        let cannot_play = |board: Board| !relaxed::may_play_waste(&board, &board.start);
        position.waste().is_empty() || Board::new(position, setup).is_some_and(cannot_play)
    }

    fn limit_passed(self, position: &Position) -> Option<String> {
        pack::limit_passed(position)
    }
}

impl Planner for plan::Planner<Board> {
    fn next_moves(&mut self, view: &View, setup: &Setup) -> Vec<Move> {
        self.plan(view, setup)
    }

    fn outlook(&mut self, view: &View, setup: &Setup, budget: usize) -> Option<Outlook> {
        plan::Planner::outlook(self, view, setup, budget)
    }

    fn outlook_unseen(&mut self, _: &View, _: &Setup, _: Move) -> Option<Outlook> {
        None
    }

    fn nodes(&self) -> u64 {
        plan::Planner::nodes(self)
    }
}
