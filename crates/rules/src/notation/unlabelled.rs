//! Decides what lines of cards with no label are: piles, rows across the piles, or the rest of the
//! line before. Where that is in doubt, it says so.

use std::ops::Range;

use thieves_words::say;

use super::field::{Field, Label};
use super::listing::{Slip, read_cards};
use super::{NotationError, rows};
use crate::RuleSet;

fn length(field: &Field) -> usize {
    let list = read_cards(&field.value);
    list.iter().filter(|item| item.as_ref().err().is_none_or(Slip::takes_a_place)).count()
}

/// A longer line is more likely the stock's.
fn longest_pile(rules: &RuleSet) -> usize {
    if rules.has_waste() { usize::from(rules.depth) + 12 } else { 39 }
}

/// Leaves only fields that name their place.
pub(super) fn settle(
    mut fields: Vec<Field>,
    ruler: &[Range<usize>],
    rules: &RuleSet,
) -> Result<Vec<Field>, NotationError> {
    count_from_one(&mut fields, rules)?;
    let is_pile = |field: &&Field| matches!(field.label, Label::Pile(_));
    let numbered: Vec<Label> = fields.iter().filter(is_pile).map(|field| field.label).collect();
    check_numbered(&fields.iter().filter(is_pile).collect::<Vec<_>>(), rules)?;
    for heading in fields
        .iter_mut()
        .filter(|field| field.label == Label::Piles && !read_cards(&field.value).is_empty())
    {
        heading.label = Label::Unlabelled;
    }
    let piles =
        if numbered.is_empty() { take_piles(&mut fields, ruler, rules)? } else { Vec::new() };

    let mut settled: Vec<Field> = Vec::new();
    for field in fields.into_iter().filter(|field| field.label != Label::Piles) {
        match (field.label, settled.last_mut()) {
            (Label::Unlabelled | Label::Row(_), _) if read_cards(&field.value).is_empty() => {}
            (Label::Unlabelled, Some(Field { label: Label::Pile(number), .. }))
                if *number < rules.piles.into()
                    && !numbered.contains(&Label::Pile(*number + 1)) =>
            {
                let next = *number + 1;
                return Err(field.error(say!(which_pile, number = *number, next)));
            }
            (Label::Unlabelled, Some(before)) if before.label.holds_cards() => {
                before.value.extend(["\n", &field.value]);
                if let Label::Pile(number) = before.label
                    && length(before) > longest_pile(rules)
                {
                    return Err(field.error(say!(too_many_for_pile, number)));
                }
            }
            (Label::Unlabelled | Label::Row(_), _) => {
                return Err(field.error(say!(cards_without_place)));
            }
            _ => settled.push(field),
        }
    }
    settled.extend(piles);
    Ok(settled)
}

/// A pile 0 that comes first counts from there. One that comes after the ninth is the tenth, as on a keyboard.
fn count_from_one(fields: &mut [Field], rules: &RuleSet) -> Result<(), NotationError> {
    let number =
        |field: &Field| if let Label::Pile(number) = field.label { Some(number) } else { None };
    let numbers: Vec<usize> = fields.iter().filter_map(number).collect();
    let is_from_zero = numbers.first() == Some(&0) && !numbers.contains(&rules.piles.into());
    let is_tenth = numbers.ends_with(&[9, 0]) && !numbers.contains(&10);
    if let Some(moves) = fields.iter().find(|field| field.label == Label::Moves && is_from_zero) {
        return Err(moves.error(say!(piles_from_zero)));
    }
    for field in fields {
        field.label = match field.label {
            Label::Pile(number) if is_from_zero => Label::Pile(number.saturating_add(1)),
            Label::Pile(0) if is_tenth => Label::Pile(10),
            label => label,
        };
    }
    Ok(())
}

