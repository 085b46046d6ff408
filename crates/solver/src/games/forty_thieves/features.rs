//! What the networks are told about a position: for each card, a few features of where it lies.
//!
//! A family and the card's rank pick a row of weights, which is added to its suit's sums. The
//! features of a pile depend on that pile alone, and the talon's on the talon alone, so both can be
//! cached. Each function calls `emit` with a suit and a row.

use thieves_net::{FAMILY_ROWS, Shape, architecture};
use thieves_rules::Build;

use super::board::Board;
use super::cards::{BLANK, CardSet, EVERY_CARD, bits, lower, only, rank, suit};
use super::piles::PileId;
use super::state::State;

const SHALLOW: Shape = Shape::Shallow { scale: 64 };

architecture! {
    /// A *break* is a card that does not build on the one beneath it.
    pub const CLASSIC = ("forty-thieves", SHALLOW, extends: None);
    /// How many cards lie on a card, and whether it lies on the table, on a card that it builds on,
    /// or on another.
    COVER: 24,
    /// The breaks above it and below it.
    BREAKS: 16,
    /// It lies above a lower card of its suit.
    ON_OWN_LOWER: 1,
    /// The rank of the highest break above it.
    UNDER_RANK: 4,
    /// The rank of the lowest card below it.
    OVER_RANK: 4,
    WASTE_DEPTH: 10,
    /// Which cards of its suit lie below it in the waste.
    WASTE_BENEATH: 16,
    STOCK: 1,
    HOME: 3,
    EMPTY_PILES: 1,
    WASTE_SIZE: 1,
    STOCK_SIZE: 1,
}

architecture! {
    pub const REDEAL = ("redeal", SHALLOW, extends: Some(&CLASSIC));
    PILES: 1,
    REDEALS: 1,
    /// A card in the waste that will come round again, by whether it lies above a lower one.
    AWAITS_REDEAL: 2,
}

architecture! {
    pub const MIXED_SUITS = ("mixed-suits", SHALLOW, extends: Some(&REDEAL));
    /// A card of another suit that this suit builds on, by how near the top it is.
    BASE: 3,
    /// How many cards lie face down.
    BLANKS: 1,
    /// A face-down card, by the breaks above it.
    UNDER_COVER: 4,
    /// A card lies above one face-down card, or several.
    ON_BLANKS: 2,
}

architecture! {
    pub const DEEP = ("forty-thieves-deep", Shape::Deep, extends: Some(&CLASSIC));
    /// How far in rank and in the waste a card is from the lower cards of its suit that lie below it.
    WASTE_GAPS: 16,
    /// The piles that it would take to uncover a card of the waste once the stock is spent, by its
    /// depth.
    PILES_NEEDED: 4,
    /// The most that any card but the top few would take.
    MOST_NEEDED: 1,
    /// The suit's share of that.
    OWN_NEED: 1,
    /// Where a card's two copies lie: one of 28 pairs of places.
    pub TWINS: 28,
    /// Where they lie, and where those of the next higher card do. These 28 by 28 rows serve every
    /// rank.
    pub NEIGHBOURS: 56 unordered,
}

fn row(family: usize, rank: impl Into<usize>) -> usize {
    family * FAMILY_ROWS + rank.into()
}

#[inline(always)]
pub fn of_pile(board: &Board, pile: PileId, mut emit: impl FnMut(usize, usize)) {
    let (table, mut breaks_above, mut highest_break) = (&board.pile_table, 0, 0);
    let blanks = table.layers(pile).filter(|layer| layer.top == BLANK).count();
    let builds_across_suits = board.rules.build != Build::Suit;
    for (cover, layer) in table.layers(pile).enumerate() {
        let (card, beneath) = (layer.top, table.layers(layer.below));
        if card == BLANK {
            // Its suit is unknown, so every suit is told how hard it is to uncover.
            (0..4)
                .for_each(|suit| emit(suit, row(UNDER_COVER + breaks_above.min(3), highest_break)));
            breaks_above += 1;
            continue;
        }
        if builds_across_suits {
            let nearness = usize::from(cover > 0) + usize::from(breaks_above > 0);
            let takers = bits(layer.accepts.into());
            takers.for_each(|taker| emit(taker / 16, row(BASE + nearness, rank(card))));
        }
        let mut feature = |family: usize| emit(suit(card), row(family, rank(card)));
        if blanks > 0 {
            feature(ON_BLANKS + usize::from(blanks > 1));
        }
        let rests_on = if layer.len == 1 { 0 } else { 1 + usize::from(layer.run == 1) };
        feature(COVER + 3 * cover.min(7) + rests_on);
        feature(
            BREAKS
                + 4 * breaks_above.min(3)
                + beneath.clone().filter(|under| under.run == 1).count().min(3),
        );
        if beneath.clone().any(|under| lower(card) & only(under.top) != 0) {
            feature(ON_OWN_LOWER);
        }
        if breaks_above > 0 {
            feature(UNDER_RANK + usize::from(highest_break - 1) / 4);
        }
        if let Some(lowest) =
            beneath.map(|under| rank(under.top)).min().filter(|&lowest| lowest < rank(card))
        {
            feature(OVER_RANK + [0, 0, 1, 1, 2, 2, 2, 3][usize::from(lowest.min(7))]);
        }
        if layer.run == 1 {
            breaks_above += 1;
            highest_break = highest_break.max(rank(card));
        }
    }
}

