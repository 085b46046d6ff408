//! Solvitaire's deal JSON: piles from the buried card up, the stock with its next card last, tens
//! as `10`, a lower-case suit letter for a face-down card, and `foundations` as every card at home.

use serde::{Deserialize, Serialize};
use thieves_rules::{Card, Position, Rank, Replay, RuleSet, Suit};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Deal {
    #[serde(rename = "tableau piles")]
    piles: Vec<Vec<String>>,
    #[serde(default)]
    stock: Vec<String>,
    #[serde(default)]
    waste: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    foundations: Vec<String>,
}

pub fn write(position: &Position) -> String {
    let names = |cards: &[Card]| -> Vec<String> {
        cards.iter().map(|card| card.to_string().replace('T', "10")).collect()
    };
    let pile = |pile: u8| {
        let mut names = names(position.pile(pile));
        for name in &mut names[..position.face_down(pile)] {
            let suit = name.len() - 1;
            name[suit..].make_ascii_lowercase();
        }
        names
    };
    let at_home = Suit::ALL.into_iter().flat_map(|suit| {
        let ranks =
            position.foundations(suit).iter().flat_map(|&height| Rank::all().take(height.into()));
        ranks.map(move |rank| Card::new(rank, suit))
    });
    let deal = Deal {
        piles: (0..position.rules().piles).map(pile).collect(),
        stock: names(position.stock()),
        waste: names(position.waste()),
        foundations: names(&at_home.collect::<Vec<_>>()),
    };
    serde_json::to_string(&deal).expect("plain data")
}

/// The format does not say which game it is for, so `rules` must.
pub fn read(json: &str, rules: RuleSet) -> Result<Replay, String> {
    let deal: Deal = serde_json::from_str(json).map_err(|error| {
        format!(
            "this is not a Solvitaire deal: {}",
            error.to_string().replace(char::is_control, " ")
        )
    })?;
    if deal.piles.len() != usize::from(rules.piles) {
        return Err(format!(
            "\"tableau piles\" has {} piles, and {} has {}",
            deal.piles.len(),
            rules.title,
            rules.piles
        ));
    }
    let cards = |field: &str, names: &[String]| -> Result<Vec<Card>, String> {
        names.iter().map(|name| name.parse().map_err(|error| format!("{field}: {error}"))).collect()
    };
    let line = |label: &str, cards: Vec<Card>, face_down: usize| {
        let word = |(index, card)| {
            if index < face_down { format!(" <{card}>") } else { format!(" {card}") }
        };
        format!("\n{label}:{}", cards.iter().enumerate().map(word).collect::<String>())
    };
    let mut text = line("foundations", top_cards(cards("foundations", &deal.foundations)?)?, 0);
    for (number, pile) in (1..).zip(&deal.piles) {
        let is_face_down =
            |name: &String| rules.face_down > 0 && name.trim().ends_with(char::is_lowercase);
        let face_down = pile.iter().rposition(is_face_down).map_or(0, |last| last + 1);
        let label = format!("pile {number}");
        text += &line(&label, cards(&label, pile)?, face_down);
    }
    text += &line("waste", cards("waste", &deal.waste)?, 0);
    text += &line("stock", cards("stock", &deal.stock)?.into_iter().rev().collect(), 0);
    // The text reader checks that the pack is whole. Its line numbers are not the JSON's, so drop them.
    Replay::read(&text, rules).map_err(|error| error.cause().to_owned())
}

/// The top card of each foundation, given every card that is on one.
fn top_cards(mut at_home: Vec<Card>) -> Result<Vec<Card>, String> {
    at_home.sort_unstable();
    let mut tops: Vec<Card> = Vec::new();
    for card in at_home {
        let below = Rank::new(card.rank().number() - 1).map(|rank| Card::new(rank, card.suit()));
        match tops.iter_mut().find(|top| Some(**top) == below) {
            Some(top) => *top = card,
            None if below.is_none() => tops.push(card),
            None => {
                return Err(format!(
                    "foundations: the {} has nothing to lie on: list every card at home",
                    card.name()
                ));
            }
        }
    }
    Ok(tops)
}
