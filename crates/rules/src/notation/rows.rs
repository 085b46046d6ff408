//! Lines that run across the piles, as the table looks.

use std::ops::Range;

use thieves_words::say;

use super::field::{Field, Label};
use super::listing::read_cards;
use super::{NotationError, marks};
use crate::RuleSet;

/// Where each word of a line lies, in characters.
pub(super) fn spans(indent: usize, text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (at, _) in (indent..).zip(text.chars()).filter(|&(_, c)| c != ' ') {
        match spans.last_mut().filter(|span| span.end == at) {
            Some(span) => span.end += 1,
            None => spans.push(at..at + 1),
        }
    }
    spans
}

/// The pile of each card in each row, if the cards stand in clear columns. Without a ruled line over
/// them, only a gap in some row shows that they were set so on purpose.
pub(super) fn by_columns(
    rows: &[Field],
    ruler: &[Range<usize>],
    rules: &RuleSet,
) -> Option<Vec<Vec<usize>>> {
    let is_ruled = ruler.len() == usize::from(rules.piles);
    let heads = if is_ruled { ruler.to_vec() } else { spans(rows.first()?.indent, &rows[0].value) };
    let column = |word: Range<usize>| {
        let mut under =
            (0..).zip(&heads).filter(|(_, head)| head.start < word.end && word.start < head.end);
        under.next().filter(|_| under.next().is_none()).map(|(nth, _)| nth)
    };
    let mut columns: Vec<Vec<usize>> = Vec::new();
    for row in rows {
        let piles: Vec<usize> =
            spans(row.indent, &row.value).into_iter().map(column).collect::<Option<_>>()?;
        let hangs = |pile: &usize| columns.last().is_none_or(|above| above.contains(pile));
        let is_in_order = piles.is_sorted_by(|left, right| left < right);
        if piles.len() != read_cards(&row.value).len() || !is_in_order || !piles.iter().all(hangs) {
            return None;
        }
        columns.push(piles);
    }
    let has_gap = columns.iter().any(|piles| piles.last().is_some_and(|&last| last >= piles.len()));
    (heads.len() == usize::from(rules.piles) && (is_ruled || has_gap)).then_some(columns)
}

/// `columns` has the pile of each card in each row.
pub(super) fn piles_of(
    rows: &[Field],
    columns: &[Vec<usize>],
    rules: &RuleSet,
) -> Result<Vec<Field>, NotationError> {
    let new_pile = |number: u8| Field::new(None, Label::Pile(number.into()), "");
    let (mut piles, mut lists): (Vec<Field>, _) =
        ((1..=rules.piles).map(new_pile).collect(), Vec::new());
    for ((number, row), columns) in (1..).zip(rows).zip(columns) {
        if ![Label::Unlabelled, Label::Row(number)].contains(&row.label) {
            return Err(row.error(say!(row_belongs, number)));
        }
        let mut cards = Vec::new();
        for item in read_cards(&row.value) {
            let place = columns.get(cards.len()).and_then(|&pile| piles[pile].label.place());
            cards.push(item.map_err(|slip| NotationError { place, ..row.blame(slip.into()) })?);
        }
        marks::check_dividers(rules, row, &cards)?;
        for (&pile, card) in columns.iter().zip(&cards) {
            piles[pile].value.extend([" ", &card.text()]);
        }
        lists.push((row, cards));
    }
    marks::check_for_unread_marks(rules, &lists)?;
    marks::check_rows_are_alike(rules, &lists)?;
    Ok(piles)
}
