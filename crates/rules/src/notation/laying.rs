//! Lays the cards of a text's fields on a table, and checks that they could lie so.

use super::cards::read_cards;
use super::field::{Field, Label};
use super::{NotationError, census};
use crate::position::Pile;
use crate::{Card, Kind, Place, Position, Rank, RuleSet, Suit};

pub(super) fn lay_out(rules: RuleSet, fields: &[Field]) -> Result<Position, NotationError> {
    let (mut position, mut named) = (Position::bare(rules), Vec::new());
    position.foundations.fill(are_bases_implied(&rules, fields).into());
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
        let cards: Vec<Card> = written.iter().map(|&(card, _)| card).collect();
        check_place(&rules, field, &cards, face_down)?;
        match field.label {
            Label::Foundations | Label::Falling => {
                fill_foundations(&mut position, field, &cards)?;
                continue;
            }
            Label::Pile(number) => {
                let cause = format!("{} has piles 1 to {}, not {number}", rules.title, rules.piles);
                let pile = position.piles.get_mut(number.wrapping_sub(1));
                *pile.ok_or_else(|| field.error(cause))? = Pile { cards: cards.clone(), face_down };
            }
            Label::Waste => position.waste = cards.clone(),
            _ => position.stock = cards.iter().rev().copied().collect(),
        }
        named.extend(cards.into_iter().map(|card| (card, Some(field))));
    }
    for index in 0..4 * rules.decks {
        let label = if rules.is_falling(index) { Label::Falling } else { Label::Foundations };
        let field = fields.iter().find(|field| field.label == label);
        named.extend(
            Place::Foundation(index).cards(&position).into_iter().map(|card| (card, field)),
        );
    }
    census::check(&named, &rules, fields)?;
    let stock = fields.iter().find(|field| field.label == Label::Stock);
    match stock.filter(|_| rules.is_spider() && !position.stock.len().is_multiple_of(10)) {
        Some(field) => Err(field.error(format!(
            "it has {} cards, and Spider deals them ten at a time",
            position.stock.len()
        ))),
        None => Ok(position),
    }
}

/// Cards that start at home need not be named.
pub(super) fn are_bases_implied(rules: &RuleSet, fields: &[Field]) -> bool {
    let cards = |field: &Field| read_cards(&field.value).into_iter().flatten();
    let names_an_ace = |field: &Field| {
        cards(field).any(|(card, _)| card.rank() == Rank::ACE || field.label == Label::Foundations)
    };
    rules.kind == Kind::Crescent
        || rules.aces_home
            && !fields.iter().filter(|field| field.label.holds_cards()).any(names_an_ace)
}

fn check_place(
    rules: &RuleSet,
    field: &Field,
    cards: &[Card],
    face_down: u8,
) -> Result<(), NotationError> {
    let is_whole_suit = |run: &[Card]| run.windows(2).all(|pair| rules.joins(pair[1], pair[0]));
    let fault = match field.label {
        _ if cards.is_empty() => return Ok(()),
        Label::Waste if rules.kind != Kind::FortyThieves => "has no waste",
        Label::Stock if rules.is_open() => "has no stock",
        Label::Falling if rules.kind != Kind::Crescent => "has none",
        _ if !rules.is_spider() => return Ok(()),
        Label::Foundations if cards.iter().any(|card| card.rank() != Rank::KING) => {
            "sends home only whole suits: list a king for each"
        }
        Label::Pile(_) if cards[face_down.into()..].windows(13).any(is_whole_suit) => {
            "sends a whole suit home at once: list its king under foundations"
        }
        _ => return Ok(()),
    };
    Err(field.error(format!("{} {fault}", rules.title)))
}

fn count_face_down(
    rules: &RuleSet,
    field: &Field,
    cards: &[(Card, bool)],
) -> Result<u8, NotationError> {
    let most = usize::from(rules.face_down) + usize::from(rules.is_spider());
    let allowed = match field.label {
        Label::Stock => return Ok(0),
        Label::Pile(_) => most.min(cards.len().saturating_sub(1)),
        _ => 0,
    };
    let count = cards.iter().take(allowed).take_while(|&&(_, hidden)| hidden).count();
    match cards[count..].iter().find(|&&(_, hidden)| hidden) {
        Some((card, _)) => Err(field.error(format!("<{card}> cannot lie face down there"))),
        None => Ok(count as u8),
    }
}

/// A suit's highest card goes to its first foundation.
fn fill_foundations(
    position: &mut Position,
    field: &Field,
    tops: &[Card],
) -> Result<(), NotationError> {
    let (rules, is_falling) = (position.rules, field.label == Label::Falling);
    for suit in Suit::ALL {
        let is_one = |&index: &u8| {
            rules.foundation_suit(index) == suit && rules.is_falling(index) == is_falling
        };
        let indices: Vec<u8> = (0..4 * rules.decks).filter(is_one).collect();
        let ending_in = |rank: Rank| tops.iter().filter(move |&&top| top == Card::new(rank, suit));
        let numbers: Vec<u8> =
            Rank::all().rev().flat_map(ending_in).map(|top| top.rank().number()).collect();
        if numbers.len() > indices.len() {
            return Err(field.error(format!(
                "{} foundations of {}, where there are {}: list only the top card of each",
                numbers.len(),
                suit.name(),
                indices.len()
            )));
        }
        for (index, number) in indices.into_iter().zip(numbers) {
            *position.height_mut(index) = if is_falling { 14 - number } else { number };
        }
    }
    Ok(())
}
