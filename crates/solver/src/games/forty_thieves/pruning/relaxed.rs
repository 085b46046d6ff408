//! A quick proof of loss: an easier game that cannot be won either.
//!
//! In the easier game a card vanishes as soon as it could go home or onto a build, and every card
//! that has ever been free can be built on for ever, by any number of cards. Until a pile is
//! emptied, whatever a real series of moves frees or plays is therefore freed or played here too,
//! no later in the stock. Here no move can hurt, so making them all is the best play. If that
//! empties no pile, the real game empties none, and a win must empty them all.

use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::cards::{CardSet, Code, bits, only};
use crate::games::forty_thieves::piles::{EMPTY, PileId};
use crate::games::forty_thieves::state::{MOST_PILES, State};

/// A position of the easier game.
struct Relaxed {
    piles: [PileId; MOST_PILES],
    waste: u128,
    /// The cards that some pile would take.
    builds: CardSet,
    /// The cards that some foundation would take.
    homes: CardSet,
    /// The cards that have been free to move at some time.
    freed: CardSet,
}

impl Relaxed {
    /// `None` where the argument does not hold: it needs cards that move singly, no redeal to come
    /// and no empty pile.
    #[inline(always)]
    fn new(board: &Board, state: &State) -> Option<Relaxed> {
        if board.rules.groups || state.redeals > 0 || board.empty_piles(state) > 0 {
            return None;
        }
        let mut relaxed = Relaxed {
            piles: state.piles,
            waste: state.waste(),
            builds: 0,
            homes: board.wanted_home(state),
            freed: 0,
        };
        board.piles(state).iter().for_each(|&pile| relaxed.free(board, board.pile_table[pile].top));
        Some(relaxed)
    }

    #[inline(always)]
    fn free(&mut self, board: &Board, card: Code) {
        self.builds |= board.pile_table[card.into()].accepts;
        self.freed |= only(card);
    }

    #[inline(always)]
    fn takes(&self, card: Code) -> bool {
        (self.builds | self.homes) & only(card) != 0
    }

    /// Makes every move but a draw, and says whether that empties a pile.
    #[inline(always)]
    fn empties_a_pile(&mut self, board: &Board) -> bool {
        loop {
            let before = (self.homes, self.freed);
            self.homes |= (self.homes & self.freed) << 1;
            for pile in 0..usize::from(board.rules.piles) {
                while self.takes(board.pile_table[self.piles[pile]].top) {
                    self.piles[pile] = board.pile_table[self.piles[pile]].below;
                    if self.piles[pile] == EMPTY {
                        return true;
                    }
                    self.free(board, board.pile_table[self.piles[pile]].top);
                }
            }
            while let Some(top) =
                self.waste.checked_ilog2().filter(|&top| self.takes(board.talon[top as usize]))
            {
                self.waste ^= 1 << top;
                self.free(board, board.talon[top as usize]);
            }
            if before == (self.homes, self.freed) {
                return false;
            }
        }
    }
}

/// True only if no series of moves can empty a pile.
#[inline(always)]
pub fn is_hopeless(board: &Board, state: &State) -> bool {
    let Some(mut relaxed) = Relaxed::new(board, state) else { return false };
    let mut stock = bits(state.stock());
    while !relaxed.empties_a_pile(board) {
        let mut draw = |next: usize| {
            relaxed.waste |= 1 << next;
            relaxed.takes(board.talon[next])
        };
        if !stock.any(&mut draw) {
            return true;
        }
    }
    false
}

/// False only if no series of moves without a draw can play the top of the waste.
#[inline(always)]
pub fn may_play_waste(board: &Board, state: &State) -> bool {
    Relaxed::new(board, state).is_none_or(|mut relaxed| {
        relaxed.takes(board.waste_top(state))
            || relaxed.empties_a_pile(board)
            || relaxed.waste != state.waste()
    })
}
