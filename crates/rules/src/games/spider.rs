//! The records of Spider, in four suits, two and one.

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
        title: "Spider",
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
    greeting: |_| {
        "Build down. A run of one suit moves together, and a whole suit goes home.".to_owned()
    },
    slots: |rules| Slot::of_columns(rules, 50, TALLEST_PILE),
};

pub const TWO_SUITS: GameRecord = GameRecord {
    rules: RuleSet {
        name: "spider-two-suits",
        title: "Spider, Two Suits",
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
    rules: RuleSet {
        name: "spider-one-suit",
        title: "Spider, One Suit",
        suits: [Spades; 4],
        ..FOUR_SUITS.rules
    },
    other_names: &["One-Suit Spider"],
    rates: Rates { deals: 200, ..Rates::new(96, 100, 0) },
    calibration: Some(Calibration([189, 153, 86, 42, -31, -11])),
    skill_slope: None,
    graded_deals: fetched!("spider-one-suit.txt"),
    grade_nodes: [1000, 3000, 50_000],
    search: Search::Spider(SpiderSuits::One),
    ..FOUR_SUITS
};

const ADVICE: &[(&str, &str)] = &[
    (
        "Empty a pile, and keep it.",
        "It lets you take mixed cards apart and put them back in suit. Do that before you fill it.",
    ),
    ("Turn cards up,", "first in the pile that has fewest left: it is the nearest to empty."),
    (
        "Build in suit where you can,",
        "and where you cannot, begin with the highest cards. A low card covered by another suit ends a pile’s use.",
    ),
    (
        "Think twice about a king.",
        "It can only leave for an empty pile, and then holds it until its suit is whole.",
    ),
    ("Tidy before you deal.", "A new row covers every run, so make each move that helps first."),
];

pub fn help(rules: &RuleSet) -> Help {
    let (pack, suits) = match rules.copies(Spades) {
        8 => ("all spades", "One suit"),
        4 => ("spades and hearts", "Two suits"),
        _ => ("in four suits", "Four suits"),
    };
    let (builds, runs, in_a_line) = match rules.copies(Spades) {
        8 => (
            "A card may go onto the next higher card, or into an empty pile.",
            "A run moves together, whole or in part.",
            "Build down, move any run, and deal a row at a time.",
        ),
        _ => (
            "A card may go onto the next higher card of any suit, or into an empty pile.",
            "Cards move together only as a run of one suit, whole or in part.",
            "Build down, move runs of one suit, and deal a row at a time.",
        ),
    };
    let in_full = [
        &format!(
            "Make eight runs from king down to ace, each in one suit. A whole run goes home by itself. The 104 cards are {pack}."
        ),
        "There are 10 piles, with only the last card of each face up. The other 50 cards are the stock.",
        builds,
        runs,
        "Press the stock to deal a card onto every pile. There are five such rows, and no pile may be empty.",
    ];
    Help {
        captions: &[
            ("foundations, for whole suits", 5),
            ("piles, built down", 64),
            ("stock, dealt in rows", 76),
        ],
        in_a_line: format!("{suits}. {in_a_line}"),
        in_full: in_full.map(str::to_owned).to_vec(),
        advice: ADVICE,
        lore:
            "Spider is named for its eight foundations, one for each leg. Nearly every deal can be \
               won by someone who knows the hidden cards. Learn it in one suit, and go on to two."
                .to_owned(),
        keywords: "two-decks groups sequences face down".to_owned(),
    }
}
