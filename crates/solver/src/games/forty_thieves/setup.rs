//! The networks and settings that ship for Forty Thieves and its relatives.

use thieves_rules::RuleSet;
use thieves_rules::games::Weights;

use super::features::{CLASSIC, DEEP, MIXED_SUITS, REDEAL};
use crate::networks::{Networks, network_file};
use crate::setup::Settings;

const IN_SUIT: Settings = Settings {
    // Enough to discourage idle moves, and too little to cost wins.
    beam_move_penalty: 150,
    beam_novelty: 3800,
    lookahead: 2000,
    choices: 3,
    move_penalty: 40,
    progress_divisor: 6,
    trust: 1,
};

/// The deep network tells good moves from bad more finely, so it needs less help of either kind.
const WITH_DEEP_NETWORK: Settings = Settings { move_penalty: 20, progress_divisor: 12, ..IN_SUIT };

/// Where suits mix, a card has several places to go. So there are more idle moves to discourage,
/// each expansion costs more, and comparing plans would take several times as long as the rest.
const ACROSS_SUITS: Settings =
    Settings { lookahead: 1000, choices: 1, move_penalty: 80, ..IN_SUIT };

/// It knows two decks. With more piles than it learned on, it plays no better and takes longer.
fn has_deep_network(rules: &RuleSet, weights: Weights) -> bool {
    weights == Weights::InSuit && rules.decks == 2 && rules.piles <= 10
}

pub fn networks(rules: &RuleSet, weights: Weights) -> Networks {
    let shallow = match weights {
        Weights::InSuit => network_file!("in-suit", CLASSIC),
        Weights::Redeal => network_file!("redeal", REDEAL),
        Weights::Colours => network_file!("colours", MIXED_SUITS),
        Weights::ColourGroups => network_file!("colour-groups", MIXED_SUITS),
        Weights::OtherSuit => network_file!("other-suit", MIXED_SUITS),
    };
    let deep = has_deep_network(rules, weights).then_some(network_file!("in-suit-deep", DEEP));
    Networks { shallow, deep }
}

pub fn settings(rules: &RuleSet, weights: Weights) -> Settings {
    match weights {
        _ if has_deep_network(rules, weights) => WITH_DEEP_NETWORK,
        Weights::InSuit | Weights::Redeal => IN_SUIT,
        Weights::Colours | Weights::ColourGroups | Weights::OtherSuit => ACROSS_SUITS,
    }
}
