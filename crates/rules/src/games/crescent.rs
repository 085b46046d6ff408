//! The record of Crescent.

use thieves_words::say;

use super::record::{GameRecord, GradedDeals, Help, Kind, Rates, fetched};
use super::search::Search;
use super::slot::{Shape, Slot};
use crate::{Build, Draw, Foundations, Joining, RuleSet};

/// All that the piles hold of one suit can gather on five cards of others.
const TALLEST_PILE: usize = 5 + 24;

pub const RECORD: GameRecord = GameRecord {
    rules: RuleSet {
        name: "crescent",
        piles: 16,
        depth: 6,
        build: Build::SuitEitherWay,
        aces_home: true,
        redeals: 3,
        joining: Joining::Never,
        fills_empty_piles: false,
        foundations: Foundations::RisingAndFalling,
        draw: Draw::Shift,
        ..RuleSet::FORTY_THIEVES
    },
    other_names: &["La Demi-Lune"],
    first_pysolfc_deal: Some(1),
    rates: Rates { deals: 200, ..Rates::new(98, 100, 0) },
    calibration: None,
    skill_slope: None,
    graded_deals: fetched!("crescent.txt"),
    grade_nodes: [3000, 12_000, 50_000],
    example_deal: 12,
    search: Search::Crescent,
    shape: Shape::Arc,
    kind: Kind::Crescent,
    greeting: |_| say!(crescent_greeting).to_owned(),
    // The stock holds no cards: a press on it shifts the piles.
    slots: |rules| Slot::of_columns(rules, 0, TALLEST_PILE),
};

pub fn help() -> Help {
    Help {
        captions: vec![(say!(caption_arc), 5), (say!(caption_both_ways), 80)],
        in_a_line: say!(crescent_in_a_line).to_owned(),
        in_full: say!(crescent_rules).lines().map(str::to_owned).collect(),
        advice: say!(crescent_advice),
        lore: say!(crescent_lore).to_owned(),
    }
}
