//! Where a set of one suit's leaves leads, while the centre stays as it is.

use std::ops::Range;

use hashbrown::HashMap;

use super::graph::Graph;
use super::leaf::{Access, Cards, MOST_STRETCHES, SPARE, WASTE, indices};
use super::memory::{in_list, in_table};
use super::sets::{Bitmap, LeafId, NO_LEAVES, SetId, Sets};
use crate::games::forty_thieves::pruning::loosening::Loosening;

/// What a centre gives one suit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Room {
    pub uncovered: Access,
    /// Piles that hold only this suit, or nothing.
    pub piles: u8,
}

/// Some of a suit's exits, each a stretch that was cleared and the leaves just after that.
#[derive(Clone, Copy, Default)]
pub struct Exits {
    start: u32,
    end: u32,
}

impl Exits {
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn indices(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// The leaves reached in which no move is forced.
    pub calm: SetId,
    /// Those of them that leave a pile empty.
    pub spare: SetId,
    /// `calm`, and the leaves that came with a forced exit.
    pub any: SetId,
    pub forced_exits: Exits,
    pub free_exits: Exits,
}

/// What becomes of calm leaves when the top of the waste is their suit's.
#[derive(Clone, Copy)]
pub struct AtWaste {
    /// Those that hold the card, and need not play it.
    pub waiting: SetId,
    /// Those that had played it before, and those just after playing it.
    pub passed: SetId,
}

pub struct Suit {
    pub graph: Graph,
    pub sets: Sets,
    pub exits: Vec<(u8, SetId)>,
    reaches: HashMap<(SetId, Room), Reach>,
    at_waste: HashMap<(SetId, Room, u8), AtWaste>,
    /// The last few closures in each room. A set that holds one of them is closed from there on.
    recent: HashMap<Room, Vec<Reach>>,
    /// Leaves read so far.
    visits: u64,
    // Sets that are being built. All are empty between calls.
    queue: Vec<LeafId>,
    seen: Bitmap,
    calm: Bitmap,
    other: Bitmap,
    cleared: [Bitmap; MOST_STRETCHES],
}

const RECENT: usize = 16;

impl Suit {
    /// With the set that holds only the start.
    pub fn new(cards: Cards) -> (Suit, SetId) {
        let (exits, reaches, at_waste, queue, seen, calm, other, cleared, recent) =
            Default::default();
        let (graph, sets) = (Graph::new(cards), Sets::new());
        let mut suit = Suit {
            graph,
            sets,
            exits,
            reaches,
            at_waste,
            recent,
            visits: 0,
            queue,
            seen,
            calm,
            other,
            cleared,
        };
        suit.calm.insert(0);
        let start = suit.sets.store(&mut suit.calm);
        (suit, start)
    }

    pub fn bytes(&self) -> usize {
        self.graph.bytes()
            + self.sets.bytes()
            + in_list(&self.exits)
            + in_table(self.reaches.len(), size_of::<((SetId, Room), Reach)>())
            + in_table(self.at_waste.len(), size_of::<((SetId, Room, u8), AtWaste)>())
            + self.recent.len() * (RECENT + 4) * size_of::<Reach>()
    }

    /// In the time that it takes to visit a leaf.
    pub fn work(&self) -> u64 {
        self.visits + 4 * self.graph.moves + self.sets.work / 8
    }

    /// `None`, here and below, if the graph's allowance has run out.
    #[inline(always)]
    pub fn reach(&mut self, from: SetId, room: Room) -> Option<Reach> {
        self.reaches.get(&(from, room)).copied().or_else(|| self.find_reach(from, room))
    }

    fn find_reach(&mut self, from: SetId, room: Room) -> Option<Reach> {
        let (settled, due, forced_exits) = self.make_forced_moves(from, room.uncovered)?;
        let free =
            if settled == from { self.close(from, room) } else { self.reach(settled, room) }?;
        let reach = Reach { any: self.sets.union(free.calm, due), forced_exits, ..free };
        self.reaches.insert((from, room), reach);
        Some(reach)
    }

    #[cold]
    fn pause<T>(&mut self) -> Option<T> {
        let bitmaps = [&mut self.seen, &mut self.calm, &mut self.other];
        bitmaps.into_iter().chain(&mut self.cleared).for_each(Bitmap::clear);
        None
    }

    /// Returns the calm leaves that forced moves lead to, the leaves whose next forced move is an
    /// exit, and those exits.
    fn make_forced_moves(
        &mut self,
        from: SetId,
        uncovered: Access,
    ) -> Option<(SetId, SetId, Exits)> {
        self.queue.clear();
        self.sets.list(from, &mut self.queue);
        self.visits += self.queue.len() as u64;
        if self.queue.iter().all(|&id| self.graph.node(id).forcing & uncovered == 0) {
            return Some((from, NO_LEAVES, Exits::default()));
        }
        while let Some(id) = self.queue.pop() {
            if self.graph.must_pause() {
                return self.pause();
            }
            match self.forced_move(id, uncovered) {
                None => _ = self.calm.insert(id),
                Some((to, None)) => self.queue.push(to),
                Some((to, Some(stretch))) => {
                    self.other.insert(id);
                    self.cleared[stretch].insert(to);
                }
            }
        }
        let (calm, due) = (self.sets.store(&mut self.calm), self.sets.store(&mut self.other));
        Some((calm, due, self.store_exits(uncovered)))
    }

