//! Games that are enough alike to be judged in the same way.

use std::sync::LazyLock;

use thieves_rules::{Build, RuleSet};

use crate::network::{Network, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Classic,
    /// Networks of their own did no better for these, so they use the classic one.
    InSuit,
    Redeal,
    Colours,
    ColourGroups,
    OtherSuit,
}

impl Family {
    pub fn of(rules: &RuleSet) -> Family {
        match rules.build {
            _ if *rules == RuleSet::FORTY_THIEVES => Family::Classic,
            Build::OtherSuit => Family::OtherSuit,
            _ if rules.face_down > 0 => Family::ColourGroups,
            Build::Suit if rules.redeals > 0 => Family::Redeal,
            Build::Suit => Family::InSuit,
            _ => Family::Colours,
        }
    }

    pub fn has_classic_network(self) -> bool {
        matches!(self, Family::Classic | Family::InSuit)
    }

    pub fn mixes_suits(self) -> bool {
        matches!(self, Family::Colours | Family::ColourGroups | Family::OtherSuit)
    }

    /// What the fair player charges for a move, from a position with these odds. The freer the
    /// game, and the surer the win, the more it would otherwise shuffle cards for trifles.
    pub fn toll(self, odds: Score) -> Score {
        let to_spare = (odds - 2 * 4096).clamp(0, 4 * 4096) / 40;
        match self {
            Family::Classic => 0,
            _ if self.mixes_suits() => 150 + to_spare,
            _ => 50 + to_spare,
        }
    }

    pub fn network(self) -> &'static Network {
        macro_rules! load {
            ($name:literal) => {{
                static NETWORK: LazyLock<Network> = LazyLock::new(|| {
                    Network::from_bytes(include_bytes!(concat!("../weights/", $name, ".bin")))
                });
                &NETWORK
            }};
        }
        match self {
            Family::Classic | Family::InSuit => load!("in-suit"),
            Family::Redeal => load!("redeal"),
            Family::Colours => load!("colours"),
            Family::ColourGroups => load!("colour-groups"),
            Family::OtherSuit => load!("other-suit"),
        }
    }
}

#[test]
fn each_network_was_trained_for_its_features() {
    for family in RuleSet::ALL.iter().map(Family::of) {
        assert_eq!(family.network().rows.len(), crate::features::rows(family), "{family:?}");
    }
}
