//! All that the solver needs from a kind of game.

use thieves_rules::{Move, Position, RuleSet, View};

use crate::greedy::{Greedy, Options};
use crate::networks::Networks;
use crate::search::fair::outlook::Outlook;
use crate::search::schedule::{Resumed, Role};
use crate::setup::{Settings, Setup};

pub type AnySearch = Box<dyn Resumed<Move> + Send>;

/// A value says which of the kind's networks a game uses. The page's first download calls the last
/// method, so that must reach no search and no weights.
pub trait GameKind: Copy {
    /// The networks and settings that ship.
    fn networks(self, rules: &RuleSet) -> Networks;

    fn settings(self, rules: &RuleSet) -> Settings;

    fn search(self, position: &Position, setup: &Setup, memory: usize, role: Role) -> AnySearch;

    fn planner(self) -> Box<dyn Planner>;

    fn greedy(self, deal: &Position, setup: &Setup, options: Options) -> Box<dyn Greedy>;

    /// True only if a draw, which is legal, is proved to keep any win that there is.
    fn can_draw_idly(self, position: &Position, setup: &Setup) -> bool;

    /// Why a position is too large to search, if it is.
    fn limit_passed(self, position: &Position) -> Option<String>;
}

/// How the player looks ahead in one kind of game. What it finds depends on the view alone.
pub trait Planner: Send {
    /// Moves that make progress, or none where it finds no such moves. They are a whole plan, since
    /// two plans of like worth can undo each other.
    fn next_moves(&mut self, view: &View, setup: &Setup) -> Vec<Move>;

    /// `None` in a game that has no luck.
    fn outlook(&mut self, view: &View, setup: &Setup, budget: usize) -> Option<Outlook>;

    /// The odds after a move that reveals something, before that is seen. `None` where the network
    /// cannot value such a position.
    fn outlook_unseen(&mut self, view: &View, setup: &Setup, made: Move) -> Option<Outlook>;

    fn nodes(&self) -> u64;
}
