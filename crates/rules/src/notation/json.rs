//! Solvitaire's deal JSON: piles from the buried card up, the stock with its next card last, a
//! small suit letter for a face-down card, and `foundations` as every card at home.

use serde::Deserialize;

use super::NotationError;
use super::field::{Field, Label};
use crate::{Card, Rank};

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
        NotationError::new(format!("this is not a Solvitaire deal: {cause}"))
    })?;
    let cards = |label: Label, names: &[String]| -> Result<Vec<Card>, NotationError> {
        let blame = |error| Field::new(None, label, "").blame(error);
        names.iter().map(|name| name.parse().map_err(blame)).collect()
    };
    let field = |label: Label, cards: Vec<Card>, face_down: usize| {
        let word = |(index, card)| {
            if index < face_down { format!("<{card}> ") } else { format!("{card} ") }
        };
        Field::new(None, label, cards.iter().enumerate().map(word).collect::<String>())
    };
    let at_home = top_cards(&cards(Label::Foundations, &deal.foundations)?)?;
    let mut fields = vec![field(Label::Foundations, at_home, 0)];
    for (number, pile) in (1..).zip(&deal.piles) {
        // A free card is never face down, so a pile that ends in a small letter is only typed so.
        let is_small = |name: &String| name.trim().ends_with(['c', 's', 'h', 'd']);
        let last_small = pile.iter().rposition(is_small).filter(|&last| last + 1 < pile.len());
        let label = Label::Pile(number);
        fields.push(field(label, cards(label, pile)?, last_small.map_or(0, |last| last + 1)));
    }
    fields.push(field(Label::Waste, cards(Label::Waste, &deal.waste)?, 0));
    let stock = cards(Label::Stock, &deal.stock)?;
    fields.push(field(Label::Stock, stock.into_iter().rev().collect(), 0));
    Ok(fields)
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
                let cause =
                    format!("the {} has nothing to lie on: list every card at home", card.name());
                return Err(Field::new(None, Label::Foundations, "").error(cause));
            }
        }
    }
    Ok(tops)
}
