//! What Spider's network is told. It never sees a face-down card, so one network serves the hints
//! and the solver.

use super::runs::{PILES, builds, face_up};
use crate::games::tableau::table::{BLANK, Table, rank, suit};
use crate::games::tableau::variant::{EVERY_PART, Facts};

// Each is the first of its families. A *break* is a card that lies on one that it does not build on.
/// A run's highest rank, by what it lies on and by the breaks over it.
const HEAD: usize = 0;
/// Its lowest rank, by what lies on it: nothing, runs in sequence, one break, more, or a blank.
const TAIL: usize = HEAD + 4 * 3;
/// Its length, by the breaks over it.
const LENGTH: usize = TAIL + 5;
/// A pile's breaks, by its face-down cards and by whether a blank ends it.
const BREAKS: usize = LENGTH + 3;
/// Its runs, by whether it has face-down cards.
const RUNS: usize = BREAKS + 6 * 2;
/// How many cards are face down under a king.
const UNDER_KING: usize = RUNS + 2;
/// The runs above a pile's last break.
const SEQUENCE: usize = UNDER_KING + 1;
/// Empty piles, by the rows left.
const GAPS: usize = SEQUENCE + 1;
/// Face-down cards in fours, by the rows left.
const HIDDEN: usize = GAPS + 6;
/// A suit's finished runs, and then everyone's.
const FINISHED: usize = HIDDEN + 6;
/// How many ranks of a suit are in view.
const RANKS_SEEN: usize = FINISHED + 2;
/// How many ranks a card that is turned could be built on, and the blanks.
const OPENINGS: usize = RANKS_SEEN + 1;
/// A rank that needs a place to go, by how many more of it do than there are places in view.
const SURPLUS: usize = OPENINGS + 2;
#[cfg(any(test, feature = "training"))]
pub const FAMILIES: usize = SURPLUS + 4;

#[inline(always)]
pub fn of_pile(table: &Table, pile: usize, facts: &mut impl Facts) {
    let (mut cards, hidden) = (face_up(table, pile), usize::from(table.face_down[pile]));
    let Some(&top) = cards.last() else { return facts.add_progress(1500) };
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
        facts.add(part, HEAD + 3 * footing + breaks.min(2), rank(head));
        facts.add(part, TAIL + cover, rank(tail));
        facts.add(part, LENGTH + breaks.min(2), end - start);
        if rank(head) == 13 && footing != 3 {
            facts.add(EVERY_PART, UNDER_KING, hidden);
        }
        sequence += usize::from(breaks == usize::from(is_blank));
        (breaks, runs, end) = (breaks + usize::from(footing == 0), runs + 1, start);
    }
    facts.add(EVERY_PART, BREAKS + 2 * hidden.min(5) + usize::from(is_blank), breaks);
    facts.add(EVERY_PART, RUNS + usize::from(hidden > 0), runs);
    facts.add(EVERY_PART, SEQUENCE, sequence);
    facts.add_progress(-400 * (runs + breaks + hidden) as i32);
}

#[inline(always)]
pub fn of_table(table: &Table, facts: &mut impl Facts) {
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
    facts.add(EVERY_PART, GAPS + rows, 2 * gaps);
    facts.add(EVERY_PART, HIDDEN + rows, hidden.div_ceil(4));
    facts.add(EVERY_PART, FINISHED + 1, table.homes.iter().map(|&runs| usize::from(runs)).sum());
    facts.add(EVERY_PART, OPENINGS, (openings & 0x3ffc).count_ones() as usize);
    facts.add(EVERY_PART, OPENINGS + 1, if blanks > 2 { 13 } else { 3 * blanks });
    for (part, ranks) in seen[..4].iter().enumerate() {
        facts.add(part, FINISHED, 2 * usize::from(table.homes[part]));
        facts.add(part, RANKS_SEEN, ranks.count_ones() as usize);
    }
    for rank in 1..13 {
        if let more @ 1.. = surplus[rank] - surplus[rank + 1] {
            facts.add(EVERY_PART, SURPLUS + more.min(4) as usize - 1, rank);
        }
    }
    facts.add_progress(10_000 * rows as i32);
}
