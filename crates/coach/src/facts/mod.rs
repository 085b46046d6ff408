//! Plain things that are true of where one plan ends, and not of where another does.

mod difference;
mod ending;
mod purpose;

use serde::{Deserialize, Serialize};
use thieves_rules::{Card, Suit};

pub use difference::{Difference, difference};
pub use purpose::{Purpose, purpose};

/// Piles count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    FinishesSuit(Suit),
    /// It sends home this pile's copy of the card that the other plan begins by sending home.
    SendsTwin {
        card: Card,
        pile: u8,
    },
    /// It ends with more empty piles, and this is a new one.
    EmptiesPile(u8),
    /// It uses an empty pile, and ends with as many as there were.
    WinsEmptyPileBack,
    /// It ends with so many empty piles, and the other with fewer.
    KeepsEmptyPiles(usize),
    /// It turns up a card in this pile, and the other in no pile.
    TurnsCard(u8),
    /// It turns up a card in a pile that has fewer left face down than the other's.
    DigsShallowerPile {
        pile: u8,
        hidden: usize,
    },
    /// It ends with so many cards fewer in the waste. The other leaves this one on top.
    ClearsWaste {
        card: Card,
        count: usize,
    },
    /// It ends with more cards on their own suit, and these two were not together.
    JoinsSuit {
        card: Card,
        base: Card,
    },
    /// The same, but they were.
    KeepsJoined {
        card: Card,
        base: Card,
    },
    /// It ends with more cards home, and this is one of them.
    SendsHome(Card),
    /// It leaves a foundation ready for the twin of the card that the other begins by sending home.
    KeepsFoundation(Card),
    /// A card that is free now is still free. `twin` would build on it, and is the twin of the card
    /// that the other plan begins by putting there.
    LeavesFree {
        card: Card,
        twin: Option<Card>,
    },
    /// A card that is covered now ends free.
    Frees(Card),
}
