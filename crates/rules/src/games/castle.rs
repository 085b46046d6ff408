//! The record of Beleaguered Castle.

use super::record::{GameRecord, GradedDeals, Help, Kind, Rates, fetched};
use super::search::Search;
use super::slot::{Fan, Shape, Slot};
use crate::{Build, Draw, Place, RuleSet};

pub const RECORD: GameRecord = GameRecord {
    rules: RuleSet {
        name: "beleaguered-castle",
        title: "Beleaguered Castle",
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
    greeting: |_| {
        "Build down in any suit, one card at a time, and send every card home.".to_owned()
    },
    slots,
};

fn slots(rules: &RuleSet) -> Vec<Slot> {
    // A run from queen to two can be built on a king that was dealt last.
    let pile =
        |pile| Slot::new(Place::Pile(pile), if pile < 4 { Fan::Left } else { Fan::Right }, 6 + 11);
    (0..rules.piles).map(pile).chain(Slot::foundations(rules)).collect()
}

pub fn help() -> Help {
    let in_full = [
        "Send all 52 cards home, onto the four foundations. The aces start there, and each builds up to its king.",
        "There are 8 piles of 6 cards, all face up, in two wings. There is no stock.",
        "One card moves at a time: the free card at the outer end of a pile.",
        "A card may go onto the next higher card of any suit, into an empty pile, or home. A card at home stays there.",
        "Nothing is hidden, so a game can be planned from its first move.",
    ];
    Help {
        captions: &[("foundations", 9), ("piles, with their free cards at the outer ends", 80)],
        in_a_line: "One deck, 8 open piles of 6. Build down in any suit, one card at a time."
            .to_owned(),
        in_full: in_full.map(str::to_owned).to_vec(),
        advice: &[
            (
                "Plan your first empty pile",
                "before you move at all. Most games are decided by whether you get one.",
            ),
            ("Find the twos and threes,", "and count what lies on them. Dig where that is least."),
            (
                "Keep the foundations level.",
                "A card that goes home early is one fewer to build on.",
            ),
            (
                "Do not build on a pile that hides low cards,",
                "unless you can take it all off again.",
            ),
            ("Fill a gap with a high card,", "and build a long run down from it."),
        ],
        lore: "The foundations are the castle, and the two wings besiege it. Many deals are lost from \
               the start, which makes a deal that is known to be winnable a fair puzzle.".to_owned(),
        keywords: "open one-deck".to_owned(),
    }
}
