//! Lays the cards of a text's fields on a table, and says what is wrong if they could not lie so.

use thieves_words::say;

use super::cards::tokens;
use super::field::{Field, Label};
use super::layout::{Layout, Listed, has_whole_suit};
use super::listing::read_cards;
use super::suits::Suits;
use super::{NotationError, census, marks};
use crate::{Card, Draw, Position, Rank, RuleSet, Suit};

pub(super) fn lay_out(rules: RuleSet, fields: &[Field]) -> Result<Position, NotationError> {
    let find = |label: Label| fields.iter().find(|field| field.label == label);
    match find(Label::Foundations)
        .filter(|_| rules.has_falling_foundations() && find(Label::Falling).is_none())
    {
        // One line may give both foundations of each suit. Only one order leaves the pack whole.
        Some(line) if let Some([first, second]) = both_ways(line) => {
            let with = |rising: &Field, falling: &Field| {
                let others =
                    fields.iter().filter(|field| field.label != Label::Foundations).cloned();
                let falling = Field { label: Label::Falling, ..falling.clone() };
                lay_fields(rules, &Vec::from_iter(others.chain([rising.clone(), falling])))
            };
            with(&first, &second).or_else(|error| with(&second, &first).or(Err(error)))
        }
        _ => lay_fields(rules, fields),
    }
}

/// The first card of each suit and the second, if a line has two of each.
fn both_ways(line: &Field) -> Option<[Field; 2]> {
    let tops: Vec<Card> =
        marks::cards_of(line).ok()?.iter().map(|it| it.card).collect::<Option<_>>()?;
    let half = |nth: usize| {
        let of = |suit: Suit| {
            Some(format!("{} ", tops.iter().filter(|top| top.suit() == suit).nth(nth)?))
        };
        Some(Field { value: Suit::ALL.into_iter().map(of).collect::<Option<_>>()?, ..line.clone() })
    };
    Some([half(0)?, half(1)?]).filter(|_| tops.len() == 8)
}

/// A stock of which nothing is known, as `stock: ?` and `stock: 37 cards` are, with any count that it has.
pub(super) fn unlisted_stock(field: &Field) -> Option<Option<usize>> {
    let is_filler =
        |word: &&str| ["card", "cards", "left", "unknown"].contains(&&*word.to_ascii_lowercase());
    let words: Vec<&str> = tokens(&field.value).filter(|word| !is_filler(word)).collect();
    let cards = read_cards(&field.value);
    match (&words[..], &cards[..]) {
        _ if field.label != Label::Stock => None,
        ([number], _) if let Ok(count) = number.parse() => Some(Some(count)),
        (_, [Ok(only)]) if only.card.is_none() => Some(field.count),
        (_, []) => field.count.map(Some),
        _ => None,
    }
}

fn lay_fields(rules: RuleSet, fields: &[Field]) -> Result<Position, NotationError> {
    let piles = fields.iter().filter(|field| matches!(field.label, Label::Pile(_)));
    let piles = piles.map(|field| Ok((field, marks::cards_of(field)?)));
    marks::check_for_unread_marks(&rules, &piles.collect::<Result<Vec<_>, NotationError>>()?)?;
    let (mut layout, suits) = (Layout::new(rules), Suits::of(&rules, fields));
    let find = |label: Label| fields.iter().find(|field| field.label == label);
    if let Some(field) = find(Label::Redeals) {
        let left = field.value.parse().ok().filter(|&left| left <= rules.redeals);
        let cause = say!(redeals_range, game = rules, most = rules.redeals);
        layout.redeals = left.ok_or_else(|| field.error(cause))?;
    }
    let mut listed: Vec<(Listed, Option<&Field>)> = Vec::new();
    for field in fields.iter().filter(|it| it.label.holds_cards() && unlisted_stock(it).is_none()) {
        let written = marks::cards_of(field)?;
        let face_down = marks::count_face_down(&rules, field, &written)?.into();
        let cards: Vec<Listed> =
            written.iter().map(|it| it.card.map(|card| suits.ours(card))).collect();
        check_place(&rules, field, &cards, face_down)?;
        let known = cards.iter().flatten().copied().collect();
        match field.label {
            Label::Foundations | Label::Falling => {
                fill_foundations(&mut layout, &rules, field, known)?;
                continue;
            }
            Label::Pile(number) => {
                let cause = say!(piles_range, game = rules, most = rules.piles, number);
                let pile = layout.piles.get_mut(number.wrapping_sub(1));
                *pile.ok_or_else(|| field.error(cause))? = (cards.clone(), face_down);
            }
            Label::Waste => layout.waste = known,
            _ => layout.stock = cards.clone(),
        }
        marks::check_dividers(&rules, field, &written)?;
        if let Some(count) = field.count.filter(|&count| count != cards.len()) {
            let cause = say!(wrong_count, count, cards = cards.len());
            return Err(field.error(cause));
        }
        listed.extend(cards.into_iter().map(|card| (card, Some(field))));
    }
    let are_implied = are_bases_implied(&rules, fields);
    for index in 0..4 * rules.decks {
        let is_falling = rules.is_falling(index);
        if are_implied && layout.at_home(index).is_empty() {
            layout.send_home(rules.foundation_card(index, 0).expect("it has a base"), is_falling);
        }
        let field = find(if is_falling { Label::Falling } else { Label::Foundations });
        listed.extend(layout.at_home(index).into_iter().map(|card| (Some(card), field)));
    }

    let stock = find(Label::Stock);
    let unlisted = stock.map_or(rules.has_stock().then_some(None), unlisted_stock);
    let (here, rest) = (listed.len(), rules.cards().saturating_sub(listed.len()));
    if let Some(count) = unlisted {
        layout.stock = vec![None; count.unwrap_or(rest).min(rules.cards() + 1)];
        listed.extend(layout.stock.iter().map(|_| (None, stock)));
    }
    let named = Vec::from_iter(listed.iter().filter_map(|&(card, field)| Some((card?, field))));
    census::check(&named, listed.len() - named.len(), &rules, fields)?;
    if let Some(fault) = stock_fault(&layout, &rules) {
        return Err(match stock.filter(|_| unlisted != Some(None)) {
            Some(field) => {
                field.error(say!(stock_of_wrong_size, cards = layout.stock.len(), fault))
            }
            None => {
                NotationError::new(say!(rest_is_no_stock, here, pack = rules.cards(), rest, fault))
            }
        });
    }
    layout.position().ok_or_else(|| NotationError::new(say!(cannot_lie_so)))
}

