//! The record of Beleaguered Castle.

use thieves_words::say;

use super::record::{GameRecord, GradedDeals, Help, Kind, Rates, fetched};
use super::search::Search;
use super::slot::{Fan, Shape, Slot};
use crate::{Build, Draw, Place, RuleSet};

pub const RECORD: GameRecord = GameRecord {
    rules: RuleSet {
        name: "beleaguered-castle",
        decks: 1,
        piles: 8,
        depth: 6,
        build: Build::AnySuit,
        aces_home: true,
        draw: Draw::Nothing,
        ..RuleSet::FORTY_THIEVES
    },
    other_names: &["Laying Siege", "Sham Battle"],
    // Below that, PySolFC orders a one-deck pack by rank before it shuffles.
    first_pysolfc_deal: Some(32_000),
    rates: Rates::new(69, 69, 29),
    calibration: None,
    skill_slope: None,
    graded_deals: fetched!("beleaguered-castle.txt"),
    grade_nodes: [600, 3000, 50_000],
    example_deal: 12,
    search: Search::Castle,
    shape: Shape::Wings,
    kind: Kind::Castle,
    greeting: |_| say!(castle_greeting).to_owned(),
    slots,
};

fn slots(rules: &RuleSet) -> Vec<Slot> {
    // A run from queen to two can be built on a king that was dealt last.
    let pile =
        |pile| Slot::new(Place::Pile(pile), if pile < 4 { Fan::Left } else { Fan::Right }, 6 + 11);
    (0..rules.piles).map(pile).chain(Slot::foundations(rules)).collect()
}

pub fn help() -> Help {
    Help {
        captions: vec![(say!(caption_castle), 9), (say!(caption_wings), 80)],
        in_a_line: say!(castle_in_a_line).to_owned(),
        in_full: say!(castle_rules).lines().map(str::to_owned).collect(),
        advice: say!(castle_advice),
        lore: say!(castle_lore).to_owned(),
    }
}
