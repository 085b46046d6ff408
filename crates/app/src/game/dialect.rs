//! A typed position in the player's language, put into the English that the grammar reads.

use thieves_words::say;

const SUIT_SYMBOLS: &str = "♣♧♠♤♥♡❤♦♢";

/// Only whole words change, so every line keeps its number.
pub fn in_english(text: &str) -> String {
    let known = Vec::from_iter(
        say!(typed_words).split_whitespace().filter_map(|pair| pair.split_once('=')),
    );
    if known.is_empty() {
        return text.to_owned();
    }
    let (mut english, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_in_word = |letter: char| letter.is_alphanumeric();
        let length = if is_in_word(first) {
            rest.find(|it| !is_in_word(it)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let (word, after) = rest.split_at(length);
        // "AS" is a card, and so is "as" unless a suit follows.
        let is_code = thieves_rules::Card::from_code(&word.to_uppercase()).is_some()
            && !begins_with_suit(after, &known);
        let lowered = word.to_lowercase();
        match known.iter().find(|(local, _)| *local == lowered && !is_code) {
            Some((_, translated)) => english += translated,
            None => {
                english += &court(word, english.chars().last(), after).unwrap_or(word.to_owned())
            }
        }
        rest = after;
    }
    english
}

/// As " de pique" and " pique" do.
fn begins_with_suit(text: &str, known: &[(&str, &str)]) -> bool {
    let next =
        text.strip_prefix(' ').and_then(|rest| rest.split(|it: char| !it.is_alphabetic()).next());
    let next = next.unwrap_or_default().to_lowercase();
    known.iter().any(|&(local, english)| {
        local == next && ["of", "clubs", "spades", "hearts", "diamonds"].contains(&english)
    })
}

/// A court's local letter, with a suit that cannot be mistaken: a symbol, or S, H or D. C may be meant
/// for cœur or carreau, and a lone D may be the suit.
fn court(word: &str, before: Option<char>, after: &str) -> Option<String> {
    let mut letters = word.chars().map(|letter| letter.to_ascii_uppercase());
    let letter = letters.next()?;
    let english =
        say!(court_letters).chars().zip("JQK".chars()).find(|&(local, _)| local == letter)?.1;
    let is_symbol = |sign: char| SUIT_SYMBOLS.contains(sign);
    let is_clear = match (letters.next(), letters.next()) {
        (None, _) => after.starts_with(is_symbol) || before.is_some_and(is_symbol),
        (Some(suit), None) => "SHD".contains(suit),
        _ => false,
    };
    is_clear.then(|| format!("{english}{}", &word[letter.len_utf8()..]))
}
