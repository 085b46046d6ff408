//! Cards, in letters, symbols or words.

use std::str::FromStr;

use super::words::plain;
use super::{NotationError, quoted};
use crate::{Card, Rank, Suit};

const SYMBOLS: [&str; 4] = ["♣♧", "♠♤", "♥♡❤", "♦♢"];
const NO_CARDS: [&str; 4] = ["none", "empty", "nothing", "nil"];

fn is_mark(c: char) -> bool {
    matches!(c, '<' | '>') || SYMBOLS.iter().any(|symbols| symbols.contains(c))
}

pub(super) fn is_punctuation(c: char) -> bool {
    !is_mark(c) && (c.is_ascii_punctuation() || matches!(c, ' ' | '•' | '·' | '│' | '→' | '…'))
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

/// In either order.
fn pair(one: &str, other: &str) -> Option<Card> {
    let card = |first, second| Some(Card::new(rank(first)?, suit(second)?));
    card(one, other).or_else(|| card(other, one))
}

/// `TH`, `10h` or `H10`.
fn short_card(word: &str) -> Option<Card> {
    let halves = [word.len() - 1, 1].into_iter().filter(|_| (2..=3).contains(&word.len()));
    halves.filter_map(|at| word.split_at_checked(at)).find_map(|(one, other)| pair(one, other))
}

/// Whether a word is a card, or could begin one.
pub(super) fn begins_card(word: &str) -> bool {
    word == "<" || short_card(word).is_some() || rank(word).is_some() || suit(word).is_some()
}

pub(super) fn means_no_cards(text: &str) -> bool {
    let mut words = tokens(text);
    let is_it = |word: &str| NO_CARDS.iter().any(|none| none.eq_ignore_ascii_case(word));
    words.next().is_some_and(is_it) && words.next().is_none()
}

/// Each card with whether it was written face down, or else the word that is none.
pub(super) fn read_cards(plain_text: &str) -> Vec<Result<(Card, bool), NotationError>> {
    let (mut cards, mut is_face_down) = (Vec::new(), false);
    let mut words = tokens(plain_text).filter(|word| !word.eq_ignore_ascii_case("of")).peekable();
    while let Some(word) = words.next().filter(|_| !means_no_cards(plain_text)) {
        if let "<" | ">" = word {
            is_face_down = word == "<";
            continue;
        }
        // PySolFC writes an empty foundation as `H-0`.
        if suit(word).is_some() && words.next_if_eq(&"0").is_some() {
            continue;
        }
        let card = short_card(word).or_else(|| {
            let card = pair(word, words.peek()?)?;
            words.next().and(Some(card))
        });
        cards.push(card.map(|card| (card, is_face_down)).ok_or_else(|| not_a_card(word)));
    }
    cards
}

fn not_a_card(word: &str) -> NotationError {
    NotationError::new(format!(
        "{} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (C, S, H, D), as in 10H",
        quoted(word)
    ))
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Card, NotationError> {
        match read_cards(&plain(text))[..] {
            [Ok((card, false))] => Ok(card),
            _ => Err(not_a_card(text)),
        }
    }
}
