//! Small games, and a search of them that leaves nothing out.

use std::collections::HashSet;

use rand_mt::Mt;
use thieves_rules::{Build, Card, Position, Rank, Replay, RuleSet, Suit};

/// By the plain rules, with nothing left out but repeats.
pub fn reaches(start: &Position, is_goal: impl Fn(&Position) -> bool) -> bool {
    let (mut seen, mut stack) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = stack.pop() {
        if is_goal(&position) {
            return true;
        }
        for made in position.legal_moves().into_iter().rev() {
            let mut next = position.clone();
            next.play(made).unwrap();
            if seen.insert(next.clone()) {
                stack.push(next);
            }
        }
    }
    false
}

pub fn is_winnable(start: &Position) -> bool {
    reaches(start, Position::is_won)
}

fn below(dice: &mut Mt, bound: usize) -> usize {
    dice.next_u32() as usize % bound
}

/// The last few cards of a game, or a small pack of high cards, on so few piles that it is hard.
pub fn ending(mut rules: RuleSet, dice: &mut Mt) -> Position {
    rules.piles = 2 + below(dice, 3) as u8;
    let suits = &[Suit::Spades, Suit::Hearts, Suit::Clubs]
        [..usize::from(rules.build != Build::Suit) + 1 + below(dice, 2)];
    let (decks, is_small_pack) = (usize::from(rules.decks), below(dice, 2) == 0);
    let mut heights = vec![13; 4 * decks];
    let mut cards = Vec::new();
    for turn in 0..3 * decks + 3 * usize::from(rules.piles) {
        let pick = if is_small_pack { turn } else { below(dice, 1000) };
        let suit = suits[pick / decks % suits.len()];
        let height = &mut heights[suit as usize * decks + pick % decks];
        if let Some(rank) = Rank::new(*height) {
            cards.insert(below(dice, cards.len() + 1), Card::new(rank, suit).to_string());
            *height -= 1;
        }
    }
    dealt(rules, &heights, cards, dice)
}

/// A game with few ranks in two to four suits, or with one deck and one whole suit, so that there
/// are aces.
pub fn small_game(mut rules: RuleSet, dice: &mut Mt) -> Position {
    let has_aces = below(dice, 5) == 0;
    rules.piles = [2, 2, 3, 3, 4][below(dice, 5)];
    rules.decks = if has_aces { 1 } else { rules.decks };
    let (decks, suits) = (usize::from(rules.decks), 2 + below(dice, 3));
    let (mut heights, mut cards) = (vec![13; 4 * decks], Vec::new());
    let size = if has_aces {
        13 + below(dice, 4)
    } else {
        2 + 5 * usize::from(rules.piles) + below(dice, 5)
    };
    for nth in 0..size {
        let foundation = if has_aces && nth < 13 { 0 } else { below(dice, suits * decks) };
        if let Some(rank) = Rank::new(heights[foundation]) {
            let card = Card::new(rank, Suit::ALL[foundation / decks]);
            cards.insert(below(dice, cards.len() + 1), card.to_string());
            heights[foundation] -= 1;
        }
    }
    dealt(rules, &heights, cards, dice)
}

/// Deals up to four cards to each pile, and cuts the rest into a waste and a stock.
fn dealt(rules: RuleSet, heights: &[u8], mut cards: Vec<String>, dice: &mut Mt) -> Position {
    let decks = usize::from(rules.decks);
    let top = |(index, &height): (usize, &u8)| {
        Some(format!(" {}", Card::new(Rank::new(height)?, Suit::ALL[index / decks])))
    };
    let mut text =
        format!("foundations:{}", heights.iter().enumerate().filter_map(top).collect::<String>());
    for pile in 1..=rules.piles {
        let mut dealt = cards.split_off(cards.len().saturating_sub(1 + below(dice, 4)));
        let hidden = dealt.len().saturating_sub(1).min(rules.face_down.into());
        dealt[..hidden].iter_mut().for_each(|card| *card = format!("<{card}>"));
        text += &format!("\n{pile}: {}", dealt.join(" "));
    }
    let stock = cards.split_off(below(dice, cards.len() + 1));
    text += &format!("\nwaste: {}\nstock: {}", cards.join(" "), stock.join(" "));
    Replay::read(&text, rules).unwrap().end().unwrap()
}
