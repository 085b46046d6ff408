//! Sorts the lines of a text into fields.
//!
//! A line is a link, a label and its value, moves, cards, a heading that names a game or a deal, or
//! a title. Whatever else it is, it is refused.

use percent_encoding::percent_decode_str;

use super::cards::{begins_card, is_punctuation, means_no_cards, read_cards, split_word, tokens};
use super::field::{Field, Label};
use super::words::{is_separator, plain, plain_move};
use super::{NotationError, json, names, quoted};
use crate::DealNumber;

/// Several times what any position has, even with a card on each line.
const MOST_FIELDS: usize = 1000;

/// It goes on past a fault, so that a draft can be shown, and keeps the first.
#[derive(Default)]
pub(super) struct Lines {
    pub fields: Vec<Field>,
    pub fault: Option<NotationError>,
    pub is_json: bool,
    line: usize,
}

impl Lines {
    pub fn read(text: &str) -> Lines {
        let (mut lines, text) = (Lines::default(), text.replace("\r\n", "\n"));
        let mut rest = &text[..];
        while !rest.is_empty() && lines.fields.len() <= MOST_FIELDS {
            lines.line += 1;
            let breaks = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
            let (raw, after) = rest.split_once(breaks).unwrap_or((rest, ""));
            let line = plain(raw);
            let taken = if line.trim_start().starts_with('{') {
                let end = rest.rfind('}').map_or(rest.len(), |brace| brace + 1);
                let object = &rest[..end];
                rest = &rest[end..];
                lines.take_json(object)
            } else {
                rest = after;
                lines.take_link(&line).unwrap_or_else(|| lines.take(&line))
            };
            lines.fault = lines.fault.take().or(taken.err());
        }
        if !rest.is_empty() {
            lines
                .fault
                .get_or_insert(NotationError::new("this has too many lines to be a position"));
        }
        lines
    }

    fn take_json(&mut self, object: &str) -> Result<(), NotationError> {
        self.is_json = true;
        // The rest of its last line is read as a line of that number.
        self.line = self.line + object.matches('\n').count() - 1;
        json::fields(object)?.into_iter().try_for_each(|field| self.add(field))
    }

    /// `None` if the line has no link.
    fn take_link(&mut self, line: &str) -> Option<Result<(), NotationError>> {
        let (_, fragment) = line.split_once('#')?;
        let fragment = fragment.split([' ', '>', ')', '"']).next()?;
        let parts = fragment.split('&').filter_map(|part| part.split_once('='));
        let parts = parts.filter(|(name, _)| ["deal", "position", "game", "moves"].contains(name));
        parts.clone().next()?;
        let text = |(name, value): (&str, &str)| {
            let value =
                percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned();
            if name == "position" { value } else { format!("{name}: {value}") }
        };
        let texts: Vec<String> = parts.map(text).collect();
        Some(
            texts.iter().flat_map(|text| text.lines()).try_for_each(|line| self.take(&plain(line))),
        )
    }

    fn take(&mut self, line: &str) -> Result<(), NotationError> {
        let line = line.trim_start_matches([' ', '>']).trim_matches(is_separator);
        if line.starts_with('#') || line.starts_with("```") {
            return Ok(());
        }
        let line = without_comment(line);
        let last = self.fields.last().map(|field| field.label);
        let field = |label, value: &str| Field::new(Some(self.line), label, value);
        // A lone dash or colon stands for an empty pile, and a longer line of them for nothing.
        if split_word(line).is_none() && !matches!(line, "-" | ":") {
            return Ok(());
        }
        let is_moves =
            line.split(is_separator).all(|word| word.is_empty() || plain_move(word).is_some());
        if let Some((label, value)) = labelled(line).filter(|_| !is_moves) {
            return self.add(field(label, value));
        }
        let heading = names::heading(line).filter(|_| !is_moves);
        if last == Some(Label::Moves) && !line.contains(':') && heading.is_none() {
            self.fields.last_mut().into_iter().for_each(|moves| moves.value.extend([" ", line]));
            return Ok(());
        }
        if is_moves || !line.trim_start_matches(':').contains(':') && is_mostly_cards(line) {
            return self.add(field(if is_moves { Label::Moves } else { Label::Unlabelled }, line));
        }
        if let Some((rules, deal)) = heading {
            let game = rules.map(|rules| field(Label::Game, rules.name));
            let deal = deal.map(|number| field(Label::Deal, &number.to_string()));
            let fields = game.into_iter().chain(deal);
            self.fields.extend(fields.map(|field| Field { is_heading: true, ..field }));
            return Ok(());
        }
        let is_above_all =
            self.fields.iter().all(|field| field.is_heading || field.label == Label::Title);
        if is_above_all && !is_mislabelled(line) {
            return self.add(field(Label::Title, line));
        }
        Err(field(Label::Title, "").error(format!(
            "{} is not a known line: start it with game:, deal:, foundations:, a pile's number and \
             a colon, waste:, stock: or moves:, or with # if it is a comment",
            quoted(line)
        )))
    }

