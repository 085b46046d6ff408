//! Reading a position or game file.

use std::str::FromStr;

use super::cards::read_cards;
use super::field::{Field, Label};
use super::lines::Lines;
use super::{NotationError, census, names, parse_moves, quoted, unlabelled};
use crate::position::Pile;
use crate::{Card, DealNumber, Position, Rank, Replay, RuleSet, Start, Suit};

const VERSION: &str = "1";
/// The longest text that is read as a position or a link.
pub const MOST_POSITION_BYTES: usize = 1 << 20;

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
        let Lines { fields, fault, is_json, .. } = Lines::read(text);
        if let Some(version) = find(&fields, Label::Version).filter(|field| field.value != VERSION)
        {
            let found = quoted(&version.value);
            return Err(version.error(format!(
                "this is version {found} of the format, and this Thieves reads version {VERSION}"
            )));
        }
        fault.map_or(Ok(()), Err)?;
        let rules = game_of(&fields, rules)?;
        let fields = unlabelled::settle(fields, &rules)?;
        let start = start_of(&fields, rules, is_json)?;
        let Some(field) = find(&fields, Label::Moves) else {
            return Ok(Replay { start, moves: Vec::new() });
        };
        let replay = Replay { start, moves: field.read(parse_moves)? };
        replay.end().map_err(|error| field.error(error.to_string()))?;
        Ok(replay)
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

fn start_of(fields: &[Field], rules: RuleSet, is_json: bool) -> Result<Start, NotationError> {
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
        (None, Some(_)) => {
            let position = lay_out(rules, fields)?;
            Ok(Start::Position(if is_json { as_dealt(position) } else { position }))
        }
        (Some(_), Some(cards)) => {
            Err(cards.error(format!("line {line} names a deal: give a deal or cards, not both")))
        }
        (None, None) => Err(NotationError::new(
            "there is no position here: give a line such as \"deal: 2\", or the cards",
        )),
    }
}

/// Solvitaire takes from its rules which cards of a fresh deal lie face down, so its JSON need not say.
fn as_dealt(mut position: Position) -> Position {
    let (rules, fresh) = (position.rules, Position::deal(position.rules, DealNumber::MAX));
    let is_unmarked =
        |pile: &Pile| pile.face_down == 0 && pile.cards.len() == usize::from(rules.depth);
    if position.stock.len() == fresh.stock.len() && position.piles.iter().all(is_unmarked) {
        position.piles.iter_mut().for_each(|pile| pile.face_down = rules.face_down);
    }
    position
}

/// Aces that start at home need not be named.
pub(super) fn are_aces_implied(rules: &RuleSet, fields: &[Field]) -> bool {
    let cards = |field: &Field| read_cards(&field.value).into_iter().flatten();
    let names_an_ace = |field: &Field| {
        cards(field).any(|(card, _)| card.rank() == Rank::ACE || field.label == Label::Foundations)
    };
    rules.aces_home && !fields.iter().filter(|field| field.label.holds_cards()).any(names_an_ace)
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
    for field in
        fields.iter().filter(|field| field.label.holds_cards() || field.label == Label::Redeals)
    {
        if field.label == Label::Redeals {
            let left = field.value.parse().ok().filter(|&left| left <= rules.redeals);
            let cause = format!("the redeals left in {} are 0 to {}", rules.title, rules.redeals);
            position.redeals = left.ok_or_else(|| field.error(cause))?;
            continue;
        }
        let written =
            field.read(|text| read_cards(text).into_iter().collect::<Result<Vec<_>, _>>())?;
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
        named.extend(cards.into_iter().map(|card| (card, field)));
    }
    if are_aces_implied(&rules, fields) {
        position.foundations.fill(1);
        let aces = Suit::ALL.map(|suit| (Card::new(Rank::ACE, suit), &fields[0]));
        named.extend(aces.repeat(rules.decks.into()));
    }
    census::check(&named, rules.decks)?;
    Ok(position)
}

pub(super) fn with_cards_below(top: Card) -> impl Iterator<Item = Card> {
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
