//! The record of Crescent.

use super::record::{GameRecord, GradedDeals, Help, Kind, Rates, fetched};
use super::search::Search;
use super::slot::{Shape, Slot};
use crate::{Build, Draw, Foundations, Joining, RuleSet};

/// All that the piles hold of one suit can gather on five cards of others.
const TALLEST_PILE: usize = 5 + 24;

pub const RECORD: GameRecord = GameRecord {
    rules: RuleSet {
        name: "crescent",
        title: "Crescent",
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
    greeting: |_| {
        "Build up or down in suit. Send cards home up from the aces and down from the kings."
            .to_owned()
    },
    // The stock holds no cards: a press on it shifts the piles.
    slots: |rules| Slot::of_columns(rules, 0, TALLEST_PILE),
};

pub fn help() -> Help {
    let in_full = [
        "Send all 104 cards home. Each suit has one foundation that rises from its ace, and one that falls from its king.",
        "There are 16 piles of 6 cards, all face up. The free card at the end of a pile moves, one at a time.",
        "A card may go onto the next higher or lower card of its suit. A king and an ace are neighbours. An empty pile stays empty.",
        "Where a suit’s two foundations meet, cards may cross between them, all but the first of each. None returns to a pile.",
        "Three times a game you may shift: each pile’s most buried card moves to its free end.",
    ];
    Help {
        captions: &[("piles, built up or down", 5), ("foundations, up and down", 80)],
        in_a_line: "16 open piles of 6. Build up or down in suit, with three shifts.".to_owned(),
        in_full: in_full.map(str::to_owned).to_vec(),
        advice: &[
            (
                "Shift last.",
                "Make every useful move first, and look at which cards the shift will free and which it will cover.",
            ),
            ("Choose between twins.", "Send home the one that lies on more cards that you need."),
            (
                "Let a suit’s foundations meet.",
                "Cards can then cross, until one of them takes whichever card is free.",
            ),
            (
                "Keep a pile alive.",
                "Its last card is somewhere to build, and an empty pile is of no use.",
            ),
            (
                "Dig out what no shift will reach:",
                "only a pile’s three most buried cards ever come round.",
            ),
        ],
        lore:
            "Crescent is named for the arc in which its piles lie. At a real table the piles are \
               often squared up. Here every card shows, so a game can be planned."
                .to_owned(),
        keywords: "open two-decks same".to_owned(),
    }
}
