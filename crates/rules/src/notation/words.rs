//! Characters, moves and deal numbers.

use std::str::FromStr;

use thieves_words::say;

use super::{NotationError, quoted};
use crate::{Card, DealNumber, Move, NamedMove, Place};

/// What a decoder leaves for a byte that is not UTF-8. In a Windows-1252 file it was a space, a
/// quote or a dash, so it is read as one wherever nothing else could have been meant.
pub(super) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Folds the many ways to type a character into one, and drops the invisible ones.
pub(super) fn plain(text: &str) -> String {
    let fold = |c: char| match c {
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{ad}' | '\u{2060}' | '\u{1a}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '×' => Some('x'),
        '‘' | '’' | '“' | '”' | '\'' => Some('"'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(fold).collect()
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '"' | UNDECODED)
}

/// The words of a list of moves.
pub(super) fn move_words(plain_text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    for c in plain_text.chars() {
        let word = words.last_mut().expect("there is one");
        let needs_dash = || plain_move(&format!("{word}-f")).is_some();
        match c {
            UNDECODED if needs_dash() => word.push('-'),
            _ if !is_separator(c) => word.push(c),
            _ if word.is_empty() => {}
            _ => words.push(String::new()),
        }
    }
    words.pop_if(|word| word.is_empty());
    words
}

fn positive(word: &str) -> Option<u8> {
    word.parse().ok().filter(|&number| number > 0 && !word.starts_with('+'))
}

/// `7H`, `10h`, or several with nothing between them.
fn named_cards(names: &str) -> Option<Vec<Card>> {
    let symbols = [("10", "T"), ("♣", "C"), ("♠", "S"), ("♥", "H"), ("♦", "D")];
    let codes = symbols
        .iter()
        .fold(names.to_ascii_uppercase(), |codes, (typed, code)| codes.replace(typed, code));
    let cards =
        (0..codes.len().max(1)).step_by(2).map(|at| Card::from_code(codes.get(at..at + 2)?));
    cards.collect()
}

fn named_move(word: &str) -> Option<NamedMove> {
    match word.split_once('=') {
        Some((made, names)) => {
            Some(NamedMove { made: bare_move(made)?, cards: named_cards(names)? })
        }
        None => bare_move(word).map(NamedMove::from),
    }
}

/// With or without the cards that it names.
pub(super) fn plain_move(word: &str) -> Option<Move> {
    named_move(word).map(|named| named.made)
}

fn bare_move(word: &str) -> Option<Move> {
    let word = word.to_ascii_lowercase();
    if word == "s" {
        return Some(Move::Draw);
    }
    let (from, rest) = word.split_once('-')?;
    let (to, count) = rest.split_once('x').unwrap_or((rest, "1"));
    let numbered = |word: &str| match word.strip_prefix('f') {
        Some(number) => positive(number).filter(|&it| it <= 8).map(|it| Place::Foundation(it - 1)),
        None => positive(word).map(|it| Place::Pile(it - 1)),
    };
    Some(Move::Carry {
        from: if from == "w" { Place::Waste } else { numbered(from)? },
        to: if to == "f" { None } else { Some(numbered(to)?) },
        count: positive(count)?,
    })
}

fn not_a_move(word: &str) -> String {
    if word.split_once('=').is_some_and(|(made, _)| bare_move(made).is_some()) {
        return say!(bad_names, word = quoted(word));
    }
    say!(not_a_move, word = quoted(word))
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        bare_move(plain(text).trim()).ok_or_else(|| NotationError::new(not_a_move(text)))
    }
}

/// Reads moves separated by spaces or commas. Whether they are legal is another matter.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, NotationError> {
    Ok(parse_named_moves(text)?.into_iter().map(|named| named.made).collect())
}

/// The same, and keeps the cards that they name.
pub fn parse_named_moves(text: &str) -> Result<Vec<NamedMove>, NotationError> {
    let refuse = |index: usize, word: &str| {
        NotationError::new(say!(fault_in_move, number = index + 1, cause = not_a_move(word)))
    };
    move_words(&plain(text))
        .iter()
        .enumerate()
        .map(|(index, word)| named_move(word).ok_or_else(|| refuse(index, word)))
        .collect()
}

impl FromStr for DealNumber {
    type Err = NotationError;

    /// Takes `2`, `#2`, `Deal 2`, `No. 2` and digits grouped in threes, such as `1,000,000`.
    fn from_str(text: &str) -> Result<DealNumber, NotationError> {
        const GROUPING: [char; 5] = [',', ' ', '_', '"', UNDECODED];
        let folded = plain(text);
        let lowered = folded.to_ascii_lowercase();
        let without =
            |text, word| str::trim_start_matches(text, word).trim_start_matches([' ', '.', ':']);
        let number = ["deal", "game", "number", "no", "#"]
            .into_iter()
            .fold(lowered.trim_matches(is_separator), without);
        let mut groups = number.split(GROUPING);
        let first = groups.next().unwrap_or_default();
        let well_grouped = first == number || first.len() <= 3 && groups.all(|g| g.len() == 3);
        let digits = number.replace(GROUPING, "");
        let all_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
        let parsed = digits.parse().ok().filter(|_| well_grouped && all_digits);
        parsed.and_then(DealNumber::new).ok_or_else(|| {
            NotationError::new(say!(
                not_a_deal,
                word = quoted(folded.trim()),
                most = DealNumber::MAX.to_string()
            ))
        })
    }
}