/// Groups depths in the waste. The groups widen, since a deep card's exact depth matters less.
fn band(depth: usize) -> usize {
    const BANDS: &[u8] = b"012344555666677777788888888";
    BANDS.get(depth).map_or(9, |band| usize::from(band - b'0'))
}

/// Returns the number of cards that lie above a lower one of their suit.
#[inline(always)]
pub fn of_waste(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) -> usize {
    let mut blockers = 0;
    let size = state.waste().count_ones() as usize;
    let (mut once, mut twice): (CardSet, CardSet) = (0, 0);
    for (height, index) in bits(state.waste()).enumerate() {
        let card = board.talon[index];
        // It cannot go home before these lower cards, so it needs a pile to uncover them.
        let beneath = once & lower(card);
        let count = usize::from(beneath != 0) + usize::from(beneath & beneath.wrapping_sub(1) != 0);
        let blocked = count.max(3 * usize::from(twice & lower(card) != 0));
        blockers += usize::from(beneath != 0);
        let next_or_twin =
            usize::from(once & only(card + 1) != 0) + 2 * usize::from(once & only(card) != 0);
        emit(suit(card), row(WASTE_DEPTH + band(size - 1 - height), rank(card)));
        emit(suit(card), row(WASTE_BENEATH + 4 * blocked + next_or_twin, rank(card)));
        twice |= once & only(card);
        once |= only(card);
    }
    (0..4).for_each(|suit| emit(suit, row(WASTE_SIZE, (size / 3).min(13))));
    blockers
}

/// The features of the waste that only the deep network has.
#[inline(always)]
pub fn of_waste_in_detail(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) {
    // By suit and rank, the height of the deepest card that is lower.
    let (mut beneath, mut deepest_lower): (CardSet, _) = (0, [[u8::MAX; 16]; 4]);
    let (size, mut both_beneath, mut most_tops) = (state.waste().count_ones() as u8, 0, [0; 2]);
    let count = |tops: [CardSet; 2], cards: CardSet| {
        ((tops[0] & cards).count_ones() + (tops[1] & cards).count_ones()) as usize
    };
    for (height, index) in (0..).zip(bits(state.waste())) {
        let card = board.talon[index];
        let deepest = &mut deepest_lower[suit(card)];
        if let Some(highest) = (beneath & lower(card)).checked_ilog2() {
            let gap =
                (u32::from(card) - highest - 1).checked_ilog2().map_or(0, |log| 1 + log.min(2));
            let wait = ((height - deepest[usize::from(rank(card))] + 1).ilog2() - 1).min(3);
            emit(suit(card), row(WASTE_GAPS + (4 * gap + wait) as usize, rank(card)));
        }
        for (other, deepest) in (0..).zip(deepest) {
            *deepest = (*deepest).min(if other > rank(card) { height } else { u8::MAX });
        }
        both_beneath |= beneath & only(card);
        beneath |= only(card);
        // A card whose next lower card is still in the waste must be the top of a pile.
        let tops = [beneath, both_beneath].map(|hidden| hidden << 1 & !hidden);
        let (needed, depth) = (count(tops, EVERY_CARD), size - 1 - height);
        emit(
            suit(card),
            row(PILES_NEEDED + usize::from(depth / 4).min(3), needed.clamp(4, 17) - 4),
        );
        if depth >= 3 && needed > count(most_tops, EVERY_CARD) {
            most_tops = tops;
        }
    }
    for suit in 0..4 {
        emit(suit, row(MOST_NEEDED, count(most_tops, EVERY_CARD).clamp(4, 17) - 4));
        emit(suit, row(OWN_NEED, count(most_tops, EVERY_CARD & 0xffff << (16 * suit)).min(13)));
    }
}

/// The stock's cards but not their order, so that the same network serves the fair player.
#[inline(always)]
pub fn of_stock(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) {
    for index in bits(state.stock()) {
        emit(suit(board.talon[index]), row(STOCK, rank(board.talon[index])));
    }
    let size = state.stock().count_ones().div_ceil(5).min(13) as usize;
    (0..4).for_each(|suit| emit(suit, row(STOCK_SIZE, size)));
}

/// The features of the talon and the rules that the classic network lacks.
#[inline(never)]
pub fn of_relative(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) {
    // To a player who cannot look, a face-down card may as well be in the stock.
    for &card in &board.talon[board.hidden.clone()] {
        emit(suit(card), row(STOCK, rank(card)));
    }
    let mut beneath: CardSet = 0;
    for card in
        bits(state.waste()).take_while(|_| state.redeals > 0).map(|index| board.talon[index])
    {
        emit(suit(card), row(AWAITS_REDEAL + usize::from(beneath & lower(card) != 0), rank(card)));
        beneath |= only(card);
    }
    for suit in 0..4 {
        emit(suit, row(PILES, board.rules.piles));
        emit(suit, row(REDEALS, 13 * state.redeals.min(1)));
        if !board.hidden.is_empty() {
            emit(suit, row(BLANKS, board.hidden.len().div_ceil(3).min(13)));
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

/// Every feature of a state, with no caching.
pub fn of_state(board: &Board, state: &State, mut emit: impl FnMut(usize, usize)) {
    board.piles(state).iter().for_each(|&pile| of_pile(board, pile, &mut emit));
    of_waste(board, state, &mut emit);
    of_stock(board, state, &mut emit);
    if board.has_relative_features {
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
