//! The records of Spider, in four suits, two and one.

use thieves_words::say;

use super::record::{Calibration, GameRecord, GradedDeals, Help, Kind, Rates, fetched};
use super::search::{Search, SpiderSuits};
use super::slot::{Shape, Slot};
use crate::Suit::{Hearts, Spades};
use crate::{Build, Draw, Foundations, Joining, RuleSet};

/// Five face down, and a run from king to two on the sixth card and on each of the five that are
/// dealt later. The last may reach the ace.
const TALLEST_PILE: usize = 5 + 6 * 13;

pub const FOUR_SUITS: GameRecord = GameRecord {
    rules: RuleSet {
        name: "spider",
        depth: 5,
        face_down: 4,
        build: Build::AnySuit,
        groups: true,
        deeper_piles: &[0, 3, 6, 9],
        joining: Joining::InSuit,
        foundations: Foundations::WholeSuits,
        draw: Draw::DealRow,
        ..RuleSet::FORTY_THIEVES
    },
    other_names: &["Spider Four Suits"],
    first_pysolfc_deal: Some(1),
    rates: Rates { deals: 200, ..Rates::new(43, 100, 0) },
    calibration: Some(Calibration([133, 114, 105, 66, 31, 27])),
    skill_slope: Some(493),
    graded_deals: fetched!("spider.txt"),
    grade_nodes: [3000, 12_000, 50_000],
    example_deal: 2,
    search: Search::Spider(SpiderSuits::Four),
    shape: Shape::Ladder,
    kind: Kind::Spider,
    greeting: |_| say!(spider_greeting).to_owned(),
    slots: |rules| Slot::of_columns(rules, 50, TALLEST_PILE),
};

pub const TWO_SUITS: GameRecord = GameRecord {
    rules: RuleSet {
        name: "spider-two-suits",
        suits: [Spades, Spades, Hearts, Hearts],
        ..FOUR_SUITS.rules
    },
    other_names: &["Two-Suit Spider"],
    rates: Rates { deals: 200, ..Rates::new(79, 100, 0) },
    calibration: Some(Calibration([105, 106, 99, 7, 18, 8])),
    skill_slope: Some(440),
    graded_deals: fetched!("spider-two-suits.txt"),
    grade_nodes: [1000, 3000, 50_000],
    search: Search::Spider(SpiderSuits::Two),
    ..FOUR_SUITS
};

pub const ONE_SUIT: GameRecord = GameRecord {
    rules: RuleSet { name: "spider-one-suit", suits: [Spades; 4], ..FOUR_SUITS.rules },
    other_names: &["One-Suit Spider"],
    rates: Rates { deals: 200, ..Rates::new(96, 100, 0) },
    calibration: Some(Calibration([189, 153, 86, 42, -31, -11])),
    skill_slope: None,
    graded_deals: fetched!("spider-one-suit.txt"),
    grade_nodes: [1000, 3000, 50_000],
    search: Search::Spider(SpiderSuits::One),
    ..FOUR_SUITS
};

pub fn help(rules: &RuleSet) -> Help {
    let suits = 8 / rules.copies(Spades);
    Help {
        captions: vec![
            (say!(caption_whole_suits), 5),
            (say!(caption_piles), 64),
            (say!(caption_rows), 76),
        ],
        in_a_line: say!(spider_in_a_line, suits),
        in_full: say!(spider_rules, suits).lines().map(str::to_owned).collect(),
        advice: say!(spider_advice),
        lore: say!(spider_lore).to_owned(),
    }
}
