//! A list of cards as it is written. Each of its marks is kept with a card, or is a slip.

use thieves_words::say;

use super::cards::{
    begins_card, is_small, is_suit, is_suit_symbol, means_no_cards, pair, short_card,
};
use super::words::UNDECODED;
use super::{NotationError, quoted};
use crate::Card;

const BRACKETS: [(char, char); 4] = [('<', '>'), ('(', ')'), ('[', ']'), ('{', '}')];
const BAR: char = '|';
const UNKNOWN_WORDS: [&str; 6] = ["unknown", "hidden", "down", "facedown", "blank", "unseen"];

/// A card, and what was written around it.
#[derive(Clone)]
pub(super) struct Written {
    /// `None` for an unknown one.
    pub card: Option<Card>,
    /// The bracket that it lies within, or the bar before it.
    pub face_down_mark: Option<char>,
    /// What divides it from the card before, less spaces and commas. For the first card, only
    /// what touches it.
    pub divider: String,
    /// Its suit is a small letter.
    pub is_small: bool,
}

impl Written {
    pub fn is_face_down(&self) -> bool {
        self.face_down_mark.is_some() || self.card.is_none()
    }

    pub fn code(&self) -> String {
        self.card.map_or("??".to_owned(), |card| card.to_string())
    }

    /// With its face-down mark and the case of its suit.
    pub fn text(&self) -> String {
        let (rank, suit) =
            self.card.map_or(('?', '?'), |card| (card.rank().letter(), card.suit().letter()));
        let suit = if self.is_small { suit.to_ascii_lowercase() } else { suit };
        let open = String::from_iter(self.face_down_mark);
        let close = String::from_iter(self.face_down_mark.and_then(closing));
        format!("{open}{rank}{suit}{close}")
    }
}

/// What stands among cards and is not understood.
#[derive(Clone)]
pub(super) enum Slip {
    NotACard(String),
    /// It gives a rank or a suit alone, as `7?` does.
    HalfKnown(String),
    /// It stands for cards that are left out, and is no run such as `9S..7S`.
    Ellipsis(String),
    Mark(String),
    Unpaired(char),
}

impl Slip {
    /// Whether it takes a card's place in the list.
    pub fn takes_a_place(&self) -> bool {
        matches!(self, Slip::NotACard(_) | Slip::HalfKnown(_))
    }
}

impl From<Slip> for NotationError {
    fn from(slip: Slip) -> NotationError {
        NotationError::new(match slip {
            Slip::NotACard(word) => say!(not_a_card, word = quoted(&word)),
            Slip::HalfKnown(word) => {
                say!(half_a_card, word = quoted(&word))
            }
            Slip::Ellipsis(dots) => say!(leaves_cards_out, word = quoted(&dots)),
            Slip::Mark(mark) => say!(strange_mark, word = quoted(&mark)),
            Slip::Unpaired(bracket) => say!(lone_bracket, bracket),
        })
    }
}

fn closing(open: char) -> Option<char> {
    BRACKETS.iter().find(|pair| pair.0 == open).map(|pair| pair.1)
}

fn is_bracket(c: char) -> bool {
    BRACKETS.iter().any(|&(open, close)| c == open || c == close)
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | ',')
}

/// A line break is one too: it is left where a wrapped line was joined.
pub(super) fn is_divider(c: char) -> bool {
    c == UNDECODED || "|│/-.;:_\"•·→\n".contains(c)
}

fn is_in_word(c: char) -> bool {
    let is_sign = c.is_ascii_punctuation() || is_divider(c) || is_suit_symbol(c);
    c == '?' || !(is_sign || c == ' ' || c == '…')
}

fn is_unknown(word: &str) -> bool {
    word.trim_matches(['?', 'x', 'X', '□', '■', '▒', '█', '🂠']).is_empty()
        || UNKNOWN_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word))
}

enum Token<'a> {
    Word(&'a str),
    Space,
    Divider(&'a str),
    Bracket(char),
    /// One that marks the next card, and does not divide it from another.
    Bar,
    Slip(Slip),
}

/// The token that a text begins with, and its length.
fn first_token(text: &str, follows_space: bool) -> Option<(Token<'_>, usize)> {
    let first = text.chars().next()?;
    let while_it =
        |is_so: &dyn Fn(char) -> bool| &text[..text.find(|c| !is_so(c)).unwrap_or(text.len())];
    let (one, after) = text.split_at(first.len_utf8());
    let is_marking_bar = || {
        after.starts_with(|c| is_in_word(c) || is_suit_symbol(c))
            && after.chars().find(|&c| c == BAR || c == '\n' || is_space(c)) != Some(BAR)
    };
    let token = match first {
        _ if is_space(first) => Token::Space,
        _ if is_suit_symbol(first) => Token::Word(one),
        _ if is_in_word(first) => {
            let word = while_it(&is_in_word);
            return Some((Token::Word(word), word.len()));
        }
        '-' if after.starts_with('>') => return Some((Token::Divider("->"), 2)),
        BAR if follows_space && is_marking_bar() => Token::Bar,
        _ if is_bracket(first) => Token::Bracket(first),
        _ if is_divider(first) && !(matches!(first, '.' | '_') && after.starts_with(first)) => {
            Token::Divider(one)
        }
        _ => {
            let run = while_it(&|c| c == first);
            let stands_alone =
                follows_space && text[run.len()..].chars().next().is_none_or(is_space);
            let slip = match first {
                '.' | '…' => Slip::Ellipsis,
                '*' | '#' | '_' if stands_alone => return Some((Token::Word("??"), run.len())),
                _ => Slip::Mark,
            };
            return Some((Token::Slip(slip(run.to_owned())), run.len()));
        }
    };
    Some((token, one.len()))
}

fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut follows_space) = (Vec::new(), true);
    while let Some((token, length)) = first_token(text, follows_space) {
        follows_space = matches!(token, Token::Space | Token::Divider(":" | "\n"));
        tokens.push(token);
        text = &text[length..];
    }
    tokens
}

