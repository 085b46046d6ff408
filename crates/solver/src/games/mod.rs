//! One module for each kind of game, and the only code that chooses between them.
//!
//! Every match here is exhaustive, so a new kind of game does not compile until it has a search and
//! a fair player of its own. Rules that outside code has altered may have neither.

mod castle;
mod crescent;
pub mod forty_thieves;
mod reason;
mod spider;
mod tableau;

use thieves_rules::games::Search;
use thieves_rules::{Kind, Move, Position, View};

use crate::search::fair::outlook::Outlook;
use crate::search::fair::player::FairPlayer;
use crate::search::schedule::{Resumed, Role, Scheduler};
use castle::Castle;
use crescent::Crescent;
use spider::Spider;
use tableau::Board;

/// A search of any kind of game.
pub type AnySearch =
    Box<dyn Resumed<Move> + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>;

pub fn search(position: &Position, memory: usize, role: Role) -> Option<AnySearch> {
    Some(match Search::of(position.rules())? {
        Search::FortyThieves(tuning) => {
            Box::new(Scheduler::<forty_thieves::Board>::new(position, tuning, memory, role))
        }
        Search::Spider(suits) => {
            Box::new(Scheduler::<Board<_>>::new(position, Spider(suits), memory, role))
        }
        Search::Castle => Box::new(Scheduler::<Board<_>>::new(position, Castle, memory, role)),
        Search::Crescent => Box::new(Scheduler::<Board<_>>::new(position, Crescent, memory, role)),
    })
}

/// A fair player for each kind of game.
#[derive(Default)]
pub struct AnyPlayer {
    forty_thieves: FairPlayer<forty_thieves::Board>,
    spider: tableau::Player<Spider>,
    castle: tableau::Player<Castle>,
    crescent: tableau::Player<Crescent>,
}

impl AnyPlayer {
    pub fn line(&mut self, view: &View) -> Vec<Move> {
        match Search::of(view.stand_in().rules()) {
            Some(Search::FortyThieves(tuning)) => self.forty_thieves.line(view, tuning),
            Some(Search::Spider(suits)) => self.spider.line(view, Spider(suits)),
            Some(Search::Castle) => self.castle.line(view, Castle),
            Some(Search::Crescent) => self.crescent.line(view, Crescent),
            None => Vec::new(),
        }
    }

    /// `None` in a game that has no luck.
    pub fn outlook(&mut self, view: &View, budget: usize) -> Option<Outlook> {
        match Search::of(view.stand_in().rules())? {
            Search::FortyThieves(tuning) => self.forty_thieves.outlook(view, tuning, budget),
            Search::Spider(suits) => {
                Some(self.spider.outlook(view.stand_in(), Spider(suits), budget))
            }
            Search::Castle | Search::Crescent => None,
        }
    }

    /// The odds after a move that reveals something, before that is seen. `None` where the network
    /// cannot value such a position.
    pub fn outlook_unseen(&mut self, view: &View, made: Move) -> Option<Outlook> {
        match Search::of(view.stand_in().rules())? {
            Search::FortyThieves(tuning) if made == Move::Draw => {
                self.forty_thieves.outlook(view, tuning, 0)
            }
            Search::Spider(suits) => Some(tableau::outlook_after(view, Spider(suits), made)),
            Search::FortyThieves(_) | Search::Castle | Search::Crescent => None,
        }
    }

    pub fn nodes(&self) -> u64 {
        let AnyPlayer { forty_thieves, spider, castle, crescent } = self;
        forty_thieves.nodes() + spider.nodes() + castle.nodes() + crescent.nodes()
    }
}

/// Why a line begins as it does. It counts on no more than [`MOVES_COUNTED`] of the moves.
pub fn reason(position: &Position, line: &[Move]) -> String {
    match position.rules().kind {
        Kind::FortyThieves => forty_thieves::reason(position, line),
        Kind::Spider(_) => spider::reason(position, line),
        Kind::Castle => castle::reason(position, line),
        Kind::Crescent => crescent::reason(position, line),
    }
}

pub const MOVES_COUNTED: usize = reason::effects::COUNTED;

pub fn drawback(position: &Position, made: Move) -> Option<String> {
    match position.rules().kind {
        Kind::FortyThieves => forty_thieves::drawback(position, made),
        Kind::Spider(_) => spider::drawback(position, made),
        Kind::Castle => castle::drawback(position, made),
        Kind::Crescent => crescent::drawback(position, made),
    }
}

/// The page's first download links this, so it must reach no search and no weights.
pub fn limit_passed(position: &Position) -> Option<String> {
    match Search::of(position.rules()) {
        Some(Search::FortyThieves(_)) => forty_thieves::limit_passed(position),
        Some(Search::Spider(_) | Search::Castle | Search::Crescent) => None,
        None => Some("no search plays by these rules".to_owned()),
    }
}

/// Trains the network that a game uses, on so many deals. Twenty times on the way, the last being
/// the end, it reports the deals played, the share won since the last report, and the weights.
/// Outside Forty Thieves and its relatives, it goes on from any weights in `start`.
#[cfg(feature = "training")]
pub fn train(
    &game: &thieves_rules::RuleSet,
    start: Option<&[u8]>,
    seed: u64,
    deals: u64,
    report: impl FnMut(u64, f64, &[u8]),
) {
    match Search::of(&game).expect("a listed game") {
        Search::FortyThieves(tuning) => forty_thieves::train(tuning.weights, seed, deals, report),
        Search::Spider(suits) => tableau::train((game, Spider(suits)), start, seed, deals, report),
        Search::Castle => tableau::train((game, Castle), start, seed, deals, report),
        Search::Crescent => tableau::train((game, Crescent), start, seed, deals, report),
    }
}
