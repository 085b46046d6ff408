//! Why the rules refuse a move, in words that a player can act on.

use thiserror::Error;

use crate::{Build, Card, Rank};

/// The reason for a refusal. It prints as a clause in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Illegal {
    #[error("the stock is empty, and there is no redeal")]
    StockEmpty,
    #[error("the waste is empty")]
    WasteEmpty,
    #[error("there is no pile {}", u16::from(*.0) + 1)]
    NoSuchPile(u8),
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
}

fn misfit(card: Card, base: Card, build: Build) -> String {
    let refusal = format!("the {} does not go on the {}", card.name(), base.name());
    let Some(higher) = Rank::new(card.rank().number() + 1) else {
        return format!("{refusal}: a king needs an empty pile");
    };
    let suits = match build {
        Build::Suit => card.suit().name(),
        Build::AlternateColours => "the other colour",
        Build::OtherSuit => "another suit",
    };
    let article = if higher.number() == 8 { "an" } else { "a" };
    format!("{refusal}: it needs {article} {} of {suits}", higher.name())
}
