//! The leaves of one suit that have been met, each with the moves that have been worked out for it.
//!
//! A leaf is met at many centres, so its moves are kept, each with what it needs from the centre.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::leaf::{Access, Cards, Leaf, SPARE, Successor, WASTE};
use super::memory::{in_list, in_table};
use super::sets::LeafId;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: LeafId,
    /// What it needs, and the two fields below.
    bits: u32,
}

const FORCED: u32 = WASTE << 1;
const CLEARED_SHIFT: u32 = 24;

impl Edge {
    #[inline(always)]
    pub fn is_allowed(self, access: Access) -> bool {
        self.bits & !access & ((1 << CLEARED_SHIFT) - 1) == 0
    }

    #[inline(always)]
    pub fn is_forced_by(self, stretch: Access) -> bool {
        self.bits & ((1 << CLEARED_SHIFT) - 1) == stretch | FORCED
    }

    #[inline(always)]
    pub fn is_from_waste(self) -> bool {
        self.bits & WASTE != 0
    }

    /// The stretch that it clears, if that uncovers another suit's.
    #[inline(always)]
    pub fn cleared(self) -> Option<usize> {
        ((self.bits >> CLEARED_SHIFT) as usize).checked_sub(1)
    }
}

/// What a search needs to know of a leaf, without reading the leaf.
#[derive(Clone, Copy)]
pub struct Node {
    first_edge: u32,
    /// The edges hold every move that needs no more than this.
    known: Access,
    standing: Access,
    pub forcing: Access,
    pub talon: u32,
    edge_count: u16,
    runs: u8,
    /// The card for which the edges from the waste were worked out.
    waste_top: u8,
}

/// A `known` of no moves at all, not even those that need nothing.
const NOTHING_KNOWN: Access = 0;
const EXPANDED: Access = 1 << 31;

const LEAST_ALLOWANCE: u64 = 8192;

pub struct Graph {
    pub cards: Cards,
    leaves: Vec<Leaf>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    ids: HashTable<LeafId>,
    hasher: DefaultHashBuilder,
    successors: Vec<Successor>,
    /// A move has been left out, so that nothing can be proved.
    pub has_overflowed: bool,
    /// Moves worked out so far.
    pub moves: u64,
    allowed: u64,
}

impl Graph {
    /// The start is leaf 0.
    pub fn new(cards: Cards) -> Graph {
        let (leaves, nodes, edges, ids, hasher, successors) = Default::default();
        let mut graph = Graph {
            cards,
            leaves,
            nodes,
            edges,
            ids,
            hasher,
            successors,
            has_overflowed: false,
            moves: 0,
            allowed: 0,
        };
        graph.id_of(graph.cards.start);
        graph
    }

    pub fn len(&self) -> usize {
        self.leaves.len()
    }

    pub fn bytes(&self) -> usize {
        in_list(&self.leaves)
            + in_list(&self.nodes)
            + in_list(&self.edges)
            + in_table(self.len(), 4)
    }

    /// Allows a few more moves to be worked out, so that a search can pause and check its memory.
    /// A search that pauses begins its set again, so the allowance grows with the sets.
    pub fn renew_allowance(&mut self) {
        self.allowed = self.moves + LEAST_ALLOWANCE + self.moves / 64;
    }

    #[inline(always)]
    pub fn must_pause(&self) -> bool {
        self.moves > self.allowed
    }

    #[inline(always)]
    pub fn node(&self, id: LeafId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn leaf(&self, id: LeafId) -> &Leaf {
        &self.leaves[id as usize]
    }

    /// Whether a leaf leaves one of its suit's piles empty.
    #[inline(always)]
    pub fn has_spare(&self, id: LeafId, uncovered: Access, piles: u8) -> bool {
        let node = self.node(id);
        (node.standing & self.cards.bottoms & uncovered).count_ones() as u8 + node.runs < piles
    }

    #[inline(always)]
    fn id_of(&mut self, leaf: Leaf) -> LeafId {
        let Graph { leaves, ids, hasher, .. } = self;
        let hash = hasher.hash_one(leaf);
        if let Some(&known) = ids.find(hash, |&id| leaves[id as usize] == leaf) {
            return known;
        }
        let id = leaves.len() as LeafId;
        if ids.len() == ids.capacity() {
            // In the order of the list, which is far quicker than the table's own growth.
            *ids = HashTable::with_capacity(2 * ids.capacity().max(448));
            for (id, leaf) in (0..).zip(leaves.iter()) {
                ids.insert_unique(hasher.hash_one(leaf), id, |_| unreachable!());
            }
        }
        leaves.push(leaf);
        ids.insert_unique(hash, id, |_| unreachable!());
        self.nodes.push(Node {
            first_edge: 0,
            known: NOTHING_KNOWN,
            standing: leaf.standing(),
            forcing: self.cards.forcing(&leaf),
            talon: leaf.talon,
            edge_count: 0,
            runs: leaf.run_count(),
            waste_top: 0,
        });
        id
    }

    /// Every move that `access` allows, among others that it does not.
    #[inline(always)]
    pub fn edges(&mut self, id: LeafId, access: Access, waste_top: u8) -> &[Edge] {
        let node = self.node(id);
        let wanted = access & (node.standing | SPARE | WASTE) | EXPANDED;
        if wanted & !node.known != 0 || wanted & WASTE != 0 && waste_top != node.waste_top {
            self.expand(id, wanted, waste_top);
        }
        let node = self.node(id);
        &self.edges[node.first_edge as usize..][..node.edge_count.into()]
    }

    #[inline(never)]
    fn expand(&mut self, id: LeafId, wanted: Access, waste_top: u8) {
        let mut node = *self.node(id);
        let old = node.first_edge as usize..node.first_edge as usize + usize::from(node.edge_count);
        // The edges from the waste are seldom wanted again once others are, so they are not kept up.
        let is_same_waste = wanted & WASTE != 0 && waste_top == node.waste_top;
        let kept = if is_same_waste { node.known } else { node.known & !WASTE };
        let mut successors = std::mem::take(&mut self.successors);
        let known = (kept != NOTHING_KNOWN).then_some(kept);
        let leaf = self.leaves[id as usize];
        self.has_overflowed |=
            !self
                .cards
                .successors(&leaf, (kept | wanted, known), waste_top, |next| successors.push(next));
        self.moves += 1 + successors.len() as u64;

        let drops_edges =
            kept != node.known && self.edges[old.clone()].iter().any(|edge| edge.is_from_waste());
        if !successors.is_empty() || drops_edges {
            node.first_edge = self.edges.len() as u32;
            for index in old {
                let edge = self.edges[index];
                if is_same_waste || !edge.is_from_waste() {
                    self.edges.push(edge);
                }
            }
            for Successor { leaf, needs, cleared, is_forced } in successors.drain(..) {
                let cleared = cleared.map_or(0, |i| u32::from(i) + 1) << CLEARED_SHIFT;
                let edge = Edge {
                    to: self.id_of(leaf),
                    bits: needs | cleared | if is_forced { FORCED } else { 0 },
                };
                self.edges.push(edge);
            }
            node.edge_count = (self.edges.len() - node.first_edge as usize) as u16;
        }
        self.nodes[id as usize] = Node { known: kept | wanted, waste_top, ..node };
        self.successors = successors;
    }
}
