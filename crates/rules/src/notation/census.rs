//! The check that a typed position holds the whole pack and no more.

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
            surplus.push(format!("the {} is not in this game’s pack", card.name()));
        } else if count > wanted {
            surplus.push(counted(count, card));
        } else if count < wanted {
            let verb = if wanted - count == 1 { "is" } else { "are" };
            missing.push(format!("{} {verb} missing", counted(wanted - count, card)));
        }
    }
    let (here, pack) = (cards.len() + unknown, rules.cards());
    // Beside unknown cards, nobody can tell which are missing.
    if unknown > 0 {
        missing = Vec::from_iter((here != pack && surplus.is_empty()).then(|| {
            format!(
                "there are {here} cards here, counting {unknown} unknown, and the pack has {pack}"
            )
        }));
    }
    let mut faults = [surplus, missing].concat();
    if faults.is_empty() {
        return Ok(());
    }
    if faults.len() > MOST_FAULTS_NAMED {
        let more = faults.split_off(MOST_FAULTS_NAMED).len();
        faults.push(format!("and {more} more ({here} of {pack} cards are here)"));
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
    let advice = match places.is_empty() {
        true => String::new(),
        false => format!(". Look in {}", places.join(", ")),
    };
    let mut lines: Vec<usize> = blamed.iter().filter_map(|field| field.line).collect();
    lines.dedup();
    Err(NotationError {
        lines,
        is_about_pack: true,
        ..NotationError::new(faults.join("; ") + &advice)
    })
}

/// "three nines of hearts"
fn counted(count: usize, card: Card) -> String {
    let words = ["one", "two", "three", "four", "five", "six"];
    let number = words.get(count - 1).map_or_else(|| count.to_string(), |&word| word.to_owned());
    let plural = match (count, card.rank().number()) {
        (1, _) => "",
        (_, 6) => "es",
        _ => "s",
    };
    format!("{number} {}{plural} of {}", card.rank().name(), card.suit().name())
}
