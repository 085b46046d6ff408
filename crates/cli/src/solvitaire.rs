//! Writes Solvitaire's deal JSON: piles from the buried card up, the stock with its next card last, tens
//! as `10`, a lower-case suit letter for a face-down card, and `foundations` as every card at home.

use serde::Serialize;
use thieves_rules::{Card, Position, Rank, Suit};

#[derive(Serialize)]
struct Deal {
    #[serde(rename = "tableau piles")]
    piles: Vec<Vec<String>>,
    stock: Vec<String>,
    waste: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    foundations: Vec<String>,
}

/// Whether any card is at home but the aces that start there.
fn has_foundations(position: &Position) -> bool {
    let rules = position.rules();
    position.cards_home() != usize::from(rules.aces_home) * 4 * usize::from(rules.decks)
        || Suit::ALL.iter().any(|&suit| position.foundations(suit).iter().any(|&height| height > 1))
}

/// What Solvitaire would get wrong about a position.
pub fn warnings(position: &Position) -> impl Iterator<Item = &'static str> {
    let warnings = [
        (
            position.redeals() < position.rules().redeals,
            "this format cannot say that the redeal has been used",
        ),
        (
            has_foundations(position) && position.rules().decks > 1,
            "Solvitaire puts a whole suit on one foundation, so it will misread the cards at home; Thieves reads them back",
        ),
    ];
    warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning))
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
        foundations: names(&at_home.filter(|_| has_foundations(position)).collect::<Vec<_>>()),
    };
    serde_json::to_string(&deal).expect("plain data")
}
