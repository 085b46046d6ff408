//! A card that can lose nothing by going home goes at once.
//!
//! A card of rank r is safe when every foundation of its own suit, and of each suit that builds
//! on it, has reached r - 1. No card that could lie on it is still in play, so it is of no use
//! on the table; and every copy of it has a foundation waiting, so it takes no other's place.
//! Any win, with this card's moves struck out, is therefore still a win once it has gone home.

use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::cards::{CardSet, bits, only, rank, suit};
use crate::games::forty_thieves::state::{MOST_DECKS, State};
use crate::games::forty_thieves::step::Step;

/// For each suit, a bit for itself and for each suit that builds on it. `accepts` holds the cards
/// that may lie on each card.
pub fn watched_suits(accepts: &[CardSet; 64]) -> [u8; 4] {
    std::array::from_fn(|suit| {
        let builders = accepts[16 * suit..][..16].iter().fold(0, |all, set| all | set);
        bits(builders.into()).fold(1 << suit, |suits, card| suits | 1 << (card / 16))
    })
}

impl Board {
    #[inline(always)]
    pub fn safe_cards(&self, state: &State) -> CardSet {
        let lowest =
            |suit: usize| state.homes[suit][usize::from(self.rules.decks - 1) % MOST_DECKS];
        let of_suit = |suit: usize| {
            let watched = self.watched_suits[suit];
            let is_safe = watched == 1 << suit
                || (0..4).all(|other| watched >> other & 1 == 0 || lowest(other) >= lowest(suit));
            CardSet::from(is_safe) << (16 * suit + usize::from(lowest(suit)) + 1)
        };
        (0..4).fold(0, |set, suit| set | of_suit(suit))
    }

    /// Sends home every safe card, telling `made` of each.
    pub fn send_safe_cards(&mut self, state: &mut State, mut made: impl FnMut(Step)) {
        loop {
            let safe = self.safe_cards(state);
            let from_pile = || {
                self.piles(state)
                    .iter()
                    .position(|&pile| safe & only(self.pile_table[pile].top) != 0)
            };
            let from_waste = (safe & only(self.waste_top(state)) != 0).then_some(Step::WASTE);
            let Some(from) = from_waste.or_else(|| Some(from_pile()? as u8)) else { return };
            self.apply(state, Step::single(from, Step::HOME));
            made(Step::single(from, Step::HOME));
        }
    }

    /// The state after a step and the safe cards that follow it. No safe card may be free before
    /// it.
    #[inline(always)]
    pub fn after_with_safe_cards(&mut self, state: &State, step: Step) -> State {
        let mut next = *state;
        self.apply(&mut next, step);
        // Unless a foundation has risen, only the card that was uncovered can be newly safe.
        let uncovered = match step.from {
            from if from == Step::WASTE || step.count == 0 => self.waste_top(&next),
            from => self.pile_table[next.piles[usize::from(from)]].top,
        };
        let is_next_for_lowest = rank(uncovered)
            == self.homes(&next, suit(uncovered))[usize::from(self.rules.decks - 1)] + 1;
        if step.to == Step::HOME || is_next_for_lowest {
            self.send_safe_cards(&mut next, |_| {});
        }
        next
    }

    /// The start, with its safe cards sent home.
    pub fn root(&mut self) -> State {
        let mut root = self.start;
        self.send_safe_cards(&mut root, |_| {});
        root
    }
}
