//! Lays the cards of a text's fields on a table, and checks that they could lie so.

use super::field::{Field, Label};
use super::listing::read_cards;
use super::{NotationError, census, marks};
use crate::position::Pile;
use crate::{Card, Draw, Place, Position, Rank, RuleSet, Suit};

pub(super) fn lay_out(rules: RuleSet, fields: &[Field]) -> Result<Position, NotationError> {
    let piles = fields.iter().filter(|field| matches!(field.label, Label::Pile(_)));
    let piles = piles.map(|field| Ok((field, marks::cards_of(field)?)));
    marks::check_for_unread_marks(&rules, &piles.collect::<Result<Vec<_>, NotationError>>()?)?;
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
        let written = marks::cards_of(field)?;
        let face_down = marks::count_face_down(&rules, field, &written)?;
        let cards: Vec<Card> = written.iter().map(|it| it.card).collect();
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
        marks::check_dividers(&rules, field, &written)?;
        if let Some(count) = field.count.filter(|&count| count != cards.len()) {
            let cause = format!("its label says {count}, and it has {} cards", cards.len());
            return Err(field.error(cause));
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
    let is_in_rows = position.stock.len().is_multiple_of(rules.piles.into());
    match stock.filter(|_| rules.draw == Draw::DealRow && !is_in_rows) {
        Some(field) => Err(field.error(format!(
            "it has {} cards, and Spider deals them ten at a time",
            position.stock.len()
        ))),
        None => Ok(position),
    }
}

/// Cards that start at home need not be named.
pub(super) fn are_bases_implied(rules: &RuleSet, fields: &[Field]) -> bool {
    let is_in_play =
        |field: &&Field| field.label.holds_cards() && field.label != Label::Foundations;
    let mut in_play =
        fields.iter().filter(is_in_play).flat_map(|field| read_cards(&field.value)).flatten();
    rules.has_falling_foundations()
        || rules.aces_home && in_play.all(|it| it.card.rank() != Rank::ACE)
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
        Label::Waste if !rules.has_waste() => "has no waste",
        Label::Stock if !rules.has_stock() => "has no stock",
        Label::Falling if !rules.has_falling_foundations() => "has none",
        _ if !rules.sends_suits_whole() => return Ok(()),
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
        let of_suit = tops.iter().filter(|top| top.suit() == suit);
        let mut numbers: Vec<u8> = of_suit.map(|top| top.rank().number()).collect();
        numbers.sort_unstable_by(|one, other| other.cmp(one));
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
