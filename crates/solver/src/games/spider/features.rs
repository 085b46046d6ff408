//! What Spider's networks are told. They never see a face-down card.

use thieves_net::{EVERY_PART, Shape, architecture};

use super::runs::{PILES, builds, face_up};
use crate::games::tableau::state::{BLANK, Tableau, rank, suit};
use crate::games::tableau::variant::{FeatureSink, SHAPE};

architecture! {
    /// A *break* is a card that lies on one that it does not build on.
    pub const ARCHITECTURE = ("spider", SHAPE, extends: None);
    /// A run's highest rank, by what it lies on and by the breaks over it.
    HEAD: 12,
    /// Its lowest rank, by what lies on it: nothing, runs in sequence, one break, more, or a blank.
    TAIL: 5,
    /// Its length, by the breaks over it.
    LENGTH: 3,
    /// A pile's breaks, by its face-down cards and by whether a blank ends it.
    BREAKS: 12,
    /// Its runs, by whether it has face-down cards.
    RUNS: 2,
    /// How many cards are face down under a king.
    UNDER_KING: 1,
    /// The runs above a pile's last break.
    SEQUENCE: 1,
    /// Empty piles, by the rows left.
    GAPS: 6,
    /// Face-down cards in fours, by the rows left.
    HIDDEN: 6,
    /// A suit's finished runs, and then those of all suits.
    FINISHED: 2,
    /// How many ranks of a suit are in view.
    RANKS_SEEN: 1,
    /// How many ranks a card that is turned could be built on, and the blanks.
    OPENINGS: 2,
    /// A rank that needs a place to go, by how many more of it do than there are places in view.
    SURPLUS: 4,
}

architecture! {
    /// For the hints. `reach.rs` says what *sequences* and *levels* are.
    pub const DEEP = ("spider-deep", Shape::Deep, extends: Some(&ARCHITECTURE));
    /// How much higher or lower a break is than the card beneath it, by the breaks over it.
    BREAK_STEP: 6,
    /// A sequence's runs, and then its cards, by the breaks over it.
    SEQUENCE_RUNS: 3,
    SEQUENCE_CARDS: 3,
    /// A run's head, where the next higher card of its suit ends a run in its own pile: below or above.
    PARENT_IN_PILE: 2,
    /// The length of a run that begins with a king or ends with an ace, by the breaks over it.
    END_RUN: 6,
    /// The rank of a pile's deepest card in view, by its face-down cards and by whether it has breaks.
    FOOT: 6,
    /// A card that has not been seen, by how many copies.
    pub UNSEEN: 4,
    /// Each of the rest is doubled, for a table on which a row has just been dealt.
    /// How many runs of each level have their parent at the end of a run of each level, or unseen.
    pub JOINS: 40,
    /// The ranks of a suit down to level 1, and to level 2.
    pub SUIT_AT_HAND: 4,
    /// How many ranks that top and second sequences need are free now, soon, later or never.
    pub BREAK_PLACES: 16,
    /// How many places a pile lacks now and soon, by its face-down cards, mixed runs and kings.
    pub CLEARING: 36 unordered,
    /// Its face-down cards, by how many more empty piles it would take to clear than there are.
    pub DEFICIT: 14,
    /// The share of the unseen cards that would build, in suit or not; that would be built on, in suit
    /// or not; that would let a pile be cleared; and that are kings.
    pub OUTS: 12,
}

#[inline(always)]
pub fn of_pile(table: &Tableau, pile: usize, features: &mut impl FeatureSink) {
    let (mut cards, hidden) = (face_up(table, pile), usize::from(table.face_down[pile]));
    let Some(&top) = cards.last() else { return features.add_progress(1500) };
    let is_blank = top == BLANK;
    cards = &cards[..cards.len() - usize::from(is_blank)];
    let (mut breaks, mut runs, mut sequence, mut end) = (usize::from(is_blank), 0, 0, cards.len());
    while end > 0 {
        let (tail, mut start) = (cards[end - 1], end - 1);
        while start > 0 && cards[start - 1] == cards[start] + 1 {
            start -= 1;
        }
        let (head, part) = (cards[start], suit(tail) & 3);
        let footing = match start {
            0 => 2 + usize::from(hidden == 0),
            _ => usize::from(builds(head, cards[start - 1])),
        };
        let cover = match breaks {
            0 => usize::from(runs > 0),
            1 if is_blank => 4,
            _ => 1 + breaks.min(2),
        };
        features.add(part, HEAD + 3 * footing + breaks.min(2), rank(head));
        features.add(part, TAIL + cover, rank(tail));
        features.add(part, LENGTH + breaks.min(2), end - start);
        if rank(head) == 13 && footing != 3 {
            features.add(EVERY_PART, UNDER_KING, hidden);
        }
        sequence += usize::from(breaks == usize::from(is_blank));
        (breaks, runs, end) = (breaks + usize::from(footing == 0), runs + 1, start);
    }
    features.add(EVERY_PART, BREAKS + 2 * hidden.min(5) + usize::from(is_blank), breaks);
    features.add(EVERY_PART, RUNS + usize::from(hidden > 0), runs);
    features.add(EVERY_PART, SEQUENCE, sequence);
    features.add_progress(-400 * (runs + breaks + hidden) as i32);
}

