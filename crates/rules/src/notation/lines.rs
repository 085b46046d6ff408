//! Sorts the lines of a text into fields.
//!
//! A line is a link, a label and its value, moves, cards, a heading that names a game or a deal, or
//! a title. Whatever else it is, it is refused.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use thieves_words::say;

use super::cards::{begins_card, is_punctuation, means_no_cards, tokens};
use super::field::{Field, Label};
use super::listing::{Slip, Written, is_divider, read_cards};
use super::marks::unlisted;
use super::words::{is_separator, move_words, plain, plain_move};
use super::{NotationError, json, names, quoted, rows};
use crate::DealNumber;

/// Several times what any position has, even with a card on each line.
const MOST_FIELDS: usize = 1000;

/// It goes on past a fault, so that a draft can be shown, and keeps the first.
#[derive(Default)]
pub(super) struct Lines {
    pub fields: Vec<Field>,
    pub fault: Option<NotationError>,
    /// Where the dashes lie in a line that rules each pile off, as Freecell Solver prints one.
    pub ruler: Vec<Range<usize>>,
    line: usize,
    /// The line in hand as it was typed, and the blank ones over it.
    text: String,
    blanks: usize,
    /// The number of the last of Spider's rows that had a line of its own.
    last_row: Option<usize>,
}

impl Lines {
    pub fn read(text: &str) -> Lines {
        let (mut lines, text) = (Lines::default(), text.replace("\r\n", "\n"));
        let mut rest = &text[..];
        while !rest.is_empty() && lines.fields.len() <= MOST_FIELDS {
            lines.line += 1;
            let breaks = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
            let (raw, after) = rest.split_once(breaks).unwrap_or((rest, ""));
            let line = plain(&without_tabs(raw));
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
            lines.fault.get_or_insert(NotationError::new(say!(too_many_lines)));
        }
        lines
    }

    fn take_json(&mut self, object: &str) -> Result<(), NotationError> {
        // The rest of its last line is read as a line of that number.
        self.line = self.line + object.matches('\n').count() - 1;
        json::fields(object)?.into_iter().try_for_each(|field| self.add(field))
    }

    /// `None` if the line has no link.
    fn take_link(&mut self, line: &str) -> Option<Result<(), NotationError>> {
        let (_, fragment) = line.split_once('#')?;
        let (fragment, after) = fragment.split_once([' ', '>', ')', '"']).unwrap_or((fragment, ""));
        let parts = fragment.split('&').filter_map(|part| part.split_once('='));
        let parts = parts.filter(|(name, _)| ["deal", "position", "game", "moves"].contains(name));
        parts.clone().next()?;
        if let Some(stray) = move_words(after).first().filter(|word| plain_move(word).is_some()) {
            let cause = say!(link_ends, word = quoted(stray));
            return Some(Err(Field::new(Some(self.line), Label::Moves, "").error(cause)));
        }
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
        line.clone_into(&mut self.text);
        let taken = self.take_unwrapped(unwrapped(line.trim_start_matches([' ', '>'])));
        self.blanks = if line.trim().is_empty() { self.blanks + 1 } else { 0 };
        taken
    }

