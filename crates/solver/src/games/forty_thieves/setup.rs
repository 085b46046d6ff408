//! The networks and settings that ship for Forty Thieves and its relatives.

use thieves_rules::RuleSet;
use thieves_rules::games::Weights;

use super::features::{CLASSIC, DEEP, MIXED_SUITS, REDEAL};
use crate::setup::{Settings, Setup, shipped};

const IN_SUIT: Settings = Settings {
    // Enough to discourage idle moves, and too little to cost wins.
    beam_move_penalty: 150,
    beam_novelty: 3800,
    lookahead: 5000,
    choices: 4,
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

pub fn setup(rules: &RuleSet, weights: Weights) -> Setup {
    // It knows two decks. With more piles than it learned on, it plays no better and takes longer.
    let has_deep_network = weights == Weights::InSuit && rules.decks == 2 && rules.piles <= 10;
    let (network, settings) = match weights {
        Weights::InSuit => (
            shipped!("in-suit", CLASSIC, shallow),
            if has_deep_network { WITH_DEEP_NETWORK } else { IN_SUIT },
        ),
        Weights::Redeal => (shipped!("redeal", REDEAL, shallow), IN_SUIT),
        Weights::Colours => (shipped!("colours", MIXED_SUITS, shallow), ACROSS_SUITS),
        Weights::ColourGroups => (shipped!("colour-groups", MIXED_SUITS, shallow), ACROSS_SUITS),
        Weights::OtherSuit => (shipped!("other-suit", MIXED_SUITS, shallow), ACROSS_SUITS),
    };
    let deep_network = has_deep_network.then(|| shipped!("in-suit-deep", DEEP, deep));
    Setup { rules: *rules, network, deep_network, settings, calibration: None }
}
