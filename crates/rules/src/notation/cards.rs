//! How a card is spelt, in letters, symbols or words, and the words of a label or a title.

use super::words::UNDECODED;
use crate::{Card, Rank, Suit};

const SYMBOLS: [&str; 4] = ["♣♧", "♠♤", "♥♡❤", "♦♢"];
const NO_CARDS: [&str; 4] = ["none", "empty", "nothing", "nil"];

/// Such as ♠ or ♤.
pub fn is_suit_symbol(c: char) -> bool {
    SYMBOLS.iter().any(|symbols| symbols.contains(c))
}

fn is_mark(c: char) -> bool {
    matches!(c, '<' | '>') || is_suit_symbol(c)
}

/// In a label or a title. Among cards, nothing is passed over as punctuation.
pub(super) fn is_punctuation(c: char) -> bool {
    let is_other = matches!(c, ' ' | '\n' | '•' | '·' | '│' | '→' | '…' | UNDECODED);
    !is_mark(c) && (c.is_ascii_punctuation() || is_other)
}

/// The first word or mark of a text, and what follows it.
pub(super) fn split_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_punctuation);
    let first = text.chars().next()?;
    let length = match is_mark(first) {
        true => first.len_utf8(),
        false => text.find(|c| is_punctuation(c) || is_mark(c)).unwrap_or(text.len()),
    };
    Some(text.split_at(length))
}

pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word;
        (word, text) = split_word(text)?;
        Some(word)
    })
}

fn suit(word: &str) -> Option<Suit> {
    Suit::ALL.into_iter().find(|&suit| {
        let name = suit.name();
        SYMBOLS[suit as usize].contains(word)
            || [name, &name[..1], &name[..name.len() - 1]]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word))
    })
}

pub(super) fn is_suit(word: &str) -> bool {
    suit(word).is_some()
}

/// Whether a card of one word has a small letter for its suit.
pub(super) fn is_small(word: &str, card: Card) -> bool {
    word.contains(card.suit().letter().to_ascii_lowercase())
}

fn rank(word: &str) -> Option<Rank> {
    let is_it = |rank: &Rank| {
        let letter = word.len() == 1
            && word.starts_with([rank.letter(), rank.letter().to_ascii_lowercase()]);
        letter || rank.name().eq_ignore_ascii_case(word)
    };
    word.parse()
        .ok()
        .filter(|_| !word.starts_with('0'))
        .and_then(Rank::new)
        .or_else(|| Rank::all().find(is_it))
}

pub(super) fn is_rank(word: &str) -> bool {
    rank(word).is_some()
}

/// In either order.
pub(super) fn pair(one: &str, other: &str) -> Option<Card> {
    let card = |first, second| Some(Card::new(rank(first)?, suit(second)?));
    card(one, other).or_else(|| card(other, one))
}

/// `TH`, `10h` or `H10`.
pub(super) fn short_card(word: &str) -> Option<Card> {
    let halves =
        [word.len().saturating_sub(1), 1].into_iter().filter(|_| (2..=3).contains(&word.len()));
    halves.filter_map(|at| word.split_at_checked(at)).find_map(|(one, other)| pair(one, other))
}

/// Whether a word is a card, or could begin one.
pub(super) fn begins_card(word: &str) -> bool {
    word == "<" || short_card(word).is_some() || rank(word).is_some() || suit(word).is_some()
}

/// As "none", "(empty)" and "[ ]" do.
pub(super) fn means_no_cards(text: &str) -> bool {
    let word = text.trim_matches(|c| c == UNDECODED || " \n,;:.-|*_\"()[]".contains(c));
    NO_CARDS.iter().any(|none| none.eq_ignore_ascii_case(word))
        || matches!(text.trim(), "[]" | "[ ]" | "()")
}
