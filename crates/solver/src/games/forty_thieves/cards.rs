//! Cards as bit positions, so that a set of them is one word.

use thieves_rules::Card;

/// Sixteen times the suit, plus the rank. Rank 0 and 14 up are gaps, so a shift by one steps
/// through ranks without running into the next suit.
pub type Code = u8;
pub type CardSet = u64;

/// The top of an empty pile.
pub const NO_CARD: Code = 0;
/// A face-down card, to a player who may not look. It can neither move nor be built on.
pub const BLANK: Code = 15;
pub const EVERY_CARD: CardSet = 0x3ffe_3ffe_3ffe_3ffe;

pub fn code(card: Card) -> Code {
    card.suit() as u8 * 16 + card.rank().number()
}

pub fn suit(card: Code) -> usize {
    usize::from(card >> 4 & 3)
}

pub fn rank(card: Code) -> u8 {
    card & 15
}

/// The set of this one card.
pub fn only(card: Code) -> CardSet {
    1 << (card & 63)
}

/// The cards of a card's suit that must go home before it.
pub fn lower(card: Code) -> CardSet {
    (only(card) - 1) & 0xffff << (card & 48)
}

/// The indices of a mask's bits, lowest first.
pub fn bits(mask: u128) -> impl Iterator<Item = usize> {
    let (mut word, mut next, mut offset) = (mask as u64, (mask >> 64) as u64, 0);
    std::iter::from_fn(move || {
        if word == 0 {
            (word, next, offset) = (next, 0, 64);
        }
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(offset + lowest)
    })
}
