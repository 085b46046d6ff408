//! From a real position to a board and a state.

use thieves_rules::{Card, Position, Suit};

use super::Board;
use crate::cards::{BLANK, NO_CARD, code, only};
use crate::family::Family;
use crate::shape::{EMPTY, Shapes};
use crate::state::{MOST_DECKS, MOST_PILES, State};

impl Board {
    /// `None` for a position too large to pack, which no dealt game is.
    pub fn new(position: &Position) -> Option<(Board, State)> {
        Board::pack(position, |_| 0)
    }

    /// The same, with a blank in place of each face-down card.
    pub fn blind(position: &Position) -> Option<(Board, State)> {
        Board::pack(position, |pile| position.face_down(pile))
    }

    fn pack(position: &Position, blanks: impl Fn(u8) -> usize) -> Option<(Board, State)> {
        let rules = *position.rules();
        let size = position.waste().len() + position.stock().len();
        let veiled = (0..rules.piles)
            .rev()
            .flat_map(|pile| position.pile(pile)[..blanks(pile)].iter().rev());
        let talon = position.waste().iter().chain(position.stock().iter().rev());
        let cards: Vec<Card> = talon.chain(veiled).copied().collect();
        if cards.len() > 127
            || usize::from(rules.piles) > MOST_PILES
            || usize::from(rules.decks) > MOST_DECKS
        {
            return None;
        }
        let (mut accepts, mut watched) = ([0; 64], [1, 2, 4, 8]);
        for (card, base) in Card::deck().flat_map(|card| Card::deck().map(move |base| (card, base)))
        {
            if rules.builds(card, base) {
                accepts[usize::from(code(base))] |= only(code(card));
                watched[base.suit() as usize] |= 1 << card.suit() as u8;
            }
        }
        let mut board = Board {
            rules,
            family: Family::of(&rules),
            shapes: Shapes::new(accepts),
            talon: [NO_CARD; 128],
            veiled: size..cards.len(),
            shuffles: 0,
            watched,
            has_idle_swaps: rules.has_idle_swaps(),
        };
        board.talon.iter_mut().zip(&cards).for_each(|(slot, &card)| *slot = code(card));
        let mut state = State {
            talon: (1 << size) - 1,
            piles_hash: 0,
            piles: [EMPTY; MOST_PILES],
            homes: [[0; MOST_DECKS]; 4],
            cursor: position.waste().len() as u8,
            redeals: position.redeals(),
        };
        for (homes, suit) in state.homes.iter_mut().zip(Suit::ALL) {
            homes[..rules.decks.into()].copy_from_slice(position.foundations(suit));
        }
        for pile in 0..rules.piles {
            let shown = position.pile(pile)[blanks(pile)..].iter().map(|&card| code(card));
            let cards = std::iter::repeat_n(BLANK, blanks(pile)).chain(shown);
            let shape = board.shapes.dealt(cards, position.face_down(pile));
            board.set_pile(&mut state, pile, shape);
        }
        Some((board, state))
    }
}