    #[inline(always)]
    fn forced_move(&mut self, id: LeafId, uncovered: Access) -> Option<(LeafId, Option<usize>)> {
        let first = 1 << indices(self.graph.node(id).forcing & uncovered).next()?;
        let edge = self.graph.edges(id, first, 0).iter().find(|edge| edge.is_forced_by(first));
        edge.map(|edge| (edge.to, edge.cleared()))
    }

    /// Begins the sets of a closure with the largest recent one that lies within `from`.
    fn begin_with_known_closure(&mut self, from: SetId, room: Room) {
        self.sets.add(from, &mut self.other);
        let recent = self.recent.entry(room).or_default().iter();
        let within = recent.filter(|reach| self.sets.is_within(reach.calm, &self.other));
        let base = within.max_by_key(|reach| self.sets.size(reach.calm)).copied();
        self.other.clear();
        if let Some(base) = base {
            self.sets.add(base.calm, &mut self.seen);
            self.sets.add(base.calm, &mut self.calm);
            self.sets.add(base.spare, &mut self.other);
            for index in base.free_exits.indices() {
                let (stretch, set) = self.exits[index];
                self.sets.add(set, &mut self.cleared[usize::from(stretch)]);
            }
        }
    }

    /// Makes every series of moves on the table from calm leaves.
    fn close(&mut self, from: SetId, room: Room) -> Option<Reach> {
        self.queue.clear();
        self.begin_with_known_closure(from, room);
        self.sets.add_and_list(from, &mut self.seen, &mut self.queue);
        let mut next = 0;
        while let Some(&id) = self.queue.get(next) {
            (next, self.visits) = (next + 1, self.visits + 1);
            if self.graph.must_pause() {
                return self.pause();
            }
            match self.forced_move(id, room.uncovered) {
                Some((to, Some(stretch))) => _ = self.cleared[stretch].insert(to),
                Some((to, None)) => self.queue.extend(self.seen.insert(to).then_some(to)),
                None => {
                    self.calm.insert(id);
                    let mut access = room.uncovered;
                    if self.graph.has_spare(id, room.uncovered, room.piles) {
                        access |= SPARE;
                        self.other.insert(id);
                    }
                    for edge in self.graph.edges(id, access, 0) {
                        match edge.cleared() {
                            _ if !edge.is_allowed(access) => {}
                            Some(stretch) => _ = self.cleared[stretch].insert(edge.to),
                            None if self.seen.insert(edge.to) => self.queue.push(edge.to),
                            None => {}
                        }
                    }
                }
            }
        }
        self.seen.clear();
        let (calm, spare) = (self.sets.store(&mut self.calm), self.sets.store(&mut self.other));
        let free_exits = self.store_exits(room.uncovered);
        let reach = Reach { calm, spare, any: calm, forced_exits: Exits::default(), free_exits };
        if self.reaches.insert((calm, room), reach).is_none() {
            let recent = self.recent.entry(room).or_default();
            if recent.len() == RECENT {
                recent.remove(0);
            }
            recent.push(reach);
        }
        Some(reach)
    }

    fn store_exits(&mut self, uncovered: Access) -> Exits {
        let start = self.exits.len() as u32;
        for stretch in indices(uncovered) {
            let leaves = &mut self.cleared[usize::from(stretch)];
            if !leaves.is_empty() {
                self.exits.push((stretch, self.sets.store(leaves)));
            }
        }
        Exits { start, end: self.exits.len() as u32 }
    }

    /// `top` is the card's index among the suit's cards in the talon.
    pub fn at_waste(&mut self, calm: SetId, room: Room, top: u8) -> Option<AtWaste> {
        if let Some(&known) = self.at_waste.get(&(calm, room, top)) {
            return Some(known);
        }
        self.queue.clear();
        self.sets.list(calm, &mut self.queue);
        self.visits += self.queue.len() as u64;
        let rank = self.graph.cards.talon[usize::from(top)];
        for &id in &self.queue {
            if self.graph.must_pause() {
                return self.pause();
            }
            if self.graph.node(id).talon >> top & 1 == 0 {
                self.other.insert(id);
                continue;
            }
            let has_spare = self.graph.has_spare(id, room.uncovered, room.piles);
            let access = room.uncovered | WASTE | if has_spare { SPARE } else { 0 };
            let mut must_play = self.graph.leaf(id).is_safe(rank);
            for edge in self.graph.edges(id, access, top) {
                if edge.is_from_waste() && edge.is_allowed(access) {
                    self.other.insert(edge.to);
                    must_play |= Loosening::WasteMustPlay.is_on();
                }
            }
            if !must_play {
                self.calm.insert(id);
            }
        }
        let found = AtWaste {
            waiting: self.sets.store(&mut self.calm),
            passed: self.sets.store(&mut self.other),
        };
        self.at_waste.insert((calm, room, top), found);
        Some(found)
    }
}
