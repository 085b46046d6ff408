//! One module for each kind of game, and in `dispatch!` the only code that chooses between them.

mod castle;
mod crescent;
pub mod forty_thieves;
mod kind;
mod spider;
mod tableau;

use std::mem::{Discriminant, discriminant};

use thieves_rules::games::{GameRecord, Search};
use thieves_rules::{Move, Position, RuleSet};

use crate::greedy::{Greedy, Options};
use crate::networks::Networks;
use crate::search::schedule::Role;
use crate::setup::Setup;
use castle::Castle;
use crescent::Crescent;
use forty_thieves::FortyThieves;
pub use kind::AnySearch;
use kind::{GameKind, Planner};
use spider::Spider;

/// Calls a method of [`GameKind`] on the kind that plays by some rules. The match is exhaustive, so
/// a new kind does not compile until it is here. It is a macro since a trait object would link every
/// method, and so every search, into the page's first download.
macro_rules! dispatch {
    ($rules:expr, $method:ident($($argument:expr),*)) => {
        match GameRecord::of($rules).search {
            Search::FortyThieves(weights) => FortyThieves(weights).$method($($argument),*),
            Search::Spider(suits) => Spider(suits).$method($($argument),*),
            Search::Castle => Castle.$method($($argument),*),
            Search::Crescent => Crescent.$method($($argument),*),
        }
    };
}

impl Setup {
    /// The networks, settings and calibration that ship for a game.
    pub fn shipped(rules: &RuleSet) -> Setup {
        let (network, deep_network) = networks_of(rules).read();
        let (settings, calibration) =
            (dispatch!(rules, settings(rules)), GameRecord::of(rules).calibration);
        Setup { rules: *rules, network, deep_network, settings, calibration }
    }

    /// Begins quick play of a deal of its game.
    pub fn greedy(&self, deal: &Position, options: Options) -> Box<dyn Greedy> {
        assert_eq!(self.rules(), deal.rules(), "a deal of another game");
        dispatch!(deal.rules(), greedy(deal, self, options))
    }
}

pub fn networks_of(rules: &RuleSet) -> Networks {
    dispatch!(rules, networks(rules))
}

pub fn search(position: &Position, setup: &Setup, memory: usize, role: Role) -> AnySearch {
    dispatch!(position.rules(), search(position, setup, memory, role))
}

/// A planner for each kind of game that has been asked about.
#[derive(Default)]
pub struct Planners(Vec<(Discriminant<Search>, Box<dyn Planner>)>);

impl Planners {
    pub fn of(&mut self, rules: &RuleSet) -> &mut dyn Planner {
        let kind = discriminant(&GameRecord::of(rules).search);
        let index = self.0.iter().position(|(known, _)| *known == kind).unwrap_or_else(|| {
            self.0.push((kind, dispatch!(rules, planner())));
            self.0.len() - 1
        });
        self.0[index].1.as_mut()
    }

    pub fn nodes(&self) -> u64 {
        self.0.iter().map(|(_, planner)| planner.nodes()).sum()
    }
}

/// Whether a legal move is a draw that is proved to keep any win that there is.
pub fn is_idle_draw(position: &Position, made: Move) -> bool {
    let rules = position.rules();
    made == Move::Draw && dispatch!(rules, can_draw_idly(position, &Setup::shipped(rules)))
}

pub fn limit_passed(position: &Position) -> Option<String> {
    dispatch!(position.rules(), limit_passed(position))
}
