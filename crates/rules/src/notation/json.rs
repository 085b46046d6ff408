//! Solvitaire's deal JSON: piles from the buried card up, the stock with its next card last, a
//! small suit letter for a face-down card, and `foundations` as every card at home.

use serde::Deserialize;
use thieves_words::say;

use super::NotationError;
use super::field::{Field, Label};
use crate::{Card, Rank, RuleSet};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Deal {
    #[serde(rename = "tableau piles")]
    piles: Vec<Vec<String>>,
    #[serde(default)]
    stock: Vec<String>,
    #[serde(default)]
    waste: Vec<String>,
    #[serde(default)]
    foundations: Vec<String>,
}

pub(super) fn fields(json: &str) -> Result<Vec<Field>, NotationError> {
    let plain: Vec<String> = json.lines().map(super::words::plain).collect();
    let deal: Deal = serde_json::from_str(&plain.join("\n")).map_err(|error| {
        let cause = error.to_string().replace(char::is_control, " ");
        NotationError::new(say!(not_solvitaire, cause))
    })?;
    let cards = |label: Label, names: &[String]| -> Result<Vec<Card>, NotationError> {
        let blame = |error| Field::new(None, label, "").blame(error);
        names.iter().map(|name| name.parse().map_err(blame)).collect()
    };
    let field = |label: Label, cards: Vec<Card>| {
        Field::new(None, label, cards.iter().map(|card| format!("{card} ")).collect::<String>())
    };
    let at_home = top_cards(&cards(Label::Foundations, &deal.foundations)?)?;
    let mut fields = vec![field(Label::Foundations, at_home)];
    for (number, pile) in (1..).zip(&deal.piles) {
        let label = Label::Pile(number);
        let word = |(card, name): (Card, &String)| {
            let is_small = name.trim().ends_with(['c', 's', 'h', 'd']);
            if is_small { format!("{card} ").to_ascii_lowercase() } else { format!("{card} ") }
        };
        let words: String = cards(label, pile)?.into_iter().zip(pile).map(word).collect();
        fields.push(Field::new(None, label, words));
    }
    fields.push(field(Label::Waste, cards(Label::Waste, &deal.waste)?));
    let stock = cards(Label::Stock, &deal.stock)?;
    fields.push(field(Label::Stock, stock.into_iter().rev().collect()));
    Ok(fields)
}

/// As in Solvitaire, a small suit letter means face down, but only in a game that has such cards.
pub(super) fn mark_face_down(fields: &mut [Field], rules: &RuleSet) {
    let marked = |word: &str| match word.ends_with(['c', 's', 'h', 'd']) && rules.face_down > 0 {
        true => format!("<{}> ", word.to_ascii_uppercase()),
        false => format!("{word} "),
    };
    for field in fields.iter_mut().filter(|field| field.line.is_none()) {
        field.value = field.value.split_whitespace().map(marked).collect();
    }
}

/// The top card of each foundation, given every card that is on one.
fn top_cards(at_home: &[Card]) -> Result<Vec<Card>, NotationError> {
    let mut tops: Vec<Card> = Vec::new();
    for card in Card::deck().flat_map(|card| at_home.iter().copied().filter(move |&it| it == card))
    {
        let below = Rank::new(card.rank().number() - 1).map(|rank| Card::new(rank, card.suit()));
        match below.map(|below| tops.iter_mut().find(|top| **top == below)) {
            None => tops.push(card),
            Some(Some(top)) => *top = card,
            Some(None) => {
                let cause = say!(nothing_to_lie_on, card);
                return Err(Field::new(None, Label::Foundations, "").error(cause));
            }
        }
    }
    Ok(tops)
}
