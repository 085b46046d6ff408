//! Spider in one suit or two, as other programs write it: in other suits than ours, or in none.

use super::cards::is_rank;
use super::field::Field;
use super::listing::read_cards;
use crate::{Card, RuleSet, Suit};

/// For each suit that is written, the one that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Suits([Suit; 4]);

impl Suits {
    pub fn of(rules: &RuleSet, fields: &[Field]) -> Suits {
        let places = fields.iter().filter(|field| field.label.holds_cards());
        let cards: Vec<Card> = places
            .flat_map(|field| read_cards(&field.value))
            .filter_map(|it| it.ok()?.card)
            .collect();
        let is_written = |suit: &Suit| cards.iter().any(|card| card.suit() == *suit);
        let is_ours = |suit: &Suit| rules.copies(*suit) > 0;
        let strange = Suit::ALL.into_iter().filter(|suit| is_written(suit) && !is_ours(suit));
        let mut free =
            Vec::from_iter(Suit::ALL.into_iter().filter(|suit| is_ours(suit) && !is_written(suit)));
        let mut suits = Suit::ALL;
        for suit in strange {
            // A suit too many is a slip, which is then named as it was written.
            let alike = free.iter().position(|ours| ours.is_red() == suit.is_red());
            let Some(at) = alike.or(free.first().map(|_| 0)) else { return Suits(Suit::ALL) };
            suits[suit as usize] = free.remove(at);
        }
        Suits(suits)
    }

    pub fn ours(self, card: Card) -> Card {
        Card::new(card.rank(), self.0[card.suit() as usize])
    }
}

/// Where the pack has one suit, gives it to the lists that have ranks alone.
pub(super) fn add_only_suit(fields: &mut [Field], rules: &RuleSet) {
    let has_no_suit = |field: &&mut Field| {
        field.label.holds_cards()
            && read_cards(&field.value).iter().flatten().all(|it| it.card.is_none())
    };
    let suited = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        match is_rank(word) && word.len() <= 2 {
            true => format!("{word}{}{}", rules.suits[0].letter(), &piece[word.len()..]),
            false => piece.to_owned(),
        }
    };
    let is_one_suit = rules.suits.iter().all(|&suit| suit == rules.suits[0]);
    for field in fields.iter_mut().filter(|_| is_one_suit).filter(has_no_suit) {
        field.value =
            field.value.split_inclusive(|c: char| !c.is_alphanumeric()).map(suited).collect();
    }
}
