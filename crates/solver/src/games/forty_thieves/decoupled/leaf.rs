//! One suit's part of a position, and the moves that it can make alone.

use std::hash::{Hash, Hasher};

use crate::games::forty_thieves::pruning::loosening::Loosening;

pub const MOST_STRETCHES: usize = 17;
pub const MOST_TALON: usize = 32;
pub const MOST_DECKS: usize = 3;
const MOST_RUNS: usize = 8;

/// What a move needs from the centre, or what the centre allows: a bit for each stretch that is
/// uncovered, and the two below.
pub type Access = u32;
/// An empty pile.
pub const SPARE: Access = 1 << MOST_STRETCHES;
/// The suit's card on top of the waste.
pub const WASTE: Access = SPARE << 1;

/// A stretch or a run is a byte: its lowest card that lies on no match, times 16, plus the number
/// of cards built on that. The card is given by its height in a stretch, and by its rank in a run.
/// Zero is no cards.
type Stack = u8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Leaf {
    pub stretches: [Stack; MOST_STRETCHES],
    /// The runs that have a pile to themselves, largest first.
    runs: [Stack; MOST_RUNS],
    /// The foundations' heights, lowest first. Those that the game lacks are full.
    pub homes: [u8; MOST_DECKS],
    /// A bit for each of the suit's cards in the talon that has not been played.
    pub talon: u32,
}

impl Hash for Leaf {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [first @ .., last] = self.stretches;
        let [a, b, c] = self.homes;
        let rest = u64::from(u32::from_le_bytes([last, a, b, c])) << 32 | u64::from(self.talon);
        hasher.write_u128(u128::from_le_bytes(first));
        hasher.write_u128(u128::from(u64::from_le_bytes(self.runs)) << 64 | u128::from(rest));
    }
}

impl Leaf {
    pub fn run_count(&self) -> u8 {
        8 - (u64::from_le_bytes(self.runs).leading_zeros() / 8) as u8
    }

    /// The stretches that still have cards.
    pub fn standing(&self) -> Access {
        (0..MOST_STRETCHES).fold(0, |set, i| set | Access::from(self.stretches[i] != 0) << i)
    }

    /// Whether there is a foundation for every copy of a card, so that it can lose nothing by
    /// going home.
    pub fn is_safe(&self, rank: u8) -> bool {
        rank == self.homes[0] + 1
            || Loosening::AnyCardIsSafe.is_on() && self.homes.contains(&(rank - 1))
    }

    /// Says whether a foundation took the card.
    fn send_home(&mut self, rank: u8) -> bool {
        self.homes
            .iter_mut()
            .rev()
            .find(|height| **height + 1 == rank)
            .map(|it| *it = rank)
            .is_some()
    }

