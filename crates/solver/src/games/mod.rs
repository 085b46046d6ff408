//! One module for each kind of game, and the only code that chooses between them.
//!
//! Every match here is exhaustive, so a new kind of game does not compile until it has a search and
//! a fair player of its own.

pub mod forty_thieves;

use thieves_rules::games::Search;
use thieves_rules::{Move, Position, View};

use crate::search::fair::outlook::Outlook;
use crate::search::fair::player::FairPlayer;
use crate::search::schedule::{Conclusion, Role, Scheduler};

/// A search of any kind of game.
pub enum AnySearch {
    FortyThieves(Scheduler<forty_thieves::Board>),
}

impl AnySearch {
    pub fn new(position: &Position, memory: usize, role: Role) -> AnySearch {
        match Search::of(position.rules()) {
            Search::FortyThieves(tuning) => {
                AnySearch::FortyThieves(Scheduler::new(position, tuning, memory, role))
            }
        }
    }

    pub fn nodes(&self) -> u64 {
        match self {
            AnySearch::FortyThieves(search) => search.nodes(),
        }
    }

    pub fn is_searching(&self) -> bool {
        match self {
            AnySearch::FortyThieves(search) => search.is_searching(),
        }
    }

    pub fn advance(&mut self, nodes: u64) -> Option<Conclusion<Move>> {
        match self {
            AnySearch::FortyThieves(search) => search.advance(nodes),
        }
    }
}

/// A fair player for each kind of game.
#[derive(Default)]
pub struct AnyPlayer {
    forty_thieves: FairPlayer<forty_thieves::Board>,
}

impl AnyPlayer {
    pub fn line(&mut self, view: &View) -> Vec<Move> {
        match Search::of(view.stand_in().rules()) {
            Search::FortyThieves(tuning) => self.forty_thieves.line(view, tuning),
        }
    }

    pub fn outlook(&mut self, view: &View, budget: usize) -> Option<Outlook> {
        match Search::of(view.stand_in().rules()) {
            Search::FortyThieves(tuning) => self.forty_thieves.outlook(view, tuning, budget),
        }
    }

    pub fn nodes(&self) -> u64 {
        let AnyPlayer { forty_thieves } = self;
        forty_thieves.nodes()
    }
}

/// Why a line begins as it does. It counts on no more than [`MOVES_COUNTED`] of the moves.
pub fn reason(position: &Position, line: &[Move]) -> String {
    match Search::of(position.rules()) {
        Search::FortyThieves(_) => forty_thieves::reason(position, line),
    }
}

pub const MOVES_COUNTED: usize = forty_thieves::COUNTED;

pub fn drawback(position: &Position, made: Move) -> Option<String> {
    match Search::of(position.rules()) {
        Search::FortyThieves(_) => forty_thieves::drawback(position, made),
    }
}

/// The page's first download links this, so it must reach no search and no weights.
pub fn limit_passed(position: &Position) -> Option<String> {
    match Search::of(position.rules()) {
        Search::FortyThieves(_) => forty_thieves::limit_passed(position),
    }
}

/// Trains the network that a game uses, on so many deals. Twenty times on the way, the last being
/// the end, it reports the deals played, the share won since the last report, and the weights.
#[cfg(feature = "training")]
pub fn train(
    game: &thieves_rules::RuleSet,
    seed: u64,
    deals: u64,
    report: impl FnMut(u64, f64, &[u8]),
) {
    match Search::of(game) {
        Search::FortyThieves(tuning) => forty_thieves::train(tuning.weights, seed, deals, report),
    }
}