    fn take_unwrapped(&mut self, line: &str) -> Result<(), NotationError> {
        if line.trim_start_matches(is_separator).starts_with('#') || line.starts_with("```") {
            return Ok(());
        }
        let line = without_comment(line);
        let last = self.fields.last().map(|field| field.label);
        let field = |label, value: &str| Field::new(Some(self.line), label, value);
        if is_blank_or_rule(line) {
            if line.contains("- ") && self.ruler.is_empty() {
                self.ruler = rows::spans(0, &self.text);
            }
            return Ok(());
        }
        if let Some((number, cards)) =
            row_of_stock(line).filter(|it| last.is_some() || !it.1.is_empty())
        {
            return self.add_row_of_stock(number, field(Label::Stock, cards));
        }
        if is_four_foundations(line) {
            return self.add(field(Label::Foundations, line));
        }
        let is_moves = move_words(line).iter().all(|word| plain_move(word).is_some());
        if let Some(labelled) = labelled(line).filter(|_| !is_moves) {
            return self.add(Field { line: Some(self.line), ..labelled });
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
        Err(field(Label::Title, "").error(say!(unknown_line, line = quoted(line))))
    }

    fn add_row_of_stock(&mut self, number: usize, row: Field) -> Result<(), NotationError> {
        let stock = self.fields.iter_mut().find(|field| field.label == Label::Stock);
        match (self.last_row.replace(number), stock, read_cards(&row.value).len()) {
            (Some(last), ..) if number != last + 1 => {
                Err(row.error(say!(next_deal_belongs, number = last + 1)))
            }
            (.., count @ (1..=9)) => Err(row.error(say!(short_row, count))),
            (Some(_), Some(stock), _) => {
                stock.value.extend(["\n", &row.value]);
                Ok(())
            }
            _ => self.add(row),
        }
    }

    fn add(&mut self, mut field: Field) -> Result<(), NotationError> {
        let before = self.text.rfind(&field.value).map(|at| self.text[..at].chars().count());
        (field.indent, field.blanks_above) = (before.unwrap_or(0), self.blanks);
        if field.label == Label::Cells {
            let cause = say!(no_free_cells);
            return if field.value.trim_matches([' ', '-']).is_empty() {
                Ok(())
            } else {
                Err(field.error(cause))
            };
        }
        let is_same = |earlier: &&mut Field| earlier.label == field.label && !earlier.is_heading;
        match (self.fields.iter_mut().find(is_same), field.label) {
            (None, _) | (_, Label::Unlabelled | Label::Title) => self.fields.push(field),
            // Each foundation may have a line of its own.
            (Some(earlier), Label::Foundations | Label::Falling) => {
                earlier.value.extend([" ", unlisted(&field.value)])
            }
            (Some(earlier), _) => {
                return Err(field.error(say!(given_twice, line = earlier.line)));
            }
        }
        Ok(())
    }
}

/// Cards that tabs set in columns stay so.
fn without_tabs(line: &str) -> String {
    let padded = |cell: &str| match cell.strip_suffix('\t') {
        Some(text) => text.to_owned() + &" ".repeat(8 - text.chars().count() % 8),
        None => cell.to_owned(),
    };
    line.split_inclusive('\t').map(padded).collect()
}

/// "Deal 1: JD KH …", with its number and its cards. One that has been dealt has none.
fn row_of_stock(line: &str) -> Option<(usize, &str)> {
    let (name, cards) = line.split_once(':')?;
    let (_, number) = Label::split_off(name).filter(|(label, _)| *label == Label::Deal)?;
    let number = number.trim_matches([' ', '#']).parse().ok().filter(|&number| number <= 5)?;
    is_mostly_cards(cards).then_some((number, cards.trim()))
}

/// "H-A C-2 D-0 S-A", as Freecell Solver prints them with no label.
fn is_four_foundations(line: &str) -> bool {
    let suits = line.split_whitespace().map(|word| word.split_once('-').map(|(suit, _)| suit));
    suits.eq(["H", "C", "D", "S"].map(Some))
}

/// A lone dash or colon stands for an empty pile, and a longer line of them for nothing.
fn is_blank_or_rule(line: &str) -> bool {
    let is_ruled = line.chars().all(|c| is_separator(c) || "-=+|│:".contains(c));
    let is_repeated = line.len() > 2 && "*_~.".chars().any(|mark| line.chars().all(|c| c == mark));
    (is_ruled || is_repeated) && !matches!(line, "-" | ":")
}

/// Less the spaces and commas at its ends, and any quotes or emphasis around the whole of it.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_matches([' ', ',', ';']);
    let inside = |mark: &str| {
        let inside = text.strip_prefix(mark)?.strip_suffix(mark)?;
        let is_one_phrase = !inside.is_empty() && !inside.contains(mark) && inside.trim() == inside;
        is_one_phrase.then(|| inside.trim_matches([' ', ',', ';']))
    };
    ["\"", "`", "**", "*"].into_iter().find_map(inside).unwrap_or(text)
}

/// A `#` begins a comment, unless a number follows, as in "deal #7", or it is a mark among cards, as
/// in "## ## 5S" and "#7D QC".
fn without_comment(line: &str) -> &str {
    let is_comment = |&(_, after): &(&str, &str)| {
        let is_mark = !after.starts_with(' ') || after.trim().starts_with('#');
        let is_among_cards =
            is_mark && is_wholly_cards(after) && read_cards(after).iter().any(Result::is_ok);
        !after.trim().starts_with(|c: char| c.is_ascii_digit()) && !is_among_cards
    };
    line.split_once(" #").filter(is_comment).map_or(line, |(before, _)| before.trim_end())
}