    fn sort_runs(&mut self) {
        for next in 1..MOST_RUNS {
            let mut at = next;
            while at > 0 && self.runs[at] > self.runs[at - 1] {
                self.runs.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

/// Where a free card lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Stretch(u8),
    Run(u8),
    /// By its index among the suit's cards in the talon.
    Waste(u8),
}

impl Spot {
    fn needs(self) -> Access {
        match self {
            Spot::Stretch(i) => 1 << i,
            Spot::Run(_) => 0,
            Spot::Waste(_) => WASTE,
        }
    }
}

/// A free card, and how many cards in sequence end in it.
#[derive(Clone, Copy)]
struct Top {
    spot: Spot,
    rank: u8,
    run: u8,
}

pub struct Successor {
    pub leaf: Leaf,
    pub needs: Access,
    /// The stretch that it cleared, if that uncovers another suit's.
    pub cleared: Option<u8>,
    /// Whether it is the only move to try, wherever it can be made.
    pub is_forced: bool,
}

/// What all the leaves of one suit share: its cards as they lay at the start.
#[derive(Clone, Default)]
pub struct Cards {
    /// Each stretch's ranks by height, from 1.
    ranks: [[u8; 16]; MOST_STRETCHES],
    /// Each stretch as it is when so many of its cards are left.
    left: [[Stack; 16]; MOST_STRETCHES],
    stretch_count: usize,
    /// The stretches that lie on the table itself.
    pub bottoms: Access,
    pub talon: Vec<u8>,
    moves_runs: bool,
    pub start: Leaf,
}

pub fn indices(mut set: Access) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl Cards {
    /// With no stretches and no talon yet.
    pub fn new(foundations: &[u8], moves_runs: bool) -> Cards {
        let mut homes = [13; MOST_DECKS];
        homes[..foundations.len()].copy_from_slice(foundations);
        homes.sort_unstable();
        let moves_runs = moves_runs && !Loosening::NoGroups.is_on();
        Cards { moves_runs, start: Leaf { homes, ..Leaf::default() }, ..Cards::default() }
    }

    /// Returns the new stretch's index, unless it is more than a leaf can hold.
    pub fn add_stretch(&mut self, ranks: &[u8], is_bottom: bool) -> Option<u8> {
        let i = self.stretch_count;
        let (stored, left) = (self.ranks.get_mut(i)?, &mut self.left[i]);
        let mut base = 0;
        for (height, &rank) in (1..).zip(ranks) {
            if base == 0 || stored[base] != rank + (height - base) as u8 {
                base = height;
            }
            *stored.get_mut(height)? = rank;
            left[height] = (16 * base + height - base) as u8;
        }
        self.start.stretches[i] = left[ranks.len()];
        self.bottoms |= Access::from(is_bottom) << i;
        self.stretch_count += 1;
        Some(i as u8)
    }

    #[inline(always)]
    fn stretch_top(&self, leaf: &Leaf, i: u8) -> Top {
        let stack = leaf.stretches[usize::from(i)];
        let rank = self.ranks[usize::from(i)][usize::from(stack >> 4)] - (stack & 15);
        Top { spot: Spot::Stretch(i), rank, run: (stack & 15) + 1 }
    }

    #[inline(always)]
    fn run_top(leaf: &Leaf, i: u8) -> Top {
        let stack = leaf.runs[usize::from(i)];
        Top { spot: Spot::Run(i), rank: (stack >> 4) - (stack & 15), run: (stack & 15) + 1 }
    }

    /// Takes cards off a spot. The runs keep their places until they are sorted.
    #[inline(always)]
    fn lift(&self, leaf: &mut Leaf, Top { spot, run, .. }: Top, count: u8) {
        match spot {
            Spot::Stretch(i) => {
                let (stack, left) =
                    (&mut leaf.stretches[usize::from(i)], &self.left[usize::from(i)]);
                *stack =
                    if count < run { *stack - count } else { left[usize::from(*stack >> 4) - 1] };
            }
            Spot::Run(i) => {
                let stack = &mut leaf.runs[usize::from(i)];
                *stack = if count < run { *stack - count } else { 0 };
            }
            Spot::Waste(i) => leaf.talon ^= 1 << i,
        }
    }

    /// Whether a stretch is one run on the bare table, which is better kept among the runs: they
    /// are sorted, so that the order of the piles makes no new leaves.
    #[inline(always)]
    fn is_a_run(&self, leaf: &Leaf, i: u8) -> bool {
        self.bottoms >> i & 1 == 1
            && leaf.stretches[usize::from(i)] >> 4 == 1
            && leaf.runs[MOST_RUNS - 1] == 0
    }

    /// The stretches that force a move as soon as they are uncovered.
    pub fn forcing(&self, leaf: &Leaf) -> Access {
        let forces =
            |&i: &u8| self.is_a_run(leaf, i) || leaf.is_safe(self.stretch_top(leaf, i).rank);
        indices(leaf.standing()).filter(forces).fold(0, |set, i| set | 1 << i)
    }

    #[inline(always)]
    fn make_forced_move(&self, leaf: &mut Leaf, i: u8) {
        let top = self.stretch_top(leaf, i);
        if self.is_a_run(leaf, i) {
            leaf.stretches[usize::from(i)] = 0;
            leaf.runs[MOST_RUNS - 1] = 16 * (top.rank + top.run - 1) + top.run - 1;
            leaf.sort_runs();
        } else {
            self.lift(leaf, top, 1);
            leaf.send_home(top.rank);
        }
    }

    /// Makes the forced moves in the runs and in these stretches, bar any that would uncover
    /// another suit. That only saves steps: the rest are made as moves of their own.
    #[inline(always)]
    fn tidy(&self, leaf: &mut Leaf, uncovered: Access) {
        leaf.sort_runs();
        loop {
            let is_tidy_move = |&i: &u8| {
                let stack = leaf.stretches[usize::from(i)];
                stack != 0
                    && (self.is_a_run(leaf, i)
                        || stack != 16 && leaf.is_safe(self.stretch_top(leaf, i).rank))
            };
            let mut runs = (0..leaf.run_count()).map(|i| Cards::run_top(leaf, i));
            if let Some(top) = runs.find(|top| leaf.is_safe(top.rank)) {
                self.lift(leaf, top, 1);
                leaf.send_home(top.rank);
                leaf.sort_runs();
            } else if let Some(i) = indices(uncovered).find(is_tidy_move) {
                self.make_forced_move(leaf, i);
            } else {
                return;
            }
        }
    }

    /// Reports each move that `access` allows and `known` does not, where `None` allows nothing.
    /// Returns false if a move needs more runs than a leaf can hold.
    #[inline(always)]
    pub fn successors(
        &self,
        leaf: &Leaf,
        (access, known): (Access, Option<Access>),
        waste_top: u8,
        mut report: impl FnMut(Successor),
    ) -> bool {
        let mut tops =
            [Top { spot: Spot::Run(0), rank: 0, run: 0 }; MOST_STRETCHES + MOST_RUNS + 1];
        let (mut count, mut touched) = (0, 0);
        let mut add = |top: Top| {
            tops[count] = top;
            count += 1;
        };
        for i in indices(access & (SPARE - 1)) {
            add(self.stretch_top(leaf, i));
            // A stretch that has changed must have been uncovered.
            let has_changed =
                leaf.stretches[usize::from(i)] != self.start.stretches[usize::from(i)];
            touched |= Access::from(has_changed) << i;
        }
        (0..leaf.run_count()).for_each(|i| add(Cards::run_top(leaf, i)));
        if access & WASTE != 0 {
            add(Top {
                spot: Spot::Waste(waste_top),
                rank: self.talon[usize::from(waste_top)],
                run: 1,
            });
        }
        let tops = &tops[..count];
        let free_ranks = tops.iter().fold(0u32, |set, top| set | 1 << top.rank);
        let is_new = |needs: Access| known.is_none_or(|known| needs & !known != 0);
        let mut finish = |mut leaf: Leaf, from: Spot, needs: Access, is_forced: bool| {
            let cleared = match from {
                Spot::Stretch(i) if self.bottoms >> i & 1 == 0 => {
                    (leaf.stretches[usize::from(i)] == 0).then_some(i)
                }
                _ => None,
            };
            self.tidy(&mut leaf, touched | needs & (SPARE - 1));
            report(Successor { leaf, needs, cleared, is_forced });
        };

        for &from in tops {
            let needs = from.spot.needs();
            let is_run = matches!(from.spot, Spot::Stretch(i) if self.is_a_run(leaf, i));
            let is_forced = is_run || leaf.is_safe(from.rank);
            if is_new(needs) {
                let mut next = *leaf;
                if let (true, Spot::Stretch(i)) = (is_forced, from.spot) {
                    self.make_forced_move(&mut next, i);
                    finish(next, from.spot, needs, true);
                } else if next.send_home(from.rank) {
                    self.lift(&mut next, from, 1);
                    finish(next, from.spot, needs, false);
                }
            }
            if is_forced {
                continue;
            }
            for count in 1..=if self.moves_runs { from.run } else { 1 } {
                let (base, mut lifted) = (from.rank + count - 1, *leaf);
                self.lift(&mut lifted, from, count);
                if free_ranks >> (base + 1) & 1 == 1 {
                    for onto in tops.iter().filter(|onto| onto.rank == base + 1) {
                        let (mut next, needs) = (lifted, needs | onto.spot.needs());
                        match onto.spot {
                            _ if !is_new(needs) => continue,
                            Spot::Stretch(i) => next.stretches[usize::from(i)] += count,
                            Spot::Run(i) => next.runs[usize::from(i)] += count,
                            Spot::Waste(_) => continue,
                        }
                        finish(next, from.spot, needs, false);
                    }
                }
                let is_whole_pile = matches!(from.spot, Spot::Run(_)) && count == from.run;
                if access & SPARE != 0 && is_new(needs | SPARE) && !is_whole_pile {
                    if lifted.runs[MOST_RUNS - 1] != 0 {
                        return false;
                    }
                    lifted.runs[MOST_RUNS - 1] = 16 * base + count - 1;
                    finish(lifted, from.spot, needs | SPARE, false);
                }
            }
        }
        true
    }
}
