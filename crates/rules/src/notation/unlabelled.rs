//! Decides what lines of cards with no label are: piles, rows across the piles, or the rest of the
//! line before. Where that is in doubt, it says so.

use super::NotationError;
use super::cards::read_cards;
use super::field::{Field, Label};
use crate::{Kind, RuleSet};

fn length(field: &Field) -> usize {
    read_cards(&field.value).len()
}

/// Leaves only fields that name their place.
pub(super) fn settle(mut fields: Vec<Field>, rules: &RuleSet) -> Result<Vec<Field>, NotationError> {
    let is_pile = |field: &&Field| matches!(field.label, Label::Pile(_));
    let numbered: Vec<Label> = fields.iter().filter(is_pile).map(|field| field.label).collect();
    check_numbered(&fields.iter().filter(is_pile).collect::<Vec<_>>(), rules)?;
    for heading in
        fields.iter_mut().filter(|field| field.label == Label::Piles && length(field) > 0)
    {
        heading.label = Label::Unlabelled;
    }
    let piles = if numbered.is_empty() { take_piles(&mut fields, rules)? } else { Vec::new() };

    let mut settled: Vec<Field> = Vec::new();
    for field in fields.into_iter().filter(|field| field.label != Label::Piles) {
        match (field.label, settled.last_mut()) {
            (Label::Unlabelled | Label::Row(_), _) if length(&field) == 0 => {}
            (Label::Unlabelled, Some(Field { label: Label::Pile(number), .. }))
                if *number < rules.piles.into()
                    && !numbered.contains(&Label::Pile(*number + 1)) =>
            {
                let next = *number + 1;
                return Err(field.error(format!(
                    "these cards may be more of pile {number}, or pile {next}: put its number before them"
                )));
            }
            (Label::Unlabelled, Some(before)) if before.label.holds_cards() => {
                before.value.extend([" ", &field.value]);
            }
            (Label::Unlabelled | Label::Row(_), _) => {
                return Err(field.error(
                    "these cards have no place: put a pile's number, waste: or stock: before them",
                ));
            }
            _ => settled.push(field),
        }
    }
    settled.extend(piles);
    Ok(settled)
}

fn check_numbered(piles: &[&Field], rules: &RuleSet) -> Result<(), NotationError> {
    let (count, wanted) = (piles.len(), usize::from(rules.piles));
    let Some(first) = piles.first() else { return Ok(()) };
    // JSON lists every pile, and names no game.
    if first.line.is_none() && count != wanted {
        return Err(NotationError::new(format!(
            "\"tableau piles\" has {count} piles, and {} has {wanted}",
            rules.title
        )));
    }
    if count < wanted
        && count == usize::from(rules.depth)
        && piles.iter().all(|pile| length(pile) == wanted)
    {
        return Err(first.error(format!(
            "{count} lines of {wanted} cards may be piles, or rows as the table looks. For rows, \
             write \"row 1:\" and so on. For piles, list the empty ones too"
        )));
    }
    Ok(())
}

/// Takes out the lines that stand for piles, and returns the piles.
fn take_piles(fields: &mut Vec<Field>, rules: &RuleSet) -> Result<Vec<Field>, NotationError> {
    let (wanted, depth) = (usize::from(rules.piles), usize::from(rules.depth));
    // Lines under the stock or the waste may be more of it. The others cannot be.
    let (mut free, mut trailing, mut above) = (Vec::new(), Vec::new(), Label::Title);
    for (nth, field) in fields.iter().enumerate() {
        match (field.label, above) {
            (Label::Unlabelled, Label::Stock | Label::Waste) => trailing.push(nth),
            (Label::Unlabelled | Label::Row(_), _) => free.push(nth),
            (label, _) => above = label,
        }
    }
    // A fresh deal's piles are known by their length, even under a stock that has wrapped.
    let last = &trailing[trailing.len().saturating_sub(wanted)..];
    let dealt = depth..=depth + usize::from(rules.is_spider());
    let is_fresh = last.iter().all(|&nth| dealt.contains(&length(&fields[nth])));
    let taken = match free.is_empty() {
        true if is_fresh => last,
        true => &trailing,
        false => &free,
    };
    let mut lines: Vec<Field> = taken.iter().rev().map(|&nth| fields.remove(nth)).collect();
    lines.reverse();
    let Some(first) = lines.first() else { return Ok(lines) };
    let is_full_row = |line: &Field| length(line) == wanted;
    // A longer line is more likely the stock's.
    let longest = if rules.kind == Kind::FortyThieves { depth + 12 } else { 39 };
    if lines.len() == wanted && lines.iter().all(|line| length(line) <= longest) {
        let pile = |(number, line)| Field { label: Label::Pile(number), ..line };
        return Ok((1..).zip(lines).map(pile).collect());
    }
    if lines.len() != depth || !lines.iter().all(is_full_row) {
        return Err(first.error(format!(
            "{} has {wanted} piles, and these {} lines are neither one for each pile nor {depth} rows \
             of {wanted} cards. Put each pile's number before its cards",
            rules.title,
            lines.len()
        )));
    }
    let mut piles: Vec<Field> =
        (1..=wanted).map(|number| Field::new(None, Label::Pile(number), "")).collect();
    for row in &lines {
        for (pile, card) in piles.iter_mut().zip(read_cards(&row.value)) {
            let (card, is_face_down) = card
                .map_err(|error| NotationError { place: pile.label.place(), ..row.blame(error) })?;
            pile.value += &if is_face_down { format!(" <{card}>") } else { format!(" {card}") };
        }
    }
    Ok(piles)
}
