//! The runs at the ends of Spider's piles.

use crate::games::tableau::state::{Tableau, rank};

pub const PILES: usize = 10;

#[inline(always)]
pub fn face_up(table: &Tableau, pile: usize) -> &[u8] {
    &table.pile(pile)[table.face_down[pile].into()..]
}

#[inline(always)]
pub fn builds(card: u8, base: u8) -> bool {
    rank(card) + 1 == rank(base)
}

/// How many of the last cards are a run of one suit.
#[inline(always)]
pub fn run_length(cards: &[u8]) -> usize {
    let links = cards.windows(2).rev().take_while(|pair| pair[0] == pair[1] + 1);
    links.count() + usize::from(!cards.is_empty())
}

/// The sizes of the runs that make up some cards, from the buried one on.
#[inline(always)]
pub fn sizes(cards: &[u8]) -> impl Iterator<Item = u8> {
    cards.chunk_by(|&base, &card| base == card + 1).map(|run| run.len() as u8)
}
