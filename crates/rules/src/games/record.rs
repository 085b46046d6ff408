//! All that sets one game apart.

use super::search::Search;
use super::slot::{Shape, Slot};
use crate::{DealNumber, RuleSet};

/// One game.
#[derive(Clone, Copy)]
pub struct GameRecord {
    /// How it is played.
    pub rules: RuleSet,
    /// What else it is called.
    pub other_names: &'static [&'static str],
    /// From this number on, a deal has the same cards in PySolFC.
    pub(super) first_pysolfc_deal: Option<u128>,
    /// How often it is won.
    pub rates: Rates,
    /// Without one, the game shows no chance of winning.
    pub calibration: Option<Calibration>,
    /// How fast a player's odds of winning fall below the hints' as their losses grow, in thousandths
    /// of the logarithm. Without it, the game tells a player their habits and not their skill.
    pub skill_slope: Option<u16>,
    /// Its winnable deals, by grade.
    pub graded_deals: GradedDeals,
    /// The most nodes that the solver takes to win an easy deal, a medium one and a hard one.
    pub grade_nodes: [u64; 3],
    /// A winnable deal, which is shown as an example of a typed position.
    pub example_deal: u8,
    /// How the solver plays it.
    pub search: Search,
    /// How its table is arranged.
    pub shape: Shape,
    pub(super) kind: Kind,
    pub(super) greeting: fn(&RuleSet) -> String,
    pub(super) slots: fn(&RuleSet) -> Vec<Slot>,
}

/// Which module writes a game's help.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    FortyThieves,
    Spider,
    Castle,
    Crescent,
}

impl GameRecord {
    /// Whether PySolFC's deal of this number has the same cards.
    pub fn is_dealt_as_in_pysolfc(&self, number: DealNumber) -> bool {
        self.first_pysolfc_deal.is_some_and(|first| number.get() >= first)
    }

    /// The rules in a line, for a newcomer's first move.
    pub fn greeting(&self) -> String {
        (self.greeting)(&self.rules)
    }

    /// What the solver sees and a player does not, if anything, as a message's part.
    pub fn hidden_cards(&self) -> Option<&'static str> {
        self.rules.hides_cards().then_some(if self.rules.face_down > 0 { "cards" } else { "stock" })
    }

    /// The places on its table, in the order in which the keyboard visits them.
    pub fn slots(&self) -> Vec<Slot> {
        (self.slots)(&self.rules)
    }
}

/// A list of winnable deals, in the form that `thieves_coach::deals` reads.
#[derive(Clone, Copy)]
pub enum GradedDeals {
    /// The page's first download has its start, to deal from until the whole has been fetched.
    Embedded(&'static str),
    /// The page fetches it after its first frame, so in WebAssembly the text is left empty.
    Fetched(&'static str),
}

macro_rules! fetched {
    ($file:literal) => {
        GradedDeals::Fetched(match cfg!(target_arch = "wasm32") {
            true => "",
            false => include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/deals/", $file)),
        })
    };
}
pub(super) use fetched;

/// Per cent of deals, as in `docs/winnability.md`. They are rounded down, so 100 means every deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rates {
    /// Won by following the hints.
    pub hints_win: u8,
    /// Won by the solver.
    pub winnable: u8,
    /// Proved lost.
    pub unwinnable: u8,
    /// How many the solver tried.
    pub deals: u16,
}

impl Rates {
    /// Of 500 deals, as the relatives are surveyed.
    pub const fn new(hints_win: u8, winnable: u8, unwinnable: u8) -> Rates {
        Rates { hints_win, winnable, unwinnable, deals: 500 }
    }
}

/// What turns the odds of a game's network into the chance that its hints win, in hundredths.
#[derive(Clone, Copy, Debug)]
pub struct Calibration(pub [i16; 6]);

/// A game's rules in words.
pub struct Help {
    /// For the picture of its table, which is 85 high: each caption, and the height of its baseline.
    pub captions: Vec<(&'static str, u8)>,
    /// For the list of games.
    pub in_a_line: String,
    /// For How to play, a sentence or two to a point.
    pub in_full: Vec<String>,
    /// How to play well, as markup with a line for each point.
    pub advice: &'static str,
    /// Where it comes from, and how it tends to go.
    pub lore: String,
}

#[test]
fn only_deals_that_pysolfc_shares_are_said_to_be_its() {
    let is_shared = |game: &str, number: &str| {
        GameRecord::of(&game.parse().unwrap()).is_dealt_as_in_pysolfc(number.parse().unwrap())
    };
    assert!(is_shared("forty-thieves", "7") && is_shared("beleaguered-castle", "32000"));
    assert!(!is_shared("lucas", "32000") && !is_shared("beleaguered-castle", "31999"));
}
