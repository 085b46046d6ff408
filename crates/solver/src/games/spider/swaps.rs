//! Two piles exchange their ends by way of an empty pile, so that a card comes to lie in suit.
//!
//! It is the commonest way to tidy a table, and its first move looks like a loss. So the hints take
//! it as one step: a step to a pile whose top card does not take it.

use super::runs::{PILES, builds, face_up, run_length, sizes};
use crate::games::tableau::state::{Tableau, rank};
use crate::games::tableau::step::Step;

/// The cards at the end of a pile that build on each other, whatever their suits.
#[inline(always)]
fn top_sequence(table: &Tableau, pile: usize) -> &[u8] {
    let cards = face_up(table, pile);
    let links = cards.windows(2).rev().take_while(|pair| builds(pair[1], pair[0])).count();
    &cards[cards.len().saturating_sub(links + 1)..]
}

/// Each is between two cards that lie on another suit.
#[inline(always)]
pub fn list(table: &Tableau, steps: &mut Vec<Step>) {
    let gaps = table.gaps(PILES).count_ones();
    if gaps == 0 {
        return;
    }
    // Each place where a sequence changes suit, with few enough runs on it to move: its pile, the
    // cards on it, and the cards on either side of it.
    let (mut joints, mut found) = ([[0u8; 4]; PILES * 12], 0);
    for pile in 0..PILES {
        let cards = top_sequence(table, pile);
        let changes = (1..cards.len()).rev().filter(|&at| cards[at - 1] != cards[at] + 1);
        for at in changes.take(1 << (gaps - 1)) {
            joints[found] = [pile as u8, (cards.len() - at) as u8, cards[at - 1], cards[at]];
            found += 1;
        }
    }
    let split = |pile: u8, count: u8| {
        let cards = face_up(table, pile.into());
        cards.split_at(cards.len() - usize::from(count))
    };
    for &[from, count, _, head] in &joints[..found] {
        for &[to, back, ..] in joints[..found].iter().filter(|&&[_, _, base, _]| base == head + 1) {
            let ((left, carried), (base, returned)) = (split(from, count), split(to, back));
            let advances = finishes_suit(base, carried) || finishes_suit(left, returned);
            steps.push(Step { from, to, count, advances });
        }
    }
}

#[inline(always)]
fn finishes_suit(under: &[u8], over: &[u8]) -> bool {
    under[under.len() - 1] == over[0] + 1
        && run_length(over) == over.len()
        && run_length(under) + over.len() == 13
}

/// If a step is a swap, how many cards go the other way.
#[inline(always)]
pub fn cards_back(table: &Tableau, step: Step) -> Option<usize> {
    let (cards, top) = (table.pile(step.from.into()), table.top(step.to.into()));
    let head = cards[cards.len() - usize::from(step.count)];
    (top != 0 && rank(top) <= rank(head)).then(|| rank(head) + 1 - rank(top))
}

/// The three steps that a swap stands for. The end with fewer runs waits in the empty pile.
pub fn parts(table: &Tableau, step: Step, back: usize) -> [Step; 3] {
    let gap = table.gaps(PILES).trailing_zeros() as usize;
    let mut ends = [(step.to.into(), back), (step.from.into(), step.count.into())];
    ends.sort_by_key(|&(pile, count)| {
        let cards = table.pile(pile);
        sizes(&cards[cards.len() - count..]).count()
    });
    let [(first, parked), (second, moved)] = ends;
    [(first, gap, parked), (second, first, moved), (gap, second, parked)]
        .map(|(from, to, count)| Step::new(from, to, count, false))
}

#[inline(always)]
pub fn make(table: &mut Tableau, step: Step, back: usize) {
    let (from, to, gap) =
        (step.from.into(), step.to.into(), table.gaps(PILES).trailing_zeros() as usize);
    table.carry(to, gap, back);
    table.carry(from, to, step.count.into());
    table.carry(gap, from, back);
}
