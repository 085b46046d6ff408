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
    let letter = key.to_ascii_uppercase().parse::<char>().ok()?;
    let of_suit = chosen.zip(Suit::ALL.into_iter().find(|&suit| key_of(suit) == letter));
    let is_its = |rank: &Rank| rank.letter() == letter || rank.sign().ends_with(letter);
    match of_suit {
        Some((rank, suit)) => Some(Press::Card(Card::new(rank, suit))),
        None => Some(of_rank(Rank::all().find(is_its)?, rules)),
    }
}

/// Once a rank is chosen, this key gives it a suit.
pub fn key_of(suit: Suit) -> char {
    thieves_words::say!(suit_keys).chars().nth(suit as usize).unwrap_or(suit.letter())
}
