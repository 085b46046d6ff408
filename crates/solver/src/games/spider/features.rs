//! What Spider's network is told. It never sees a face-down card, so one network serves the hints
//! and the solver.

use thieves_net::architecture;

use super::runs::{PILES, builds, face_up};
use crate::games::tableau::state::{BLANK, Tableau, rank, suit};
use crate::games::tableau::variant::{EVERY_PART, FeatureSink, SHAPE};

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

#[inline(always)]
pub fn of_table(table: &Tableau, features: &mut impl FeatureSink) {
    let (mut gaps, mut blanks, mut openings) = (0, 0, 0u16);
    let (mut seen, mut surplus) = ([0u16; 8], [0i8; 17]);
    for pile in 0..PILES {
        let (cards, top) = (face_up(table, pile), table.top(pile));
        (gaps, blanks) = (gaps + usize::from(top == 0), blanks + usize::from(top == BLANK));
        openings |= 1 << rank(top);
        for &card in cards {
            seen[suit(card) & 7] |= 1 << rank(card);
            surplus[rank(card)] += 1;
        }
    }
    let rows = usize::from(table.draws).min(5);
    let hidden = table.face_down.iter().map(|&cards| usize::from(cards)).sum::<usize>();
    features.add(EVERY_PART, GAPS + rows, 2 * gaps);
    features.add(EVERY_PART, HIDDEN + rows, hidden.div_ceil(4));
    features.add(EVERY_PART, FINISHED + 1, table.homes.iter().map(|&runs| usize::from(runs)).sum());
    features.add(EVERY_PART, OPENINGS, (openings & 0x3ffc).count_ones() as usize);
    features.add(EVERY_PART, OPENINGS + 1, if blanks > 2 { 13 } else { 3 * blanks });
    for (part, ranks) in seen[..4].iter().enumerate() {
        features.add(part, FINISHED, 2 * usize::from(table.homes[part]));
        features.add(part, RANKS_SEEN, ranks.count_ones() as usize);
    }
    for rank in 1..13 {
        if let more @ 1.. = surplus[rank] - surplus[rank + 1] {
            features.add(EVERY_PART, SURPLUS + more.min(4) as usize - 1, rank);
        }
    }
    features.add_progress(10_000 * rows as i32);
}
