//! Why the rules refuse a move, in words that a player can act on.

use thiserror::Error;

use crate::{Build, Card, Move, Place, Rank};

/// The reason for a refusal. It prints as a clause in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Illegal {
    #[error("the stock is empty, and there is no redeal")]
    StockEmpty,
    #[error("the waste is empty")]
    WasteEmpty,
    #[error("there is no pile {}", u16::from(*.0) + 1)]
    NoSuchPile(u8),
    #[error("there is no foundation {}", u16::from(*.0) + 1)]
    NoSuchFoundation(u8),
    #[error("pile {} is empty", u16::from(*.0) + 1)]
    PileEmpty(u8),
    #[error("a card cannot move to the pile that it is in")]
    SamePile,
    #[error("only one card moves at a time")]
    OneAtATime,
    #[error("those cards are not a face-up run")]
    NotARun,
    #[error(
        "moving {count} cards there one by one takes {needed} empty pile{} on the way, and you have {spare}",
        if *.needed == 1 { "" } else { "s" }
    )]
    NoRoom { count: u8, needed: u8, spare: u8 },
    #[error("{}", misfit(*.card, *.base, *.build))]
    DoesNotBuild { card: Card, base: Card, build: Build },
    #[error("the {} cannot go home yet: no foundation ends in the {}", .card.name(), .needs.name())]
    NotReady { card: Card, needs: Card },
    #[error("there is no card there")]
    NoCard,
    #[error("that card is face down until it is uncovered")]
    FaceDown,
    #[error("turn the card first")]
    InStock,
    #[error("that card is covered: only the top card of the waste moves")]
    CoveredInWaste,
    #[error("that card is covered: only the free card of a pile moves")]
    CoveredInPile,
    #[error("that card is covered: only a run at the end of a pile moves")]
    CoveredByNoRun,
    #[error("a card at home stays there")]
    AtHome,
    #[error("cards go only to a pile or to a foundation")]
    NotATarget,
    #[error("this game has no stock")]
    NoStock,
    #[error("this game has no waste")]
    NoWaste,
    #[error("fill every empty pile before you deal a row")]
    GapInRow,
    #[error(
        "a row needs a card in every pile, and too few are left for that, so none can be dealt"
    )]
    TooFewForRow,
    #[error("only a run of one suit moves together")]
    NotOneSuit,
    #[error("cards go home by themselves, once a suit runs from king to ace")]
    WholeSuitOnly,
    #[error("no shift is left")]
    NoShift,
    #[error("an empty pile stays empty")]
    StaysEmpty,
    #[error("a foundation's first card stays")]
    BaseStays,
    #[error("a card at home can only cross to its suit's other foundation, where the two meet")]
    OnlyCrosses,
    #[error("the {} is not next on either foundation of its suit", .0.name())]
    NotNext(Card),
    #[error("the {} is next on another foundation", .0.name())]
    OtherFoundation(Card),
    #[error("only Crescent names a foundation: write f alone")]
    FoundationNamed,
    #[error("it turns an unknown card of {}: name that, as in {}=7H", .1.name(), .0)]
    Unnamed(Move, Place),
    #[error("no unknown card can be the {}: the pack has no more of it", .0.name())]
    NoneUnknown(Card),
    #[error("it names more cards than it turns")]
    NothingToName,
    #[error("it turns the {}", .0.name())]
    Misnamed(Card),
}

fn misfit(card: Card, base: Card, build: Build) -> String {
    let refusal = format!("the {} does not go on the {}", card.name(), base.name());
    if build == Build::SuitEitherWay {
        return format!("{refusal}: it needs the next of its suit, up or down");
    }
    let Some(higher) = Rank::new(card.rank().number() + 1) else {
        return format!("{refusal}: a king needs an empty pile");
    };
    let suits = match build {
        Build::Suit | Build::SuitEitherWay => card.suit().name(),
        Build::AnySuit => "any suit",
        Build::AlternateColours => "the other colour",
        Build::OtherSuit => "another suit",
    };
    let article = if higher.number() == 8 { "an" } else { "a" };
    format!("{refusal}: it needs {article} {} of {suits}", higher.name())
}
