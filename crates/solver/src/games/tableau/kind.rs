//! Every variant is a kind of game.

use thieves_rules::{Position, RuleSet};

use super::board::Board;
use super::greedy::Play;
use super::variant::Variant;
use crate::games::kind::{AnySearch, GameKind, Planner};
use crate::greedy::{Greedy, Options};
use crate::search::fair::lookahead::Lookahead;
use crate::search::schedule::{Role, Scheduler};
use crate::setup::Setup;

impl<V: Variant> GameKind for V {
    fn setup(self, &rules: &RuleSet) -> Setup {
        let (network, settings) = (self.network(), self.settings());
        Setup { rules, network, deep_network: None, settings, calibration: None }
    }

    fn search(self, position: &Position, setup: &Setup, memory: usize, role: Role) -> AnySearch {
        Box::new(Scheduler::<Board<V>>::new(position, setup, memory, role))
    }

    fn planner(self) -> Box<dyn Planner> {
        Box::<Lookahead<Board<V>>>::default()
    }

    fn greedy(self, deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
        Box::new(Play::<V>::new(deal, setup, options.lookahead))
    }

    /// A packed state has room for every card.
    fn limit_passed(self, _: &Position) -> Option<String> {
        None
    }
}
