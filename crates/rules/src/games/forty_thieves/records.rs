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

pub const FORTY_THIEVES: GameRecord = GameRecord {
    other_names: &[
        "Napoleon at St Helena",
        "Big Forty",
        "Le Cadran",
        "Roosevelt at San Juan",
        "Quaranta Ladroni",
    ],
    calibration: Some(Calibration([120, 106, 99, 34, 18, 22])),
    graded_deals: GradedDeals::Embedded(include_str!("../../../deals/forty-thieves.txt")),
    ..relative(CLASSIC, Rates { deals: 5000, ..Rates::new(33, 56, 22) })
};

pub const JOSEPHINE: GameRecord = GameRecord {
    other_names: &["Forty Bandits"],
    calibration: Some(Calibration([127, 90, 92, 148, 97, 91])),
    graded_deals: fetched!("josephine.txt"),
    ..relative(
        RuleSet { name: "josephine", title: "Josephine", groups: true, ..CLASSIC },
        Rates::new(50, 69, 19),
    )
};

pub const LIMITED: GameRecord = GameRecord {
    graded_deals: fetched!("limited.txt"),
    ..relative(
        RuleSet { name: "limited", title: "Limited", piles: 12, depth: 3, ..CLASSIC },
        Rates::new(91, 98, 0),
    )
};

pub const LUCAS: GameRecord = GameRecord {
    // PySolFC plays Lucas by other rules.
    first_pysolfc_deal: None,
    graded_deals: fetched!("lucas.txt"),
    ..relative(
        RuleSet { name: "lucas", title: "Lucas", piles: 13, depth: 3, aces_home: true, ..CLASSIC },
        Rates::new(99, 100, 0),
    )
};

pub const SAN_JUAN_HILL: GameRecord = GameRecord {
    other_names: &["Kettle Hill"],
    graded_deals: fetched!("san-juan-hill.txt"),
    ..relative(
        RuleSet { name: "san-juan-hill", title: "San Juan Hill", aces_home: true, ..CLASSIC },
        Rates::new(62, 84, 6),
    )
};

pub const FORTY_AND_EIGHT: GameRecord = GameRecord {
    calibration: Some(Calibration([203, 158, 163, -200, 69, 345])),
    graded_deals: fetched!("forty-and-eight.txt"),
    ..relative(
        RuleSet {
            name: "forty-and-eight",
            title: "Forty and Eight",
            piles: 8,
            redeals: 1,
            ..CLASSIC
        },
        Rates::new(92, 98, 0),
    )
};

pub const SIXTY_THIEVES: GameRecord = GameRecord {
    graded_deals: fetched!("sixty-thieves.txt"),
    ..relative(
        RuleSet {
            name: "sixty-thieves",
            title: "Sixty Thieves",
            decks: 3,
            piles: 12,
            depth: 5,
            ..CLASSIC
        },
        Rates::new(32, 63, 4),
    )
};

pub const STREETS: GameRecord = GameRecord {
    calibration: Some(Calibration([115, 101, 97, -4, 42, 25])),
    graded_deals: fetched!("streets.txt"),
    ..relative(
        RuleSet { name: "streets", title: "Streets", build: Build::AlternateColours, ..CLASSIC },
        Rates::new(82, 99, 0),
    )
};

pub const MARIA: GameRecord = GameRecord {
    other_names: &["Maria Luisa"],
    calibration: Some(Calibration([125, 122, 113, 24, 63, 38])),
    graded_deals: fetched!("maria.txt"),
    ..relative(
        RuleSet { name: "maria", title: "Maria", piles: 9, ..STREETS.rules },
        Rates::new(55, 95, 0),
    )
};

pub const NUMBER_TEN: GameRecord = GameRecord {
    graded_deals: fetched!("number-ten.txt"),
    ..relative(
        RuleSet {
            name: "number-ten",
            title: "Number Ten",
            groups: true,
            face_down: 2,
            ..STREETS.rules
        },
        Rates::new(84, 100, 0),
    )
};

pub const RANK_AND_FILE: GameRecord = GameRecord {
    other_names: &["Dress Parade"],
    graded_deals: fetched!("rank-and-file.txt"),
    ..relative(
        RuleSet {
            name: "rank-and-file",
            title: "Rank and File",
            groups: true,
            face_down: 3,
            ..STREETS.rules
        },
        Rates::new(79, 100, 0),
    )
};

pub const INDIAN: GameRecord = GameRecord {
    graded_deals: fetched!("indian.txt"),
    ..relative(
        RuleSet {
            name: "indian",
            title: "Indian",
            depth: 3,
            face_down: 1,
            build: Build::OtherSuit,
            ..CLASSIC
        },
        Rates::new(91, 100, 0),
    )
};
