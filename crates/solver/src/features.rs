//! What the network is told about a position: for each card, a few facts about where it lies.
//!
//! A fact and the card's rank pick a row of weights, which is added to its suit's sums. The facts
//! of a pile depend on that pile alone, and the talon's on the talon alone, so both can be cached.

use thieves_rules::Build;

use crate::board::Board;
use crate::cards::{BLANK, CardSet, bits, lower, only, rank, suit};
#[cfg(any(test, feature = "training"))]
use crate::family::Family;
use crate::shape::ShapeId;
use crate::state::State;

/// Where each kind of fact begins.
const COVER: usize = 0;
const BREAKS: usize = COVER + 24;
const ON_OWN_LOWER: usize = BREAKS + 16;
const UNDER_RANK: usize = ON_OWN_LOWER + 1;
const OVER_RANK: usize = UNDER_RANK + 4;
const WASTE_DEPTH: usize = OVER_RANK + 4;
const WASTE_BENEATH: usize = WASTE_DEPTH + 10;
const STOCK: usize = WASTE_BENEATH + 16;
const HOME: usize = STOCK + 1;
const EMPTY_PILES: usize = HOME + 3;
const WASTE_SIZE: usize = EMPTY_PILES + 1;
const STOCK_SIZE: usize = WASTE_SIZE + 1;
/// The classic game's facts end here, and its network has no rows for the rest.
const PILES: usize = STOCK_SIZE + 1;
const REDEALS: usize = PILES + 1;
const COMES_ROUND: usize = REDEALS + 1;
/// The facts of games that build in suit end here.
const BASE: usize = COMES_ROUND + 2;
const BLANKS: usize = BASE + 3;
const UNDER_COVER: usize = BLANKS + 1;
const ON_BLANKS: usize = UNDER_COVER + 4;

/// From 0, for an empty foundation.
pub const RANKS: usize = 14;

/// How many rows a family's network has.
#[cfg(any(test, feature = "training"))]
pub fn rows(family: Family) -> usize {
    RANKS
        * match family {
            Family::Classic | Family::InSuit => PILES,
            Family::Redeal => BASE,
            _ => ON_BLANKS + 2,
        }
}

fn row(fact: usize, rank: impl Into<usize>) -> usize {
    fact * RANKS + rank.into()
}

pub fn of_pile(board: &Board, pile: ShapeId, mut emit: impl FnMut(usize, usize)) {
    let (shapes, mut breaks_above, mut highest_break) = (&board.shapes, 0, 0);
    let blanks = shapes.layers(pile).filter(|layer| layer.top == BLANK).count();
    for (cover, layer) in shapes.layers(pile).enumerate() {
        let (card, beneath) = (layer.top, shapes.layers(layer.below));
        if card == BLANK {
            // It may be of any suit, and what counts is how hard it is to get at.
            (0..4)
                .for_each(|suit| emit(suit, row(UNDER_COVER + breaks_above.min(3), highest_break)));
            breaks_above += 1;
            continue;
        }
        if board.rules.build != Build::Suit {
            let nearness = usize::from(cover > 0) + usize::from(breaks_above > 0);
            let guests = bits(layer.accepts.into());
            guests.for_each(|guest| emit(guest / 16, row(BASE + nearness, rank(card))));
        }
        let mut fact = |fact: usize| emit(suit(card), row(fact, rank(card)));
        if blanks > 0 {
            fact(ON_BLANKS + usize::from(blanks > 1));
        }
        let footing = if layer.len == 1 { 0 } else { 1 + usize::from(layer.run == 1) };
        fact(COVER + 3 * cover.min(7) + footing);
        fact(
            BREAKS
                + 4 * breaks_above.min(3)
                + beneath.clone().filter(|under| under.run == 1).count().min(3),
        );
        if beneath.clone().any(|under| lower(card) & only(under.top) != 0) {
            fact(ON_OWN_LOWER);
        }
        if breaks_above > 0 {
            fact(UNDER_RANK + usize::from(highest_break - 1) / 4);
        }
        if let Some(lowest) =
            beneath.map(|under| rank(under.top)).min().filter(|&lowest| lowest < rank(card))
        {
            fact(OVER_RANK + [0, 0, 1, 1, 2, 2, 2, 3][usize::from(lowest.min(7))]);
        }
        if layer.run == 1 {
            breaks_above += 1;
            highest_break = highest_break.max(rank(card));
        }
    }
}