/// The word that may end a card such as `H-10` or "ten of hearts", and how many tokens that takes.
fn second_half<'a>(rest: &[Token<'a>]) -> Option<(&'a str, usize)> {
    let is_between = |token: &Token| match token {
        Token::Word(word) => word.eq_ignore_ascii_case("of"),
        _ => matches!(token, Token::Space | Token::Divider(_)),
    };
    let at = rest.iter().position(|token| !is_between(token))?;
    if let Token::Word(word) = rest[at] { Some((word, at + 1)) } else { None }
}

/// Each card, and each slip, in the order of the text.
pub(super) fn read_cards(plain_text: &str) -> Vec<Result<Written, Slip>> {
    if means_no_cards(plain_text) {
        return Vec::new();
    }
    let tokens = tokens(plain_text);
    let (mut rest, mut list) = (&tokens[..], Vec::new());
    // Each open bracket, with the length of the list when it opened.
    let mut open: Vec<(char, usize)> = Vec::new();
    let (mut divider, mut is_barred) = (String::new(), false);
    while let Some(token) = rest.split_off_first() {
        match *token {
            Token::Space if list.is_empty() => divider.clear(),
            Token::Space => {}
            Token::Divider(text) => divider += text,
            Token::Bar => is_barred = true,
            Token::Slip(ref slip) => list.push(Err(slip.clone())),
            Token::Bracket(bracket) if closing(bracket).is_some() => {
                open.push((bracket, list.len()))
            }
            Token::Bracket(bracket) => match open.pop_if(|it| closing(it.0) == Some(bracket)) {
                Some((first, length)) if length == list.len() => {
                    let (face_down_mark, divider) = (Some(first), std::mem::take(&mut divider));
                    list.push(Ok(Written { card: None, face_down_mark, divider, is_small: false }))
                }
                Some(_) => {}
                None => list.push(Err(Slip::Unpaired(bracket))),
            },
            Token::Word(word) => {
                let bar = std::mem::take(&mut is_barred).then_some(BAR);
                let face_down_mark = open.last().map(|it| it.0).or(bar);
                let divider = std::mem::take(&mut divider);
                let Some(card) = take_card(word, &mut rest) else { continue };
                let written = card.map(|(card, is_small)| Written {
                    card,
                    face_down_mark,
                    divider,
                    is_small,
                });
                let run = written.as_ref().ok().map(|head| take_run(head, &mut rest));
                list.push(written);
                list.extend(run.into_iter().flatten().map(Ok));
            }
        }
    }
    list.extend(open.first().map(|&(bracket, _)| Err(Slip::Unpaired(bracket))));
    list
}

/// The cards that follow the head of a run such as `9S..7S`, if it is one.
fn take_run(head: &Written, rest: &mut &[Token]) -> Vec<Written> {
    let [Token::Slip(Slip::Ellipsis(dots)), Token::Word(last), after @ ..] = rest else {
        return Vec::new();
    };
    let Some((first, last)) = head.card.zip(short_card(last)) else { return Vec::new() };
    if dots != ".." || first.suit() != last.suit() || last >= first {
        return Vec::new();
    }
    *rest = after;
    let run = Vec::from_iter(Card::deck().filter(|card| (last..first).contains(card)));
    run.into_iter()
        .rev()
        .map(|card| Written { card: Some(card), divider: String::new(), ..*head })
        .collect()
}

/// The card that a word is or begins, and whether its suit is a small letter. `None` for an empty
/// foundation, which PySolFC writes as `H-0`.
fn take_card(word: &str, rest: &mut &[Token]) -> Option<Result<(Option<Card>, bool), Slip>> {
    if let Some(card) = short_card(word) {
        return Some(Ok((Some(card), is_small(word, card))));
    }
    if let Some((other, length)) = second_half(rest) {
        let card = pair(word, other);
        if card.is_some() || is_suit(word) && other == "0" {
            *rest = &rest[length..];
            return card.map(|card| Ok((Some(card), false)));
        }
        // In "ten of haerts" it is not the ten that is misspelt.
        if begins_card(word)
            && !begins_card(other)
            && other.chars().all(char::is_alphabetic)
            && !is_unknown(other)
        {
            return Some(Err(Slip::NotACard(other.to_owned())));
        }
    }
    let is_half = word.contains('?') && begins_card(word.trim_matches('?'));
    let slip = if is_half { Slip::HalfKnown } else { Slip::NotACard };
    Some(if is_unknown(word) { Ok((None, false)) } else { Err(slip(word.to_owned())) })
}

/// The cards, or the first slip.
pub(super) fn all_cards(plain_text: &str) -> Result<Vec<Written>, NotationError> {
    read_cards(plain_text).into_iter().map(|item| item.map_err(NotationError::from)).collect()
}

impl std::str::FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Card, NotationError> {
        let plain_text = super::words::plain(text);
        let is_bare = !plain_text.trim().ends_with(is_divider);
        match &read_cards(&plain_text)[..] {
            [Ok(Written { card: Some(card), face_down_mark: None, divider, .. })]
                if is_bare && divider.is_empty() =>
            {
                Ok(*card)
            }
            _ => Err(Slip::NotACard(text.to_owned()).into()),
        }
    }
}
