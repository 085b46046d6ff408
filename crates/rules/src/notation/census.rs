//! The check that a typed position holds the whole pack and no more.

use super::NotationError;
use crate::Card;

/// A position that is wrong in more ways than this is better retyped than listed.
const MOST_FAULTS_NAMED: usize = 6;

/// Takes every card on the table with the line that names it, in the order of the lines.
pub(super) fn check(cards: &[(Card, usize)], decks: u8) -> Result<(), NotationError> {
    let wanted = usize::from(decks);
    let copies = |card: Card| cards.iter().filter(|&&(other, _)| other == card).count();
    let (mut surplus, mut missing) = (Vec::new(), Vec::new());
    for card in Card::deck() {
        let count = copies(card);
        if count > wanted {
            surplus.push(counted(count, card));
        } else if count < wanted {
            let verb = if wanted - count == 1 { "is" } else { "are" };
            missing.push(format!("{} {verb} missing", counted(wanted - count, card)));
        }
    }
    let mut faults = [surplus, missing].concat();
    if faults.is_empty() {
        return Ok(());
    }
    if faults.len() > MOST_FAULTS_NAMED {
        let more = faults.split_off(MOST_FAULTS_NAMED).len();
        faults.push(format!("and {more} more ({} of {} cards are here)", cards.len(), 52 * wanted));
    }
    let named_too_often = cards.iter().filter(|&&(card, _)| copies(card) > wanted);
    let mut lines: Vec<usize> = named_too_often.map(|&(_, line)| line).collect();
    lines.dedup();
    Err(NotationError { lines, cause: faults.join("; ") })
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