/// Steps that widen with the depth, since near cards matter more exactly.
fn band(depth: usize) -> usize {
    const BANDS: &[u8] = b"012344555666677777788888888";
    BANDS.get(depth).map_or(9, |band| usize::from(band - b'0'))
}

/// Also counts the cards that lie above a lower one of their suit.
#[inline(always)]
pub fn of_waste(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) -> usize {
    let mut blockers = 0;
    let size = state.waste().count_ones() as usize;
    let (mut once, mut twice): (CardSet, CardSet) = (0, 0);
    for (height, index) in bits(state.waste()).enumerate() {
        let card = board.talon[index];
        // The cards beneath it are out of reach for as long as it needs somewhere to go.
        let beneath = once & lower(card);
        let count = usize::from(beneath != 0) + usize::from(beneath & beneath.wrapping_sub(1) != 0);
        let blocked = count.max(3 * usize::from(twice & lower(card) != 0));
        blockers += usize::from(beneath != 0);
        let company =
            usize::from(once & only(card + 1) != 0) + 2 * usize::from(once & only(card) != 0);
        emit(suit(card), row(WASTE_DEPTH + band(size - 1 - height), rank(card)));
        emit(suit(card), row(WASTE_BENEATH + 4 * blocked + company, rank(card)));
        twice |= once & only(card);
        once |= only(card);
    }
    (0..4).for_each(|suit| emit(suit, row(WASTE_SIZE, (size / 3).min(13))));
    blockers
}

/// Only what it holds, and not in which order, so the same network serves the fair player.
#[inline(always)]
pub fn of_stock(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) {
    for index in bits(state.stock()) {
        emit(suit(board.talon[index]), row(STOCK, rank(board.talon[index])));
    }
    let size = state.stock().count_ones().div_ceil(5).min(13) as usize;
    (0..4).for_each(|suit| emit(suit, row(STOCK_SIZE, size)));
}

/// What the relatives' own networks are told besides, of the talon and the rules.
#[inline(never)]
pub fn of_relative(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) {
    // To a player who cannot look, a face-down card may as well be in the stock.
    for &card in &board.talon[board.veiled.clone()] {
        emit(suit(card), row(STOCK, rank(card)));
    }
    let mut beneath: CardSet = 0;
    for card in
        bits(state.waste()).take_while(|_| state.redeals > 0).map(|index| board.talon[index])
    {
        emit(suit(card), row(COMES_ROUND + usize::from(beneath & lower(card) != 0), rank(card)));
        beneath |= only(card);
    }
    for suit in 0..4 {
        emit(suit, row(PILES, board.rules.piles));
        emit(suit, row(REDEALS, 13 * state.redeals.min(1)));
        if !board.veiled.is_empty() {
            emit(suit, row(BLANKS, board.veiled.len().div_ceil(3).min(13)));
        }
    }
}

pub fn of_foundation(nth: usize, height: u8) -> usize {
    row(HOME + nth, height)
}

/// Added to every suit's sums.
pub fn of_empty_piles(count: usize) -> usize {
    row(EMPTY_PILES, count.min(6))
}

/// Everything, worked out afresh.
#[cfg(any(test, feature = "training"))]
pub fn of_state(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) {
    board.piles(state).iter().for_each(|&pile| of_pile(board, pile, &mut emit));
    of_waste(board, state, &mut emit);
    of_stock(board, state, &mut emit);
    if !board.family.has_classic_network() {
        of_relative(board, state, &mut emit);
    }
    for suit in 0..4 {
        emit(suit, of_empty_piles(board.empty_piles(state)));
        board
            .homes(state, suit)
            .iter()
            .enumerate()
            .for_each(|(nth, &top)| emit(suit, of_foundation(nth, top)));
    }
}