fn stock_fault(layout: &Layout, rules: &RuleSet) -> Option<String> {
    let (count, is_known) = (layout.stock.len(), layout.stock.iter().all(Option::is_some));
    let most = rules.stock_as_dealt().saturating_sub(layout.waste.len());

    Some(match rules.draw {
        Draw::DealRow if !count.is_multiple_of(rules.piles.into()) => {
            say!(stock_in_rows).to_owned()
        }
        _ if is_known => return None,
        _ if count > most => say!(stock_too_large, game = rules, most, waste = layout.waste.len()),
        _ if layout.redeals < rules.redeals => say!(stock_was_seen).to_owned(),
        _ => return None,
    })
}

/// Cards that start at home need not be named.
pub(super) fn are_bases_implied(rules: &RuleSet, fields: &[Field]) -> bool {
    let is_in_play =
        |field: &&Field| field.label.holds_cards() && field.label != Label::Foundations;
    let in_play =
        fields.iter().filter(is_in_play).flat_map(|field| read_cards(&field.value)).flatten();
    rules.has_falling_foundations()
        || rules.aces_home && in_play.filter_map(|it| it.card).all(|card| card.rank() != Rank::ACE)
}

fn check_place(
    rules: &RuleSet,
    field: &Field,
    cards: &[Listed],
    face_down: usize,
) -> Result<(), NotationError> {
    let fault = match field.label {
        _ if cards.is_empty() => return Ok(()),
        Label::Waste if !rules.has_waste() => say!(game_has_no_waste, game = rules),
        Label::Stock if !rules.has_stock() => say!(game_has_no_stock, game = rules),
        Label::Falling if !rules.has_falling_foundations() => say!(game_has_none, game = rules),
        Label::Foundations
            if rules.sends_suits_whole()
                && cards.iter().flatten().any(|card| card.rank() != Rank::KING) =>
        {
            say!(list_kings, game = rules)
        }
        Label::Pile(_) if has_whole_suit(rules, &cards[face_down..]) => {
            say!(suit_is_whole, game = rules)
        }
        _ => return Ok(()),
    };
    Err(field.error(fault))
}

fn fill_foundations(
    layout: &mut Layout,
    rules: &RuleSet,
    field: &Field,
    mut tops: Vec<Card>,
) -> Result<(), NotationError> {
    tops.sort_unstable();
    for &top in tops.iter().rev() {
        layout.send_home(top, field.label == Label::Falling).ok_or_else(|| {
            let (suit, both_ways) = (top.suit(), 1 + usize::from(rules.has_falling_foundations()));
            field.error(say!(
                too_many_foundations,
                count = tops.iter().filter(|top| top.suit() == suit).count(),
                suit,
                most = rules.copies(suit) / both_ways
            ))
        })?;
    }
    Ok(())
}
