//! Features that relate Spider's piles to each other: which runs could be joined, which piles
//! could be cleared, and what the next card is likely to do.
//!
//! A *sequence* is a series of runs that build on each other, whatever their suits. Each run has a
//! *level*: 0 at the top of its pile, 1 elsewhere in the top sequence, 2 in the next sequence, and 3
//! below that. The blanks of a row that has just been dealt are left out.

use thieves_net::EVERY_PART;

use super::features::{BREAK_PLACES, CLEARING, DEFICIT, JOINS, OUTS, SUIT_AT_HAND, UNSEEN};
use super::runs::{PILES, builds, face_up};
use crate::games::tableau::state::{BLANK, Tableau, rank, suit};
use crate::games::tableau::variant::FeatureSink;

/// A bit for each card, by its code.
type CardSet = u64;
/// A bit for each rank.
type RankSet = u16;

const LEVELS: usize = 4;
/// Times a set of ranks, it gives their cards in every suit.
const EVERY_SUIT: CardSet = 0x0001_0001_0001_0001;
/// What a king would need to be built on.
const ABOVE_KINGS: RankSet = 1 << 14;

fn only(card: u8) -> CardSet {
    1 << (card & 63)
}

#[inline(always)]
fn ranks_of(cards: CardSet) -> RankSet {
    let halves = cards | cards >> 32;
    (halves | halves >> 16) as RankSet
}

/// Some runs, by level.
#[derive(Clone, Copy, Default)]
struct Runs {
    /// Their highest cards, their lowest, and all of them.
    heads: [CardSet; LEVELS],
    tails: [CardSet; LEVELS],
    cards: [CardSet; LEVELS],
    /// The heads that lie on a face-down card or a break, and so gain by moving.
    loose_heads: [CardSet; LEVELS],
}

impl Runs {
    #[inline(always)]
    fn add(&mut self, other: &Runs) {
        for level in 0..LEVELS {
            self.heads[level] |= other.heads[level];
            self.tails[level] |= other.tails[level];
            self.cards[level] |= other.cards[level];
            self.loose_heads[level] |= other.loose_heads[level];
        }
    }
}

/// What the features need of one pile.
#[derive(Clone, Copy, Default)]
pub struct PileSets {
    runs: Runs,
    /// The ranks that its sequences must move to, unless one that leaves earlier ends in that rank.
    needs: RankSet,
    /// The rank that its top sequence needs, and that of the card that it would uncover.
    top_needs: RankSet,
    uncovers: RankSet,
    /// The empty piles that it takes to move its most mixed sequence.
    gaps_needed: u8,
    /// With a blank that has just been exposed.
    hidden: u8,
    has_cards_in_view: bool,
}

impl PileSets {
    pub fn of(table: &Tableau, pile: usize) -> PileSets {
        let (shown, face_down) = (face_up(table, pile), table.face_down[pile]);
        let cards = shown.strip_suffix(&[BLANK]).unwrap_or(shown);
        let mut sets = PileSets {
            hidden: face_down + u8::from(shown == [BLANK]),
            has_cards_in_view: !cards.is_empty(),
            ..PileSets::default()
        };
        let (mut left_before, mut most_runs) = (0, 1usize);
        for (breaks, sequence) in
            cards.chunk_by(|&base, &card| builds(card, base)).rev().enumerate()
        {
            let mut level = 0;
            for (nth, run) in sequence.chunk_by(|&base, &card| base == card + 1).rev().enumerate() {
                level = if breaks == 0 { nth.min(1) } else { 1 + breaks.min(2) };
                sets.runs.heads[level] |= only(run[0]);
                sets.runs.tails[level] |= only(run[run.len() - 1]);
                run.iter().for_each(|&card| sets.runs.cards[level] |= only(card));
                most_runs = most_runs.max(nth + 1);
            }
            let (needs, tail) = (2 << rank(sequence[0]), 1 << rank(sequence[sequence.len() - 1]));
            match breaks {
                0 => sets.top_needs = needs,
                1 => sets.uncovers = tail,
                _ => {}
            }
            sets.runs.loose_heads[level] |= only(sequence[0]);
            sets.needs |= needs & !left_before;
            left_before |= tail;
        }
        PileSets { gaps_needed: most_runs.next_power_of_two().ilog2() as u8, ..sets }
    }
}

/// The cards that have not been seen.
#[derive(Clone, Copy, Default)]
pub struct Unseen {
    /// The binary digits of each card's count, lowest first.
    digits: [CardSet; 4],
    count: u32,
}

