//! Naming a card with two presses: its rank, and then its suit.

use thieves_rules::{Card, Rank, RuleSet, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Rank(Rank),
    Card(Card),
}

/// Where the pack has one suit, a rank is enough. Elsewhere the second press is always asked for,
/// so that a quick one never falls on the table.
pub fn of_rank(rank: Rank, rules: &RuleSet) -> Press {
    match rules.suits.iter().all(|&suit| suit == rules.suits[0]) {
        true => Press::Card(Card::new(rank, rules.suits[0])),
        false => Press::Rank(rank),
    }
}

/// A ten is T or 0. A 1 does nothing, so "10" is a ten too.
pub fn of_key(key: &str, chosen: Option<Rank>, rules: &RuleSet) -> Option<Press> {
    let letter = key.to_ascii_uppercase().replace('0', "T").parse::<char>().ok()?;
    match Suit::ALL.into_iter().find(|suit| suit.letter() == letter) {
        Some(suit) => Some(Press::Card(Card::new(chosen?, suit))),
        None => Some(of_rank(Rank::all().find(|rank| rank.letter() == letter)?, rules)),
    }
}
