//! From a real position to a board.

use thieves_rules::{Card, Position, Rank, Suit};

use super::board::Board;
use super::cards::{BLANK, NO_CARD, code, only, suit};
use super::piles::{EMPTY, PileTable};
use super::pruning::safe_cards::watched_suits;
use super::state::{MOST_DECKS, MOST_PILES, State};
use crate::setup::Setup;

/// The waste and the stock share one mask of 128 bits.
const MOST_TALON: usize = 127;

/// The limit that keeps a position from being searched, if it is past one.
pub fn limit_passed(position: &Position) -> Option<String> {
    let cards = position.waste().len() + position.stock().len();
    (cards > MOST_TALON).then(|| {
        format!("the solver takes at most {MOST_TALON} cards in the waste and the stock together, and this has {cards}")
    })
}

impl Board {
    /// `None` for a position too large to pack, which no dealt game is.
    pub fn new(position: &Position, setup: &Setup) -> Option<Board> {
        Board::with_blanks(position, setup, |_| 0)
    }

    /// The same, with a blank in place of each face-down card.
    pub fn blind(position: &Position, setup: &Setup) -> Option<Board> {
        Board::with_blanks(position, setup, |pile| position.face_down(pile))
    }

    fn with_blanks(
        position: &Position,
        setup: &Setup,
        blanks: impl Fn(u8) -> usize,
    ) -> Option<Board> {
        let rules = *position.rules();
        let size = position.waste().len() + position.stock().len();
        let hidden = (0..rules.piles)
            .rev()
            .flat_map(|pile| position.pile(pile)[..blanks(pile)].iter().rev());
        let talon = position.waste().iter().chain(position.stock().iter().rev());
        let cards: Vec<Card> = talon.chain(hidden).copied().collect();
        if cards.len() > MOST_TALON
            || usize::from(rules.piles) > MOST_PILES
            || usize::from(rules.decks) > MOST_DECKS
        {
            return None;
        }
        let mut accepts = [0; 64];
        for base in Card::deck() {
            let lower = Rank::new(base.rank().number() - 1).into_iter();
            for card in lower.flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit))) {
                accepts[usize::from(code(base))] |=
                    only(code(card)) * u64::from(rules.builds(card, base));
            }
        }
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
        let mut board = Board {
            rules,
            setup: setup.clone(),
            has_relative_features: setup.network.architecture.extends.is_some(),
            start: state,
            pile_table: PileTable::new(accepts),
            talon: [NO_CARD; 128],
            talon_by_suit: [0; 4],
            hidden: size..cards.len(),
            talon_version: 0,
            watched_suits: watched_suits(&accepts),
            skips_idle_swaps: rules.has_idle_swaps(),
        };
        for (index, card) in cards.into_iter().map(code).enumerate() {
            board.talon[index] = card;
            board.talon_by_suit[suit(card)] |= 1 << index;
        }
        for pile in 0..rules.piles {
            let shown = position.pile(pile)[blanks(pile)..].iter().map(|&card| code(card));
            let cards = std::iter::repeat_n(BLANK, blanks(pile)).chain(shown);
            let id = board.pile_table.dealt(cards, position.face_down(pile));
            board.set_pile(&mut state, pile, id);
        }
        board.start = state;
        Some(board)
    }
}
