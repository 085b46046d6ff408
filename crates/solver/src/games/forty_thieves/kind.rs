//! Forty Thieves and its relatives, as a kind of game.

use thieves_rules::games::Weights;
use thieves_rules::{Move, Position, RuleSet, View};

use super::board::Board;
use super::{greedy, pack, reason, setup};
use crate::games::kind::{AnyPlayer, AnySearch, GameKind};
use crate::greedy::{Greedy, Options};
use crate::search::fair::outlook::Outlook;
use crate::search::fair::player::FairPlayer;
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

    fn player(self) -> Box<dyn AnyPlayer> {
        Box::<FairPlayer<Board>>::default()
    }

    fn greedy(self, deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy> {
        greedy::start(deal, setup, options)
    }

    fn reason(self, position: &Position, line: &[Move]) -> String {
        reason::reason(position, line)
    }

    fn drawback(self, position: &Position, made: Move) -> Option<String> {
        reason::drawback(position, made)
    }

    fn limit_passed(self, position: &Position) -> Option<String> {
        pack::limit_passed(position)
    }
}

impl AnyPlayer for FairPlayer<Board> {
    fn line(&mut self, view: &View, setup: &Setup) -> Vec<Move> {
        FairPlayer::line(self, view, setup)
    }

    fn outlook(&mut self, view: &View, setup: &Setup, budget: usize) -> Option<Outlook> {
        FairPlayer::outlook(self, view, setup, budget)
    }

    /// The network values a state as it stands just before a draw.
    fn outlook_unseen(&mut self, view: &View, setup: &Setup, made: Move) -> Option<Outlook> {
        (made == Move::Draw).then(|| FairPlayer::outlook(self, view, setup, 0))?
    }

    fn nodes(&self) -> u64 {
        FairPlayer::nodes(self)
    }
}