impl Unseen {
    /// `copies` has the number of each card in the pack, by suit. It also gives their features.
    pub fn of(table: &Tableau, copies: [u8; 4], features: &mut impl FeatureSink) -> Unseen {
        let (mut seen, mut unseen) = ([0; 128], Unseen::default());
        for &card in (0..PILES).flat_map(|pile| face_up(table, pile)) {
            seen[usize::from(card % 128)] += 1;
        }
        for card in (0..4).flat_map(|suit| 16 * suit + 1..16 * suit + 14) {
            let gone = table.homes[suit(card)] + seen[usize::from(card)];
            let count = copies[suit(card)].saturating_sub(gone);
            for (place, digit) in unseen.digits.iter_mut().enumerate() {
                *digit |= CardSet::from(count >> place & 1) << card;
            }
            unseen.count += u32::from(count);
            if count > 0 {
                features.add(suit(card), UNSEEN + usize::from(count.min(4)) - 1, rank(card));
            }
        }
        unseen
    }

    /// In thirteenths, rounded up.
    #[inline(always)]
    fn share(&self, wanted: CardSet) -> usize {
        let mut count = 0;
        for (place, digit) in self.digits.iter().enumerate() {
            count += (digit & wanted).count_ones() << place;
        }
        (13 * count).div_ceil(self.count.max(1)) as usize
    }
}

#[inline(always)]
fn size(set: impl Into<CardSet>) -> usize {
    set.into().count_ones() as usize
}

/// `is_dealt` says that a row of blanks lies on the piles.
#[inline(always)]
pub fn features(
    piles: [&PileSets; PILES],
    gaps: usize,
    is_dealt: bool,
    unseen: &Unseen,
    features: &mut impl FeatureSink,
) {
    let (mut all, dealt) = (Runs::default(), usize::from(is_dealt));
    for pile in piles {
        all.add(&pile.runs);
    }
    let to_come = unseen.digits[0] | unseen.digits[1] | unseen.digits[2] | unseen.digits[3];

    for (level, mut heads) in all.heads.into_iter().enumerate() {
        for (nth, parents) in [all.tails[0], all.tails[1], all.tails[2], all.tails[3], to_come]
            .into_iter()
            .enumerate()
        {
            features.add(
                EVERY_PART,
                JOINS + 20 * dealt + 5 * level + nth,
                size(heads & parents >> 1),
            );
            heads &= !(parents >> 1);
        }
    }
    let (mut at_hand, mut nth) = (all.cards[0], 0);
    for cards in [all.cards[1], all.cards[2]] {
        at_hand |= cards;
        for suit in 0..4 {
            features.add(
                suit,
                SUIT_AT_HAND + 2 * dealt + nth,
                size((at_hand >> (16 * suit)) as u16),
            );
        }
        nth += 1;
    }

    // The ranks that are free, and those that a split or one move would free.
    let now = ranks_of(all.tails[0]);
    let mut soon = ranks_of(all.cards[0] | all.cards[1]);
    for pile in piles {
        soon |= if pile.top_needs & now != 0 { pile.uncovers } else { 0 };
    }
    let loose = [all.loose_heads[0] | all.loose_heads[1], all.loose_heads[2]];
    for (depth, heads) in loose.into_iter().enumerate() {
        let mut needs = ranks_of(heads) << 1 & !ABOVE_KINGS;
        for (nth, places) in
            [now, soon, ranks_of(all.tails[2]), RankSet::MAX].into_iter().enumerate()
        {
            features.add(
                EVERY_PART,
                BREAK_PLACES + 8 * dealt + 4 * depth + nth,
                size(needs & places),
            );
            needs &= !places;
        }
    }

    let mut keys = 0;
    for pile in piles {
        let lacking = pile.needs & !now;
        keys |= if size(lacking) == 1 { lacking } else { 0 };
        let class = usize::from(pile.hidden.min(2)) + 3 * usize::from(pile.gaps_needed.min(2));
        let class = class + 9 * usize::from(pile.needs & ABOVE_KINGS != 0) + 18 * dealt;
        let counts = match pile.has_cards_in_view {
            true => [0, 1, 3, 6][size(lacking).min(3)] + size(lacking & !soon).min(3),
            false => 10,
        };
        features.add(EVERY_PART, CLEARING + class, counts);
        let cost = size(lacking) + usize::from(pile.gaps_needed);
        let deficit =
            if pile.has_cards_in_view { (cost + 2).saturating_sub(gaps).min(5) } else { 6 };
        features.add(EVERY_PART, DEFICIT + 7 * dealt + deficit, 2 * usize::from(pile.hidden));
    }

    let in_any_suit = |ranks: RankSet| CardSet::from(ranks) * EVERY_SUIT;
    let outs = [
        in_any_suit(now >> 1),
        all.tails[0] >> 1,
        in_any_suit(ranks_of(loose[0]) << 1),
        (all.heads[0] | all.heads[1]) << 1,
        in_any_suit(keys),
        in_any_suit(1 << 13),
    ];
    for (nth, wanted) in outs.into_iter().enumerate() {
        features.add(EVERY_PART, OUTS + 6 * dealt + nth, unseen.share(wanted));
    }
}
