//! The check that a typed position holds the whole pack and no more.

use thieves_words::say;

use super::NotationError;
use super::field::Field;
use crate::{Card, RuleSet};

/// A position that is wrong in more ways than this is better retyped than listed.
const MOST_FAULTS_NAMED: usize = 6;

/// How often each card of a deck is named.
pub(super) struct Copies([usize; 52]);

impl Copies {
    pub fn among(cards: impl Iterator<Item = Card>) -> Copies {
        let mut copies = Copies([0; 52]);
        cards.for_each(|card| copies.0[Copies::index(card)] += 1);
        copies
    }

    fn index(card: Card) -> usize {
        card.suit() as usize * 13 + usize::from(card.rank().number()) - 1
    }

    pub fn of(&self, card: Card) -> usize {
        self.0[Copies::index(card)]
    }
}

/// Takes every known card with the field that names it, if one does, and how many are unknown.
pub(super) fn check(
    cards: &[(Card, Option<&Field>)],
    unknown: usize,
    rules: &RuleSet,
    fields: &[Field],
) -> Result<(), NotationError> {
    let copies = Copies::among(cards.iter().map(|&(card, _)| card));
    let (mut surplus, mut missing) = (Vec::new(), Vec::new());
    for card in Card::deck() {
        let (count, wanted) = (copies.of(card), rules.copies(card.suit()));
        if count > 0 && wanted == 0 {
            surplus.push(say!(not_in_pack, card));
        } else if count > wanted {
            surplus.push(say!(cards_surplus, count, card));
        } else if count < wanted {
            missing.push(say!(cards_missing, count = wanted - count, card));
        }
    }
    let (here, pack) = (cards.len() + unknown, rules.cards());
    // Beside unknown cards, nobody can tell which are missing.
    if unknown > 0 {
        missing = Vec::from_iter(
            (here != pack && surplus.is_empty()).then(|| say!(wrong_total, here, unknown, pack)),
        );
    }
    let mut faults = [surplus, missing].concat();
    if faults.is_empty() {
        return Ok(());
    }
    if faults.len() > MOST_FAULTS_NAMED {
        let more = faults.split_off(MOST_FAULTS_NAMED).len();
        faults.push(say!(more_faults, more, here, pack));
    }
    let is_blamed = |field: &&Field| {
        let names_it =
            |named: Option<&Field>| named.is_some_and(|named| named.label == field.label);
        cards
            .iter()
            .any(|&(card, named)| names_it(named) && copies.of(card) > rules.copies(card.suit()))
    };
    let blamed: Vec<&Field> = fields.iter().filter(is_blamed).collect();
    let places: Vec<String> = blamed.iter().filter_map(|field| field.label.place()).collect();
    let faults = faults.join(say!(between_clauses));
    let cause = match &places[..] {
        [] => faults,
        [place] => say!(look_in, faults, place),
        [others @ .., last] => say!(look_in_several, faults, others = others.join(", "), last),
    };
    let mut lines: Vec<usize> = blamed.iter().filter_map(|field| field.line).collect();
    lines.dedup();
    Err(NotationError { lines, is_about_pack: true, ..NotationError::new(cause) })
}
