//! Reading a position or game file.

use std::str::FromStr;

use super::words::{is_separator, parse_cards, plain};
use super::{NotationError, census, parse_moves, quoted};
use crate::position::Pile;
use crate::{Card, Position, Rank, Replay, RuleSet, Start, Suit};

const VERSION: &str = "1";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Version,
    Game,
    Deal,
    Foundations,
    Pile(usize),
    Waste,
    Stock,
    Redeals,
    Moves,
}

impl Label {
    fn parse(text: &str) -> Option<Label> {
        let text = text.trim_matches(is_separator).to_ascii_lowercase();
        Some(match text.as_str() {
            "version" => Label::Version,
            "game" => Label::Game,
            "deal" => Label::Deal,
            "foundations" | "foundation" => Label::Foundations,
            "waste" => Label::Waste,
            "stock" => Label::Stock,
            "redeals" => Label::Redeals,
            "moves" => Label::Moves,
            other => Label::Pile(other.trim_start_matches("pile").trim().parse().ok()?),
        })
    }

    fn lays_out_cards(self) -> bool {
        !matches!(self, Label::Version | Label::Game | Label::Deal | Label::Moves)
    }
}

struct Field {
    line: usize,
    label: Label,
    value: String,
}

impl Field {
    fn error(&self, cause: impl Into<String>) -> NotationError {
        NotationError::new(cause).on_line(self.line)
    }

    fn read<T>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, NotationError>,
    ) -> Result<T, NotationError> {
        parse(&self.value).map_err(|error| error.on_line(self.line))
    }
}

/// Splits the text into labelled lines, passing over blank lines, comments and a title.
fn fields(text: &str) -> Result<Vec<Field>, NotationError> {
    let mut fields: Vec<Field> = Vec::new();
    let text = text.replace("\r\n", "\n");
    for (line, raw) in (1..).zip(text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])) {
        let folded = plain(raw);
        let content = folded.trim_matches(is_separator);
        if content.is_empty() || content.starts_with('#') {
            continue;
        }
        let (name, value) = content.split_once(':').unwrap_or(("", content));
        let value = value.trim_matches(is_separator);
        let refuse = |cause: String| Err(NotationError::new(cause).on_line(line));
        if let Some(label) = Label::parse(name) {
            if let Some(earlier) = fields.iter().find(|field| field.label == label) {
                return refuse(format!(
                    "{} was given on line {} already",
                    quoted(name),
                    earlier.line
                ));
            }
            if fields.len() > usize::from(u8::MAX) {
                return refuse("no game has this many piles".to_owned());
            }
            fields.push(Field { line, label, value: value.to_owned() });
            continue;
        }
        match fields.last_mut() {
            None if !holds_notation(value) => {}
            // Mail programs wrap the long line of moves.
            Some(last) if last.label == Label::Moves && name.is_empty() => {
                last.value.extend([" ", value]);
            }
            _ => {
                return refuse(format!(
                    "{} is not a known line: start it with game:, deal:, foundations:, \
                     a pile's number and a colon, waste:, stock: or moves:",
                    quoted(content)
                ));
            }
        }
    }
    Ok(fields)
}

/// Tells a mislabelled first line from a title, which would be passed over in silence.
fn holds_notation(value: &str) -> bool {
    !value.is_empty() && (parse_cards(value).is_ok() || parse_moves(value).is_ok())
}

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
        let fields = fields(text)?;
        let find = |label: Label| fields.iter().find(|field| field.label == label);
        if let Some(version) = find(Label::Version).filter(|field| field.value != VERSION) {
            let found = quoted(&version.value);
            return Err(version.error(format!(
                "this is version {found} of the format, and this Thieves reads version {VERSION}"
            )));
        }
        let rules = find(Label::Game).map_or(Ok(rules), |f| f.read(str::parse))?;
        let start = match (find(Label::Deal), fields.iter().find(|f| f.label.lays_out_cards())) {
            (Some(deal), None) => Start::Deal(rules, deal.read(str::parse)?),
            (None, Some(_)) => Start::Position(lay_out(rules, &fields)?),
            (Some(deal), Some(cards)) => {
                let cause =
                    format!("line {} names a deal: give a deal or cards, not both", deal.line);
                return Err(cards.error(cause));
            }
            (None, None) => {
                let cause =
                    "there is no position here: give a line such as \"deal: 2\", or the cards";
                return Err(NotationError::new(cause));
            }
        };
        let Some(field) = find(Label::Moves) else {
            return Ok(Replay { start, moves: Vec::new() });
        };
        let replay = Replay { start, moves: field.read(parse_moves)? };
        replay.end().map_err(|error| field.error(error.to_string()))?;
        Ok(replay)
    }
}