/// Blank lines between piles stand for empty ones, where they make up just the number that is lacking.
fn with_blank_piles(lines: Vec<Field>, wanted: usize) -> Vec<Field> {
    let blanks = Vec::from_iter(lines.iter().skip(1).map(|line| line.blanks_above));
    // A blank line after every line is only their spacing.
    if lines.len() + blanks.iter().sum::<usize>() != wanted || !blanks.contains(&0) {
        return lines;
    }
    let with_blanks = |(nth, line): (usize, Field)| {
        let blank = Field::new(line.line, Label::Unlabelled, ":");
        vec![blank; if nth == 0 { 0 } else { line.blanks_above }].into_iter().chain([line])
    };
    lines.into_iter().enumerate().flat_map(with_blanks).collect()
}

fn check_numbered(piles: &[&Field], rules: &RuleSet) -> Result<(), NotationError> {
    let (count, wanted) = (piles.len(), usize::from(rules.piles));
    let Some(first) = piles.first() else { return Ok(()) };
    // JSON lists every pile, and names no game.
    if first.line.is_none() && count != wanted {
        return Err(NotationError::new(say!(json_piles, count, game = rules, wanted)));
    }
    if count < wanted
        && count == usize::from(rules.depth)
        && piles.iter().all(|pile| length(pile) == wanted)
    {
        return Err(first.error(say!(piles_or_rows, count, wanted)));
    }
    Ok(())
}

/// Takes out the lines that stand for piles, and returns the piles.
fn take_piles(
    fields: &mut Vec<Field>,
    ruler: &[Range<usize>],
    rules: &RuleSet,
) -> Result<Vec<Field>, NotationError> {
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
    let dealt = depth..=rules.most_dealt();
    let is_fresh = last.iter().all(|&nth| dealt.contains(&length(&fields[nth])));
    let taken = match free.is_empty() {
        true if is_fresh => last,
        true => &trailing,
        false => &free,
    };
    let mut lines: Vec<Field> = taken.iter().rev().map(|&nth| fields.remove(nth)).collect();
    lines.reverse();
    if let Some(columns) = rows::by_columns(&lines, ruler, rules) {
        return rows::piles_of(&lines, &columns, rules);
    }
    let is_full_row = |line: &Field| length(line) == wanted;
    if !lines.iter().all(is_full_row) {
        lines = with_blank_piles(lines, wanted);
    }
    let Some(first) = lines.first() else { return Ok(lines) };
    let has_row_labels = lines.iter().any(|line| line.label != Label::Unlabelled);
    if !has_row_labels
        && lines.len() == wanted
        && lines.iter().all(|line| length(line) <= longest_pile(rules))
    {
        if could_be_rows(&lines, rules) {
            return Err(first.error(say!(lines_in_doubt, wanted)));
        }
        let pile = |(number, line)| Field { label: Label::Pile(number), ..line };
        return Ok((1..).zip(lines).map(pile).collect());
    }
    if has_row_labels && (lines.len() != depth || !lines.iter().all(is_full_row)) {
        return Err(first.error(say!(rows_unclear, game = rules, depth, wanted)));
    }
    if lines.len() != depth || !lines.iter().all(is_full_row) {
        return Err(first.error(say!(
            neither_piles_nor_rows,
            game = rules,
            wanted,
            lines = lines.len(),
            depth
        )));
    }
    rows::piles_of(&lines, &vec![Vec::from_iter(0..wanted); depth], rules)
}

/// No row is longer than the one above it. A fresh deal's piles are not taken for rows, and nor are
/// lines that begin with a colon, as PySolFC's piles do.
fn could_be_rows(lines: &[Field], rules: &RuleSet) -> bool {
    let lengths: Vec<usize> = lines.iter().map(length).collect();
    let dealt = usize::from(rules.depth)..=rules.most_dealt();
    let fit = |length: &usize| (1..=usize::from(rules.piles)).contains(length);
    lengths.is_sorted_by(|above, below| above >= below)
        && lengths.iter().all(fit)
        && !lengths.iter().all(|length| dealt.contains(length))
        && !lines.iter().all(|line| line.value.starts_with(':'))
}