    fn add(&mut self, field: Field) -> Result<(), NotationError> {
        let is_same = |earlier: &&mut Field| earlier.label == field.label && !earlier.is_heading;
        match (self.fields.iter_mut().find(is_same), field.label) {
            (None, _) | (_, Label::Unlabelled | Label::Title) => self.fields.push(field),
            // Each foundation may have a line of its own.
            (Some(earlier), Label::Foundations | Label::Falling) => {
                earlier.value.extend([" ", &field.value])
            }
            (Some(earlier), _) => {
                let place =
                    earlier.line.map_or("in the JSON".to_owned(), |line| format!("on line {line}"));
                return Err(field.error(format!("this was given {place} already")));
            }
        }
        Ok(())
    }
}

/// A `#` begins a comment, unless a number follows, as in "deal #7".
fn without_comment(line: &str) -> &str {
    let is_comment =
        |(_, after): &(&str, &str)| !after.trim().starts_with(|c: char| c.is_ascii_digit());
    line.split_once(" #").filter(is_comment).map_or(line, |(before, _)| before)
}

/// Before a colon or an equals sign, a label is one whatever follows. With nothing to mark it, what
/// follows must suit it, since a title or a line of cards may begin with the same word.
fn labelled(line: &str) -> Option<(Label, &str)> {
    if let Some((name, value)) = line.split_once([':', '=']) {
        let (label, rest) = Label::split_off(name)?;
        // As in "stock (64 cards)" and "foundation 2".
        let is_count =
            |word: &str| word.parse::<u8>().is_ok() || word.eq_ignore_ascii_case("cards");
        let label = match (label, tokens(rest).next()) {
            (label, None) => label,
            (Label::Game, Some(word))
                if ["number", "no"].contains(&&*word.to_ascii_lowercase()) =>
            {
                Label::Deal
            }
            (label, _) if label.holds_cards() && tokens(rest).all(is_count) => label,
            _ => return None,
        };
        let value = value.trim_matches(|c| is_separator(c) || matches!(c, '*' | '`'));
        let is_misnamed = label == Label::Game && value.parse::<DealNumber>().is_ok();
        return Some((if is_misnamed { Label::Deal } else { label }, value));
    }
    let (label, rest) = Label::split_off(line).filter(|_| !is_wholly_cards(line))?;
    let value = rest.trim_matches(is_punctuation);
    let suits = match label {
        Label::Pile(100..) => false,
        _ if label.holds_cards() => {
            means_no_cards(value) || tokens(value).next().is_none_or(begins_card)
        }
        Label::Moves => {
            value.split(is_separator).next().is_some_and(|first| plain_move(first).is_some())
        }
        Label::Redeals => value.parse::<u8>().is_ok(),
        _ => false,
    };
    suits.then_some((label, value))
}

fn is_wholly_cards(line: &str) -> bool {
    read_cards(line).iter().all(Result::is_ok)
}

/// It may hold a slip, or break off inside a card's name.
fn is_mostly_cards(line: &str) -> bool {
    let cards = read_cards(line);
    let is_name_in_part =
        tokens(line).all(|word| word == "of" || word.len() > 2 && begins_card(word));
    is_name_in_part || is_wholly_cards(line) || 2 * cards.iter().flatten().count() > cards.len()
}

/// Tells a line whose label is not known from a title, which would be passed over in silence.
fn is_mislabelled(line: &str) -> bool {
    let value = line.split_once([':', '=']).map(|(_, value)| value.trim());
    let words = || value.unwrap_or(line).split([' ', ',']).filter(|word| !word.is_empty());
    let moves = words().filter(|word| plain_move(word).is_some()).count();
    moves > 0 && 2 * moves >= words().count()
        || value.is_some_and(|value| !value.is_empty() && is_mostly_cards(value))
        || line.to_ascii_lowercase().contains("redeal")
}