fn lay_out(rules: RuleSet, fields: &[Field]) -> Result<Position, NotationError> {
    let mut position = Position {
        rules,
        foundations: vec![0; 4 * usize::from(rules.decks)],
        piles: vec![Pile::default(); usize::from(rules.piles)],
        waste: Vec::new(),
        stock: Vec::new(),
        redeals: rules.redeals,
    };
    let mut named = Vec::new();
    for field in fields.iter().filter(|field| field.label.lays_out_cards()) {
        if field.label == Label::Redeals {
            let left = field.value.parse().ok().filter(|&left| left <= rules.redeals);
            let cause = format!("the redeals left in {} are 0 to {}", rules.title, rules.redeals);
            position.redeals = left.ok_or_else(|| field.error(cause))?;
            continue;
        }
        let written = field.read(parse_cards)?;
        let face_down = count_face_down(&rules, field, &written)?;
        let mut cards: Vec<Card> = written.iter().map(|&(card, _)| card).collect();
        match field.label {
            Label::Foundations => {
                position.foundations = foundation_heights(&rules, field, &cards)?;
                cards = cards.into_iter().flat_map(with_cards_below).collect();
            }
            Label::Pile(number) => {
                let cause = format!("{} has piles 1 to {}, not {number}", rules.title, rules.piles);
                let pile = position.piles.get_mut(number.wrapping_sub(1));
                *pile.ok_or_else(|| field.error(cause))? = Pile { cards: cards.clone(), face_down };
            }
            Label::Waste => position.waste = cards.clone(),
            _ => position.stock = cards.iter().rev().copied().collect(),
        }
        named.extend(cards.into_iter().map(|card| (card, field.line)));
    }
    census::check(&named, rules.decks)?;
    Ok(position)
}

fn with_cards_below(top: Card) -> impl Iterator<Item = Card> {
    Rank::all().filter(move |&rank| rank <= top.rank()).map(move |rank| Card::new(rank, top.suit()))
}

fn count_face_down(
    rules: &RuleSet,
    field: &Field,
    cards: &[(Card, bool)],
) -> Result<u8, NotationError> {
    let allowed = match field.label {
        Label::Stock => return Ok(0),
        Label::Pile(_) => usize::from(rules.face_down).min(cards.len().saturating_sub(1)),
        _ => 0,
    };
    let count = cards.iter().take(allowed).take_while(|&&(_, hidden)| hidden).count();
    match cards[count..].iter().find(|&&(_, hidden)| hidden) {
        Some((card, _)) => Err(field.error(format!("<{card}> cannot lie face down there"))),
        None => Ok(count as u8),
    }
}

fn foundation_heights(
    rules: &RuleSet,
    field: &Field,
    tops: &[Card],
) -> Result<Vec<u8>, NotationError> {
    let decks = usize::from(rules.decks);
    let mut all = Vec::new();
    for suit in Suit::ALL {
        let ending_in = |rank: Rank| tops.iter().filter(move |&&top| top == Card::new(rank, suit));
        let mut heights: Vec<u8> =
            Rank::all().rev().flat_map(ending_in).map(|top| top.rank().number()).collect();
        if heights.len() > decks {
            return Err(field.error(format!(
                "{} foundations of {}, where there are {decks}: list only the top card of each",
                heights.len(),
                suit.name()
            )));
        }
        heights.resize(decks, 0);
        all.extend(heights);
    }
    Ok(all)
}
