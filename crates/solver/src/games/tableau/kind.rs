//! Every variant is a kind of game.

use thieves_rules::{Move, Position, RuleSet, View};

use super::board::Board;
use super::greedy::Play;
use super::player::{Player, outlook_after};
use super::variant::Variant;
use crate::games::kind::{AnyPlayer, AnySearch, GameKind};
use crate::greedy::{Greedy, Options};
use crate::search::fair::outlook::Outlook;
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

    fn player(self) -> Box<dyn AnyPlayer> {
        Box::<Player<V>>::default()
    }

    fn greedy(self, deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
        Box::new(Play::<V>::new(deal, setup, options.lookahead))
    }

    fn reason(self, position: &Position, line: &[Move]) -> String {
        V::reason(position, line)
    }

    fn drawback(self, position: &Position, made: Move) -> Option<String> {
        V::drawback(position, made)
    }

    /// A packed state has room for every card.
    fn limit_passed(self, _: &Position) -> Option<String> {
        None
    }
}

impl<V: Variant> AnyPlayer for Player<V> {
    fn line(&mut self, view: &View, setup: &Setup) -> Vec<Move> {
        Player::line(self, view, setup)
    }

    /// Only a game that deals to its piles has hidden cards, and so luck.
    fn outlook(&mut self, view: &View, setup: &Setup, budget: usize) -> Option<Outlook> {
        V::DEALS_TO_PILES.then(|| Player::outlook(self, view.stand_in(), setup, budget))
    }

    fn outlook_unseen(&mut self, view: &View, setup: &Setup, made: Move) -> Option<Outlook> {
        V::DEALS_TO_PILES.then(|| outlook_after::<V>(view, setup, made))
    }

    fn nodes(&self) -> u64 {
        Player::nodes(self)
    }
}
