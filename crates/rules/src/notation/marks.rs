//! What the marks among a place's cards mean: which cards lie face down, and what only divides one
//! card from the next. A mark that could mean more than that is refused.

use thieves_words::say;

use super::field::{Field, Label};
use super::listing::{Written, all_cards, is_divider};
use super::words::UNDECODED;
use super::{NotationError, quoted};
use crate::{Draw, RuleSet};

/// A place's cards. Square brackets around them all only make a list.
pub(super) fn cards_of(field: &Field) -> Result<Vec<Written>, NotationError> {
    all_cards(unlisted(&field.value)).map_err(|error| field.blame(error))
}

pub(super) fn unlisted(text: &str) -> &str {
    let inside = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    inside.filter(|inside| !inside.contains(['[', ']'])).unwrap_or(text)
}

/// Where no card lies face down, brackets or bars at every card are only ornament.
fn is_ornament(rules: &RuleSet, cards: &[Written]) -> bool {
    rules.face_down == 0
        && cards
            .iter()
            .all(|it| it.card.is_some() && it.face_down_mark.is_some_and(|mark| mark != '<'))
}

fn most_face_down(rules: &RuleSet, cards: &[Written]) -> usize {
    rules.most_face_down().min(cards.len().saturating_sub(1))
}

pub(super) fn count_face_down(
    rules: &RuleSet,
    field: &Field,
    cards: &[Written],
) -> Result<u8, NotationError> {
    let allowed = match field.label {
        _ if field.label == Label::Stock || is_ornament(rules, cards) => return Ok(0),
        Label::Pile(_) => most_face_down(rules, cards),
        _ => 0,
    };
    let is_down = |it: &&Written| it.is_face_down();
    let count = cards.iter().take(allowed).take_while(is_down).count();
    match cards[count..].iter().find(is_down) {
        Some(Written { card: None, .. }) => Err(field.error(match rules.most_face_down() {
            most @ 1.. if matches!(field.label, Label::Pile(_)) => say!(unknown_too_high, most),
            _ => say!(unknown_face_up).to_owned(),
        })),
        Some(card) => Err(field.error(say!(not_face_down_there, word = card.text()))),
        None => Ok(count as u8),
    }
}

/// What stands between each card and the one before it on its line, with that card's index.
fn gaps(cards: &[Written]) -> impl Iterator<Item = (usize, &str)> + Clone {
    let all = cards.iter().map(|it| &it.divider[..]).enumerate();
    all.skip(1).filter(|(_, gap)| !gap.contains('\n'))
}

fn named(divider: &str) -> String {
    match divider.contains(UNDECODED) {
        true => say!(undecoded_character).to_owned(),
        false => say!(the_mark, word = quoted(divider)),
    }
}

/// A divider must stand between every two cards, or between the rows of Spider's stock. Elsewhere
/// it says something about the order, such as how far the stock has been turned.
pub(super) fn check_dividers(
    rules: &RuleSet,
    field: &Field,
    cards: &[Written],
) -> Result<(), NotationError> {
    let is_plain = |gap: &str| gap.chars().all(|c| matches!(c, '"' | ';' | UNDECODED));
    let ends_a_row = |index: usize| {
        rules.draw == Draw::DealRow
            && field.label == Label::Stock
            && index.is_multiple_of(rules.piles.into())
    };
    let odd = gaps(cards).find(|&(index, gap)| {
        !is_plain(gap) && !ends_a_row(index) && !follows_face_down_cards(cards, index)
    });
    match odd.filter(|_| gaps(cards).any(|(_, gap)| is_plain(gap))) {
        Some((index, gap)) => {
            Err(field.error(say!(stray_divider, mark = named(gap), code = cards[index].code())))
        }
        None => Ok(()),
    }
}

/// Whether a card is the only face-up one in a pile that has others.
fn follows_face_down_cards(cards: &[Written], index: usize) -> bool {
    index + 1 == cards.len() && index > 0 && cards[index - 1].is_face_down()
}

/// In a game with face-down cards, refuses what may be some other way to mark them. It takes all
/// the piles, or all the rows.
pub(super) fn check_for_unread_marks(
    rules: &RuleSet,
    lists: &[(&Field, Vec<Written>)],
) -> Result<(), NotationError> {
    if rules.face_down == 0 {
        return Ok(());
    }
    let has_marks = has_face_down_marks(lists);
    // One that also divides cards that are marked in a known way is no mark itself.
    let mut all_gaps = lists.iter().flat_map(|(_, cards)| gaps(cards)).map(|(_, gap)| gap);
    let common = all_gaps.next().filter(|&first| has_marks && all_gaps.all(|gap| gap == first));
    for (field, cards) in lists {
        let doubt =
            |what: String| field.error(say!(may_mean_face_down, what, code = cards[0].code()));
        for (index, card) in cards.iter().enumerate() {
            let divider = card.divider.trim_matches('\n');
            let is_harmless = common.unwrap_or_default().contains(divider)
                || card.is_face_down()
                || cards.len() == 1
                || follows_face_down_cards(cards, index);
            if !is_harmless {
                return Err(doubt(say!(mark_before, mark = named(divider), code = card.code())));
            }
        }
        let small = cards.iter().take_while(|it| it.is_small).count();
        let is_pile = matches!(field.label, Label::Pile(_));
        let rest_is_capital = cards[small..].iter().all(|it| !it.is_small);
        if is_pile
            && !has_marks
            && rest_is_capital
            && (1..=most_face_down(rules, cards)).contains(&small)
        {
            return Err(doubt(say!(small_letter, code = cards[0].text())));
        }
    }
    Ok(())
}

/// A mark beside some rows, or a line between them, may set the face-down ones apart.
pub(super) fn check_rows_are_alike(
    rules: &RuleSet,
    rows: &[(&Field, Vec<Written>)],
) -> Result<(), NotationError> {
    if rules.face_down == 0 || has_face_down_marks(rows) {
        return Ok(());
    }
    let is_margin = |c: &char| *c == ' ' || is_divider(*c);
    let margins = |row: &Field| -> (String, String) {
        let left = row.value.chars().take_while(is_margin).collect();
        (left, row.value.chars().rev().take_while(is_margin).collect())
    };
    let fields: Vec<&Field> = rows.iter().map(|row| row.0).collect();
    let step = |pair: &[&Field]| Some(pair[1].line? - pair[0].line?);
    let differs =
        |pair: &&[&Field]| margins(pair[0]) != margins(pair[1]) || step(pair) != step(&fields);
    match fields.windows(2).find(differs) {
        Some(pair) => Err(pair[1].error(say!(rows_unlike))),
        None => Ok(()),
    }
}

fn has_face_down_marks(lists: &[(&Field, Vec<Written>)]) -> bool {
    lists.iter().flat_map(|(_, cards)| cards).any(Written::is_face_down)
}
