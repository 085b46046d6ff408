//! The records of Forty Thieves and its relatives.

use super::{help, slots};
use crate::games::record::{Calibration, GameRecord, GradedDeals, Kind, Rates, fetched};
use crate::games::search::{Search, Weights};
use crate::games::slot::Shape;
use crate::{Build, RuleSet};

const CLASSIC: RuleSet = RuleSet::FORTY_THIEVES;

/// A record with the table, the help and the search that follow from its rules.
const fn relative(rules: RuleSet, rates: Rates) -> GameRecord {
    GameRecord {
        rules,
        other_names: &[],
        first_pysolfc_deal: Some(1),
        rates,
        calibration: None,
        skill_slope: None,
        graded_deals: GradedDeals::Embedded(""),
        grade_nodes: [3000, 12_000, 50_000],
        example_deal: 2,
        search: Search::FortyThieves(weights(&rules)),
        shape: Shape::Bands,
        kind: Kind::FortyThieves,
        greeting: help::greeting,
        slots: slots::slots,
    }
}

/// The network that was trained on the most similar rules.
const fn weights(rules: &RuleSet) -> Weights {
    match rules.build {
        Build::OtherSuit => Weights::OtherSuit,
        Build::Suit | Build::AlternateColours if rules.face_down > 0 => Weights::ColourGroups,
        Build::AlternateColours => Weights::Colours,
        Build::Suit if rules.redeals > 0 => Weights::Redeal,
        Build::Suit => Weights::InSuit,
        Build::AnySuit | Build::SuitEitherWay => panic!("the search does not know this build"),
    }
}

const CLASSIC_DEALS: &str = include_str!("../../../deals/forty-thieves.txt");
/// A copy, or the whole list would be linked.
const CLASSIC_DEALS_START: &str =
    match str::from_utf8(&const { *CLASSIC_DEALS.as_bytes().first_chunk::<1500>().unwrap() }) {
        Ok(start) => start,
        Err(_) => "",
    };

pub const FORTY_THIEVES: GameRecord = GameRecord {
    other_names: &[
        "Napoleon at St Helena",
        "Big Forty",
        "Le Cadran",
        "Roosevelt at San Juan",
        "Quaranta Ladroni",
    ],
    calibration: Some(Calibration([112, 118, 101, 21, 13, 6])),
    skill_slope: Some(795),
    graded_deals: GradedDeals::Embedded(match cfg!(target_arch = "wasm32") {
        true => CLASSIC_DEALS_START,
        false => CLASSIC_DEALS,
    }),
    ..relative(CLASSIC, Rates { deals: 5000, ..Rates::new(32, 56, 22) })
};

pub const JOSEPHINE: GameRecord = GameRecord {
    other_names: &["Forty Bandits"],
    calibration: Some(Calibration([124, 93, 99, 124, 112, 56])),
    graded_deals: fetched!("josephine.txt"),
    ..relative(RuleSet { name: "josephine", groups: true, ..CLASSIC }, Rates::new(51, 69, 19))
};

pub const LIMITED: GameRecord = GameRecord {
    calibration: Some(Calibration([115, 109, 85, 105, 222, 104])),
    graded_deals: fetched!("limited.txt"),
    ..relative(RuleSet { name: "limited", piles: 12, depth: 3, ..CLASSIC }, Rates::new(91, 98, 0))
};

pub const LUCAS: GameRecord = GameRecord {
    // PySolFC plays Lucas by other rules.
    first_pysolfc_deal: None,
    calibration: Some(Calibration([183, 100, 76, 79, 272, 107])),
    graded_deals: fetched!("lucas.txt"),
    ..relative(
        RuleSet { name: "lucas", piles: 13, depth: 3, aces_home: true, ..CLASSIC },
        Rates::new(99, 100, 0),
    )
};

pub const SAN_JUAN_HILL: GameRecord = GameRecord {
    other_names: &["Kettle Hill"],
    calibration: Some(Calibration([165, 126, 94, 36, 29, -2])),
    graded_deals: fetched!("san-juan-hill.txt"),
    ..relative(RuleSet { name: "san-juan-hill", aces_home: true, ..CLASSIC }, Rates::new(64, 84, 6))
};

pub const FORTY_AND_EIGHT: GameRecord = GameRecord {
    calibration: Some(Calibration([165, 167, 161, -93, -105, 94])),
    graded_deals: fetched!("forty-and-eight.txt"),
    ..relative(
        RuleSet { name: "forty-and-eight", piles: 8, redeals: 1, ..CLASSIC },
        Rates::new(90, 98, 0),
    )
};

pub const SIXTY_THIEVES: GameRecord = GameRecord {
    calibration: Some(Calibration([86, 91, 78, -61, 115, 111])),
    graded_deals: fetched!("sixty-thieves.txt"),
    ..relative(
        RuleSet { name: "sixty-thieves", decks: 3, piles: 12, depth: 5, ..CLASSIC },
        Rates::new(33, 63, 4),
    )
};

pub const STREETS: GameRecord = GameRecord {
    calibration: Some(Calibration([121, 111, 95, 15, 91, 69])),
    graded_deals: fetched!("streets.txt"),
    ..relative(
        RuleSet { name: "streets", build: Build::AlternateColours, ..CLASSIC },
        Rates::new(85, 99, 0),
    )
};

pub const MARIA: GameRecord = GameRecord {
    other_names: &["Maria Luisa"],
    calibration: Some(Calibration([109, 125, 99, 27, 104, 81])),
    graded_deals: fetched!("maria.txt"),
    ..relative(RuleSet { name: "maria", piles: 9, ..STREETS.rules }, Rates::new(57, 95, 0))
};

pub const NUMBER_TEN: GameRecord = GameRecord {
    calibration: Some(Calibration([102, 103, 107, -115, -51, 50])),
    graded_deals: fetched!("number-ten.txt"),
    ..relative(
        RuleSet { name: "number-ten", groups: true, face_down: 2, ..STREETS.rules },
        Rates::new(88, 100, 0),
    )
};

pub const RANK_AND_FILE: GameRecord = GameRecord {
    other_names: &["Dress Parade"],
    calibration: Some(Calibration([71, 89, 105, -21, -59, 11])),
    graded_deals: fetched!("rank-and-file.txt"),
    ..relative(
        RuleSet { name: "rank-and-file", groups: true, face_down: 3, ..STREETS.rules },
        Rates::new(83, 100, 0),
    )
};

pub const INDIAN: GameRecord = GameRecord {
    calibration: Some(Calibration([60, 73, 90, 164, 118, 30])),
    graded_deals: fetched!("indian.txt"),
    ..relative(
        RuleSet { name: "indian", depth: 3, face_down: 1, build: Build::OtherSuit, ..CLASSIC },
        Rates::new(98, 100, 0),
    )
};
