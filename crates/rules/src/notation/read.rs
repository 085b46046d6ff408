//! Reading a position or game file.

use std::str::FromStr;

use super::field::{Field, Label};
use super::lines::Lines;
use super::listing::{Slip, read_cards};
use super::{NotationError, json, laying, names, parse_moves, quoted, unlabelled};
use crate::{DealNumber, Replay, RuleSet, Start};

const VERSION: &str = "1";
/// The longest text that is read as a position or a link.
pub const MOST_POSITION_BYTES: usize = 1 << 20;
/// Why a text with a NUL character is refused, to follow the name of its file.
pub const ZERO_BYTES: &str =
    "has zero bytes, as UTF-16 with no byte-order mark has: save it as UTF-8";

impl FromStr for Replay {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Replay, NotationError> {
        Replay::read(text, RuleSet::FORTY_THIEVES)
    }
}

impl Replay {
    /// Reads a position or game file, and checks that its moves are legal. `rules` apply unless
    /// the file names a game.
    pub fn read(text: &str, rules: RuleSet) -> Result<Replay, NotationError> {
        if text.len() > MOST_POSITION_BYTES {
            return Err(NotationError::new("this is over 1 MiB, too large to be a position"));
        }
        if text.contains('\0') {
            return Err(NotationError::new(format!("this {ZERO_BYTES}")));
        }
        let Lines { mut fields, fault, .. } = Lines::read(text);
        if let Some(version) = find(&fields, Label::Version).filter(|field| field.value != VERSION)
        {
            let found = quoted(&version.value);
            return Err(version.error(format!(
                "this is version {found} of the format, and this Thieves reads version {VERSION}"
            )));
        }
        fault.map_or(Ok(()), Err)?;
        let rules = game_of(&fields, rules)?;
        fields.iter().try_for_each(check_marks)?;
        json::mark_face_down(&mut fields, &rules);
        let fields = unlabelled::settle(fields, &rules)?;
        let start = start_of(&fields, rules)?;
        let Some(field) = find(&fields, Label::Moves) else {
            return Ok(Replay { start, moves: Vec::new() });
        };
        let replay = Replay { start, moves: field.read(parse_moves)? };
        replay.end().map_err(|error| field.error(error.to_string()))?;
        Ok(replay)
    }
}

impl Start {
    /// Reads one only as it prints, which takes far less code than [`Replay::read`].
    pub fn read_as_written(text: &str) -> Option<Start> {
        let mut lines = text.lines();
        let rules: RuleSet = lines.next()?.strip_prefix("game: ")?.parse().ok()?;
        let field = |line: &str| {
            let (name, value) = line.split_once(':')?;
            let label = match name {
                "foundations" => Label::Foundations,
                "falling" => Label::Falling,
                "waste" => Label::Waste,
                "stock" => Label::Stock,
                "redeals" => Label::Redeals,
                number => Label::Pile(number.parse().ok()?),
            };
            Some(Field::new(None, label, value.trim_ascii()))
        };
        let start = match text.split_once("\ndeal: ") {
            Some((_, number)) => Start::Deal(rules, number.parse().ok()?),
            None => Start::Position(
                laying::lay_out(rules, &lines.map(field).collect::<Option<Vec<_>>>()?).ok()?,
            ),
        };
        Some(start).filter(|start| start.to_string() == text.trim_ascii_end())
    }
}

/// An unknown card or a strange mark is named first, since it also upsets the count of the cards.
fn check_marks(field: &Field) -> Result<(), NotationError> {
    let list = if field.label.holds_cards() { read_cards(&field.value) } else { Vec::new() };
    let slips = list.into_iter().filter_map(Result::err);
    // A bracket's partner may be on the next line, and a row's wrong word is named with its pile.
    let mut slips = slips.filter(|slip| !matches!(slip, Slip::Unpaired(_)));
    let has_mark = slips.clone().any(|slip| !matches!(slip, Slip::NotACard(_)));
    match slips.next().filter(|_| has_mark) {
        Some(slip) => Err(field.blame(slip.into())),
        None => Ok(()),
    }
}

/// What is said outright comes before what a heading says.
fn find(fields: &[Field], label: Label) -> Option<&Field> {
    fields.iter().filter(|field| field.label == label).min_by_key(|field| field.is_heading)
}

pub(super) fn game_of(fields: &[Field], unless_named: RuleSet) -> Result<RuleSet, NotationError> {
    let named = find(fields, Label::Game);
    let rules = named.map_or(Ok(unless_named), |field| field.read(str::parse))?;
    let mut prose = fields.iter().filter(|field| field.label == Label::Title || field.is_heading);
    let doubt = prose.find_map(|field| Some((field, names::other_game_in(&field.value, rules)?)));
    match doubt.filter(|_| named.is_none_or(|field| field.is_heading)) {
        Some((title, other)) => Err(title.error(format!(
            "this mentions {other}, so the game is in doubt: add a line such as \"game: {}\"",
            rules.name
        ))),
        None => Ok(rules),
    }
}

fn start_of(fields: &[Field], rules: RuleSet) -> Result<Start, NotationError> {
    let cards =
        fields.iter().find(|field| field.label.holds_cards() || field.label == Label::Redeals);
    // Over cards, "Deal 7" is only their title.
    let deal = find(fields, Label::Deal).filter(|deal| !deal.is_heading || cards.is_none());
    let line = deal.and_then(|deal| deal.line).unwrap_or_default();
    match (deal, cards) {
        (Some(deal), None) => {
            let number: DealNumber = deal.read(str::parse)?;
            let differs =
                |field: &&Field| field.label == Label::Deal && field.value.parse() != Ok(number);
            match fields.iter().find(differs) {
                Some(other) => Err(other.error(format!("line {line} names another deal"))),
                None => Ok(Start::Deal(rules, number)),
            }
        }
        (None, Some(_)) => laying::lay_out(rules, fields).map(Start::Position),
        (Some(_), Some(cards)) => {
            Err(cards.error(format!("line {line} names a deal: give a deal or cards, not both")))
        }
        (None, None) => Err(NotationError::new(
            "there is no position here: give a line such as \"deal: 2\", or the cards",
        )),
    }
}