/// Before a colon or an equals sign, a label is one whatever follows.
fn labelled(line: &str) -> Option<Field> {
    let Some((name, value)) = line.split_once([':', '=']) else { return loosely_labelled(line) };
    let value = line[name.len()..].strip_prefix("=>").unwrap_or(value);
    let (label, rest) = Label::split_off(name).filter(|_| !name.contains('?'))?;
    // As in "stock (64 cards)" and "foundation 2".
    let is_count = |word: &str| word.parse::<u8>().is_ok() || word.eq_ignore_ascii_case("cards");
    let label = match (label, tokens(rest).next()) {
        (label, None) => label,
        (Label::Game, Some(word)) if ["number", "no"].contains(&&*word.to_ascii_lowercase()) => {
            Label::Deal
        }
        (label, _) if label.holds_cards() && tokens(rest).all(is_count) => label,
        _ => return None,
    };
    let value = unwrapped(less_emphasis(name, value.trim_end()));
    let value = if label.holds_cards() { value } else { value.trim_matches(is_separator) };
    let is_misnamed = label == Label::Game && value.parse::<DealNumber>().is_ok();
    let count = tokens(rest).find_map(|word| word.parse().ok());
    Some(Field { count, ..Field::new(None, if is_misnamed { Label::Deal } else { label }, value) })
}

/// A value, less the end of any emphasis that its label begins, as in "**Pile 1:** 7D".
fn less_emphasis<'a>(name: &str, value: &'a str) -> &'a str {
    let before = name.split(char::is_alphanumeric).next().unwrap_or_default();
    let emphasis = &before[before.trim_end_matches(['*', '_', '`']).len()..];
    let rest = value.strip_prefix(emphasis).or(value.strip_suffix(emphasis));
    rest.filter(|_| !name.trim_end().ends_with(emphasis)).unwrap_or(value)
}

/// With no colon to mark a label, what follows must suit it, since a title or a line of cards may
/// begin with the same word.
fn loosely_labelled(line: &str) -> Option<Field> {
    let (label, rest) = Label::split_off(line).filter(|_| !is_wholly_cards(line))?;
    // Only what touches the label is its own punctuation. The rest may mark a card.
    let value = unwrapped(rest.trim_start_matches(|c| is_punctuation(c) && !" ?([{".contains(c)));
    let value = match label.holds_cards() {
        true => value,
        false => {
            let is_bare_divider = |(first, _): &(&str, &str)| first.chars().all(is_divider);
            let value = value.split_once(' ').filter(is_bare_divider).map_or(value, |it| it.1);
            value.trim_start_matches(is_separator).trim_end_matches(|c| c == ' ' || is_divider(c))
        }
    };
    let suits = match label {
        Label::Pile(100..) => false,
        _ if label.holds_cards() => {
            let is_unknown =
                matches!(read_cards(value).first(), Some(Ok(Written { card: None, .. })));
            means_no_cards(value) || is_unknown || tokens(value).next().is_none_or(begins_card)
        }
        Label::Moves => move_words(value).first().is_some_and(|first| plain_move(first).is_some()),
        Label::Redeals => value.parse::<u8>().is_ok(),
        _ => false,
    };
    suits.then(|| Field::new(None, label, value))
}

/// Whatever marks they have, and whether or not they are known.
fn is_wholly_cards(line: &str) -> bool {
    !read_cards(line).iter().any(|item| matches!(item, Err(Slip::NotACard(_))))
}

/// It may hold a slip, or break off inside a card's name.
fn is_mostly_cards(line: &str) -> bool {
    let list = read_cards(line);
    let others = list.iter().filter(|item| matches!(item, Err(Slip::NotACard(_)))).count();
    let is_name_in_part =
        tokens(line).all(|word| word == "of" || word.len() > 2 && begins_card(word));
    is_name_in_part || others == 0 || list.iter().flatten().count() > others
}

/// Tells a line whose label is not known from a title, which would be passed over in silence.
fn is_mislabelled(line: &str) -> bool {
    let value = line.split_once([':', '=']).map(|(_, value)| value.trim());
    // An apostrophe stays in its word, or the end of "Tuesday's" would be a move.
    let words = move_words(&value.unwrap_or(line).replace('"', "'").replace("\u{fffd}s", "'s"));
    let moves = words.iter().filter(|word| plain_move(word).is_some()).count();
    moves > 0 && 2 * moves >= words.len()
        || value.is_some_and(|value| !value.is_empty() && is_mostly_cards(value))
        || line.to_ascii_lowercase().contains("redeal")
}
