//! Safe autoplay, against a search that tries every legal move.

use std::collections::HashSet;

use thieves_rules::{Card, Move, Place, Position, Rank, RuleSet, Suit};

use crate::{Dice, mv, position};

/// `None` if there are too many positions to try.
fn can_be_won(start: &Position) -> Option<bool> {
    // Tables that differ only in the order of their piles are one.
    let key = |position: &Position| {
        let pile = |pile| (position.pile(pile).to_vec(), position.face_down(pile));
        let mut piles: Vec<_> = (0..position.rules().piles).map(pile).collect();
        piles.sort();
        let homes = Suit::ALL.map(|suit| position.foundations(suit).to_vec());
        (piles, homes, position.waste().to_vec(), position.stock().to_vec(), position.redeals())
    };
    let (mut seen, mut open) = (HashSet::from([key(start)]), vec![start.clone()]);
    while let Some(position) = open.pop() {
        if position.is_won() {
            return Some(true);
        }
        if seen.len() > 800 {
            return None;
        }
        let after = |made| {
            let mut next = position.clone();
            next.play(made).unwrap();
            seen.insert(key(&next)).then_some(next)
        };
        let mut next: Vec<Position> =
            position.legal_moves().into_iter().filter_map(after).collect();
        next.sort_by_key(Position::cards_home);
        open.extend(next);
    }
    Some(false)
}

fn words(cards: &[Card]) -> String {
    cards.iter().map(|card| format!(" {card}")).collect()
}

fn card(number: usize, suit: Suit) -> Card {
    Card::new(Rank::new(number as u8).unwrap(), suit)
}

/// Few piles, so that shifts decide the game, and suits with only their last card left.
fn crescent_ending(dice: &mut Dice) -> String {
    let mut suits = Suit::ALL;
    dice.shuffle(&mut suits);
    let (mut rising, mut falling, mut left) = (Vec::new(), Vec::new(), Vec::new());
    for (suit, short) in suits.into_iter().zip([1, 6 + dice.below(3), dice.below(4) / 3, 0]) {
        let short_rising = [0, short, dice.below(short + 1)][dice.below(3)];
        let (top, bottom) = (13 - short_rising, 1 + short - short_rising);
        rising.push(card(top, suit));
        falling.push(card(bottom, suit));
        left.extend((top + 1..=13).chain(1..bottom).map(|number| card(number, suit)));
    }
    // The first suit's last card lies on a short pile, so that the shifts can bring it round.
    dice.shuffle(&mut left[1..]);
    let mut piles = vec![left.split_off([3, 3, 3, 2, 1][dice.below(5)])];
    piles.push(left.into_iter().rev().collect());
    let piles: String =
        (1..).zip(&piles).map(|(number, pile)| format!("{number}:{}\n", words(pile))).collect();
    let (rising, falling, shifts) = (words(&rising), words(&falling), dice.below(8).min(3));
    format!("foundations:{rising}\nfalling:{falling}\n{piles}redeals: {shifts}")
}

/// A crowded table, or nearly every ending would be won. Some suits have only a queen left under her
/// king, who waits for an empty pile, and the others fill the rest of the piles.
fn ending(rules: RuleSet, dice: &mut Dice) -> String {
    let (decks, mut suits) = (usize::from(rules.decks), Suit::ALL);
    dice.shuffle(&mut suits);
    let (live, waiting) = suits.split_at(if decks == 1 { 3 } else { 1 + dice.below(2) });
    let mut tops: Vec<Card> =
        waiting.repeat(decks).into_iter().map(|suit| card(11, suit)).collect();
    let mut piles: Vec<Vec<Card>> =
        tops.iter().map(|top| vec![card(12, top.suit()), card(13, top.suit())]).collect();
    let (free, mut left) = (usize::from(rules.piles) - piles.len(), Vec::new());
    for suit in live.repeat(decks) {
        let top = 12usize.saturating_sub(3 * free / (live.len() * decks) + dice.below(3)).max(1);
        tops.push(card(top, suit));
        left.extend((top + 1..=13).map(|number| card(number, suit)));
    }
    dice.shuffle(&mut left);
    let mut text = format!("foundations:{}\n", words(&tops));
    for place in ["stock", "waste"].into_iter().filter(|_| rules.has_stock()) {
        let kept = left.len() - dice.below(3);
        text += &format!("{place}:{}\n", words(&left.split_off(kept)));
    }
    piles.extend((0..free).map(|pile| left.iter().copied().skip(pile).step_by(free).collect()));
    for (number, pile) in (1..).zip(piles) {
        let (buried, rest) = pile.split_at(usize::from(rules.face_down > 0 && pile.len() > 1));
        let buried: String = buried.iter().map(|card| format!(" <{card}>")).collect();
        text += &format!("{number}:{buried}{}\n", words(rest));
    }
    text + &format!("redeals: {}", dice.below(usize::from(rules.redeals) + 1))
}

