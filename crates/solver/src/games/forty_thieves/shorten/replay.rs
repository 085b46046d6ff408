//! Finds the legal move that comes nearest to a recorded one.

use super::replay_state::{Cards, HOME, Intent, NONE, ReplayState, STOCK, WASTE};
use crate::search::shorten::edits::LooseReplay;

impl LooseReplay for Cards {
    type ReplayState = ReplayState;
    type Intent = Intent;

    fn has_won(table: &ReplayState) -> bool {
        table.in_play == 0
    }

    fn make(&self, table: &mut ReplayState, intent: Intent) -> Intent {
        table.carry(self, intent.card, intent.to)
    }

    #[inline(always)]
    fn nearest(&self, table: &ReplayState, intent: Intent) -> Option<Intent> {
        nearest_place(self, table, intent).map(|to| Intent { to, ..intent })
    }

    /// Every card must go home in the end.
    fn is_worth_retrying(table: &ReplayState, intent: Intent) -> bool {
        intent.to == HOME && table.place(intent.card) != HOME
    }

    /// A move to a pile.
    fn is_optional(intent: Intent) -> bool {
        intent.to < WASTE
    }

    /// Home, the other piles that take the card, and one empty pile.
    fn alternatives(&self, table: &ReplayState, intent: Intent) -> impl Iterator<Item = Intent> {
        let is_empty = |pile: u8| table.top(pile) == NONE;
        let empty = (0..self.piles).find(|&pile| is_empty(pile)).filter(|_| !is_empty(intent.to));
        let builds = (0..self.piles).filter(move |&pile| pile != intent.to && !is_empty(pile));
        let places = [HOME].into_iter().chain(builds).chain(empty);
        places
            .filter(move |&to| table.fits(self, intent.card, to))
            .map(move |to| Intent { to, ..intent })
    }
}

/// `None` if the card cannot move, or already lies where the intent would put it.
fn nearest_place(
    cards: &Cards,
    table: &ReplayState,
    Intent { card, to, onto }: Intent,
) -> Option<u8> {
    if to == STOCK {
        return (table.top(STOCK) == NONE && table.top(WASTE) != NONE).then_some(to);
    }
    let from = table.place(card);
    let can_move = || {
        table.top(from) == card
            || cards.groups && from.max(to) < WASTE && table.heads_a_run(cards, card)
    };
    if from == HOME || (from == STOCK) != (to == WASTE) || !can_move() {
        return None;
    }
    if to >= WASTE {
        return (to == WASTE || table.fits(cards, card, HOME)).then_some(to);
    }
    let fitting = |wants_empty: bool| {
        (0..cards.piles)
            .find(|&to| (table.top(to) == NONE) == wants_empty && table.fits(cards, card, to))
    };
    match onto {
        NONE if from != WASTE && table.under[usize::from(card)] == NONE => None,
        NONE => fitting(true).or_else(|| fitting(false)),
        _ if from != WASTE && table.under[usize::from(card)] == onto => None,
        _ if table.place(onto) < WASTE && table.top(table.place(onto)) == onto => {
            Some(table.place(onto))
        }
        _ => fitting(false).or_else(|| fitting(true)),
    }
}