/// The features of a pile that only the deep network has.
pub fn of_pile_in_detail(table: &Tableau, pile: usize, features: &mut impl FeatureSink) {
    let shown = face_up(table, pile);
    let cards = shown.strip_suffix(&[BLANK]).unwrap_or(shown);
    let runs = || cards.chunk_by(|&base, &card| base == card + 1);
    let (mut breaks, mut end) = (shown.len() - cards.len(), cards.len());
    for sequence in cards.chunk_by(|&base, &card| builds(card, base)).rev() {
        let (depth, head) = (breaks.min(2), rank(sequence[0]));
        end -= sequence.len();
        if let Some(base) = cards[..end].last().map(|&card| rank(card)) {
            features.add(
                EVERY_PART,
                BREAK_STEP + 2 * depth + usize::from(head < base),
                head.abs_diff(base),
            );
        } else {
            let hidden = usize::from(table.face_down[pile]).min(2);
            features.add(
                EVERY_PART,
                FOOT + 2 * hidden + usize::from(cards.len() > sequence.len()),
                head,
            );
        }
        let mut count = 0;
        for run in sequence.chunk_by(|&base, &card| base == card + 1) {
            for (nth, is_end) in
                [rank(run[0]) == 13, rank(run[run.len() - 1]) == 1].into_iter().enumerate()
            {
                if is_end {
                    features.add(suit(run[0]), END_RUN + 2 * depth + nth, run.len());
                }
            }
            count += 1;
        }
        features.add(EVERY_PART, SEQUENCE_RUNS + depth, count);
        features.add(EVERY_PART, SEQUENCE_CARDS + depth, sequence.len());
        breaks += 1;
    }
    for (height, run) in runs().enumerate() {
        if let Some(parent) = runs().position(|other| other[other.len() - 1] == run[0] + 1) {
            features.add(suit(run[0]), PARENT_IN_PILE + usize::from(parent > height), rank(run[0]));
        }
    }
}

/// The features of the piles' ends and of the stock. Returns the number of empty piles.
#[inline(always)]
pub fn of_ends(table: &Tableau, features: &mut impl FeatureSink) -> usize {
    let (mut gaps, mut blanks, mut openings) = (0, 0, 0u16);
    for pile in 0..PILES {
        let top = table.top(pile);
        (gaps, blanks) = (gaps + usize::from(top == 0), blanks + usize::from(top == BLANK));
        openings |= 1 << rank(top);
    }
    let rows = usize::from(table.draws).min(5);
    let hidden = table.face_down.iter().map(|&cards| usize::from(cards)).sum::<usize>();
    features.add(EVERY_PART, GAPS + rows, 2 * gaps);
    features.add(EVERY_PART, HIDDEN + rows, hidden.div_ceil(4));
    features.add(EVERY_PART, OPENINGS, (openings & 0x3ffc).count_ones() as usize);
    features.add(EVERY_PART, OPENINGS + 1, if blanks > 2 { 13 } else { 3 * blanks });
    features.add_progress(10_000 * rows as i32);
    gaps
}

/// The features that depend on which cards are in view or at home, and not on where they lie.
#[inline(always)]
pub fn of_cards_seen(table: &Tableau, features: &mut impl FeatureSink) {
    let (mut seen, mut surplus) = ([0u16; 8], [0i8; 17]);
    for pile in 0..PILES {
        for &card in face_up(table, pile) {
            seen[suit(card) & 7] |= 1 << rank(card);
            surplus[rank(card)] += 1;
        }
    }
    features.add(EVERY_PART, FINISHED + 1, table.homes.iter().map(|&runs| usize::from(runs)).sum());
    for (part, ranks) in seen[..4].iter().enumerate() {
        features.add(part, FINISHED, 2 * usize::from(table.homes[part]));
        features.add(part, RANKS_SEEN, ranks.count_ones() as usize);
    }
    for rank in 1..13 {
        if let more @ 1.. = surplus[rank] - surplus[rank + 1] {
            features.add(EVERY_PART, SURPLUS + more.min(4) as usize - 1, rank);
        }
    }
}