/// Of the won endings in which `autoplay` moves, how many there are and those that it loses.
fn trial(rules: RuleSet, autoplay: impl Fn(&Position) -> Vec<Move>) -> (usize, Vec<Position>) {
    let (mut dice, mut met, mut lost) = (Dice::new(), 0, Vec::new());
    let is_crescent = rules.has_falling_foundations();
    for _ in 0..if is_crescent { 4000 } else { 150 } {
        let cards = if is_crescent { crescent_ending(&mut dice) } else { ending(rules, &mut dice) };
        let before = position(&format!("game: {}\n{cards}", rules.name));
        let (moves, mut after) = (autoplay(&before), before.clone());
        moves.iter().for_each(|&made| _ = after.play(made).unwrap());
        if moves.is_empty() {
            continue;
        }
        match can_be_won(&after) {
            Some(true) => met += 1,
            Some(false) if can_be_won(&before) == Some(true) => lost.push(before),
            _ => {}
        }
    }
    (met + lost.len(), lost)
}

#[test]
fn safe_autoplay_never_loses_a_won_game() {
    for &rules in RuleSet::ALL.iter().filter(|rules| !rules.sends_suits_whole()) {
        let (met, lost) = trial(rules, Position::safe_moves_home);
        assert!(lost.is_empty(), "{}", lost[0]);
        assert!(met >= 20, "only {met} won endings of {} had a safe move", rules.name);
    }
}

#[test]
fn in_spider_it_plays_nothing() {
    let text = "game: spider-one-suit\nfoundations: KS KS KS KS KS KS KS\n1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS";
    assert_eq!(position(text).safe_moves_home(), []);
}

#[test]
fn the_search_catches_a_rule_that_is_not_safe() {
    let ignoring_shifts = |position: &Position| {
        let rules = position.rules();
        let cards: Vec<Card> =
            (0..rules.piles).flat_map(|pile| Place::Pile(pile).cards(position)).collect();
        let is_last = |card: Card| {
            cards.iter().filter(|&&it| it == card || rules.builds(it, card)).count() == 1
        };
        let ready = position
            .free_cards()
            .find(|&(_, card)| is_last(card) && position.foundation_for(card).is_some());
        Vec::from_iter(ready.map(|(from, _)| Move::home(from)))
    };
    let lost = |game: &str, rule: &dyn Fn(&Position) -> Vec<Move>| {
        trial(game.parse().unwrap(), rule).1.len()
    };
    assert!(lost("crescent", &ignoring_shifts) > 0);
    for game in ["forty-thieves", "streets"] {
        assert!(lost(game, &Position::moves_home) > 0, "{game}");
    }
}

#[test]
fn a_card_that_nothing_can_use_may_still_decide_a_shift() {
    let text = "game: crescent\nfoundations: QC KS 6H KD\nfalling: AC AS AH AD\n1: KH JH KC\n2: 8H TH 7H QH 9H";
    let mut game = position(text);
    assert_eq!((can_be_won(&game), game.safe_moves_home()), (Some(true), vec![]));
    game.play(mv("1-f")).unwrap();
    assert_eq!(can_be_won(&game), Some(false));
    for safe in [format!("{text}\nredeals: 0"), text.replace("1: KH JH KC", "1: KC\n3: KH JH")] {
        assert_eq!(position(&safe).safe_moves_home(), [mv("1-f")]);
    }
}
