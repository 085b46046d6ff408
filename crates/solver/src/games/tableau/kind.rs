//! Every variant is a kind of game.

use thieves_rules::{Position, RuleSet};

use super::board::Board;
use super::greedy;
use super::variant::Variant;
use crate::games::kind::{AnySearch, GameKind, Planner};
use crate::greedy::{Greedy, Options};
use crate::networks::Networks;
use crate::search::fair::lookahead::Lookahead;
use crate::search::schedule::{Role, Scheduler};
use crate::setup::{Settings, Setup};

impl<V: Variant> GameKind for V {
    fn networks(self, _: &RuleSet) -> Networks {
        Variant::networks(self)
    }

    fn settings(self, _: &RuleSet) -> Settings {
        Variant::settings(self)
    }

    fn search(self, position: &Position, setup: &Setup, memory: usize, role: Role) -> AnySearch {
        Box::new(Scheduler::<Board<V>>::new(position, setup, memory, role))
    }

    fn planner(self) -> Box<dyn Planner> {
        Box::<Lookahead<Board<V>>>::default()
    }

    fn greedy(self, deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
        greedy::start::<V>(deal, setup, options)
    }

    fn can_draw_idly(self, _: &Position, _: &Setup) -> bool {
        false
    }

    /// A packed state has room for every card.
    fn limit_passed(self, _: &Position) -> Option<String> {
        None
    }
}
