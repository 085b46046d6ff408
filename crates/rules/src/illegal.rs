//! Why the rules refuse a move, in words that a player can act on.

use thieves_words::say;

use crate::{Build, Card, Move, Place, Rank};

/// The reason for a refusal. It prints as a clause in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Illegal {
    StockEmpty,
    WasteEmpty,
    NoSuchPile(u8),
    NoSuchFoundation(u8),
    PileEmpty(u8),
    SamePile,
    OneAtATime,
    NotARun,
    NoRoom { count: u8, needed: u8, spare: u8 },
    DoesNotBuild { card: Card, base: Card, build: Build },
    NotReady { card: Card, needs: Card },
    NoCard,
    FaceDown,
    InStock,
    CoveredInWaste,
    CoveredInPile,
    CoveredByNoRun,
    AtHome,
    NotATarget,
    NoStock,
    NoWaste,
    GapInRow,
    TooFewForRow,
    NotOneSuit,
    WholeSuitOnly,
    NoShift,
    StaysEmpty,
    BaseStays,
    OnlyCrosses,
    NotNext(Card),
    OtherFoundation(Card),
    FoundationNamed,
    Unnamed(Move, Place),
    NoneUnknown(Card),
    NothingToName,
    Misnamed(Card),
}

impl std::error::Error for Illegal {}

impl std::fmt::Display for Illegal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let from_one = |index: u8| usize::from(index) + 1;
        let clause: &str = match *self {
            Illegal::StockEmpty => say!(stock_empty),
            Illegal::WasteEmpty => say!(waste_empty),
            Illegal::NoSuchPile(pile) => &say!(no_such_pile, pile = from_one(pile)),
            Illegal::NoSuchFoundation(index) => &say!(no_such_foundation, number = from_one(index)),
            Illegal::PileEmpty(pile) => &say!(pile_empty, pile = from_one(pile)),
            Illegal::SamePile => say!(same_pile),
            Illegal::OneAtATime => say!(one_at_a_time),
            Illegal::NotARun => say!(not_a_run),
            Illegal::NoRoom { count, needed, spare } => &say!(no_room, count, needed, spare),
            Illegal::DoesNotBuild { card, base, build } => &misfit(card, base, build),
            Illegal::NotReady { card, needs } => &say!(not_ready, card, needs),
            Illegal::NoCard => say!(no_card),
            Illegal::FaceDown => say!(is_face_down),
            Illegal::InStock => say!(turn_it_first),
            Illegal::CoveredInWaste => say!(covered_in_waste),
            Illegal::CoveredInPile => say!(covered_in_pile),
            Illegal::CoveredByNoRun => say!(covered_by_no_run),
            Illegal::AtHome => say!(stays_home),
            Illegal::NotATarget => say!(not_a_target),
            Illegal::NoStock => say!(no_stock),
            Illegal::NoWaste => say!(no_waste),
            Illegal::GapInRow => say!(gap_in_row),
            Illegal::TooFewForRow => say!(too_few_for_row),
            Illegal::NotOneSuit => say!(not_one_suit),
            Illegal::WholeSuitOnly => say!(whole_suit_only),
            Illegal::NoShift => say!(no_shift),
            Illegal::StaysEmpty => say!(stays_empty),
            Illegal::BaseStays => say!(base_stays),
            Illegal::OnlyCrosses => say!(only_crosses),
            Illegal::NotNext(card) => &say!(not_next, card),
            Illegal::OtherFoundation(card) => &say!(other_foundation, card),
            Illegal::FoundationNamed => say!(foundation_named),
            Illegal::Unnamed(made, place) => &say!(unnamed, place, code = made.to_string()),
            Illegal::NoneUnknown(card) => &say!(none_unknown, card),
            Illegal::NothingToName => say!(nothing_to_name),
            Illegal::Misnamed(card) => &say!(misnamed, card),
        };
        f.write_str(clause)
    }
}

fn misfit(card: Card, base: Card, build: Build) -> String {
    match Rank::new(card.rank().number() + 1) {
        _ if build == Build::SuitEitherWay => say!(misfit_either_way, card, base),
        None => say!(misfit_king, card, base),
        Some(rank) => say!(misfit, card, base, rank, build),
    }
}
