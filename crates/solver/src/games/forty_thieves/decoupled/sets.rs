//! Sets of one suit's leaves, each stored once, so that a set is a number and equal sets are equal
//! numbers.
//!
//! Leaves that are found together have neighbouring ids, so a set is kept as the words of a bitmap
//! that are not zero.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use super::memory::{in_list, in_table};

pub type LeafId = u32;
pub type SetId = u32;
pub const NO_LEAVES: SetId = 0;

/// Sixty-four neighbouring ids.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(4))]
struct Chunk {
    word: u32,
    bits: u64,
}

/// A set that is being built.
#[derive(Default)]
pub struct Bitmap {
    words: Vec<u64>,
    /// The indices of the words that are not zero.
    used: Vec<u32>,
}

impl Bitmap {
    #[inline(always)]
    fn add(&mut self, word: u32, bits: u64) -> u64 {
        if word as usize >= self.words.len() {
            self.words.resize(word as usize + 64, 0);
        }
        let stored = &mut self.words[word as usize];
        if *stored == 0 {
            self.used.push(word);
        }
        let new = bits & !*stored;
        *stored |= bits;
        new
    }

    /// Says whether the leaf is new.
    #[inline(always)]
    pub fn insert(&mut self, leaf: LeafId) -> bool {
        self.add(leaf / 64, 1 << (leaf % 64)) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    pub fn clear(&mut self) {
        self.used.drain(..).for_each(|word| self.words[word as usize] = 0);
    }

    #[inline(always)]
    fn word(&self, word: u32) -> u64 {
        self.words.get(word as usize).copied().unwrap_or(0)
    }
}

pub struct Sets {
    chunks: Vec<Chunk>,
    /// Where each set's chunks begin, and then where the last one's end.
    starts: Vec<u32>,
    ids: HashTable<(u32, SetId)>,
    hasher: DefaultHashBuilder,
    unions: HashMap<(SetId, SetId), SetId>,
    /// Chunks read or written so far.
    pub work: u64,
}

impl Sets {
    pub fn new() -> Sets {
        let (chunks, ids, hasher, unions) = Default::default();
        Sets { chunks, starts: vec![0, 0], ids, hasher, unions, work: 0 }
    }

    pub fn bytes(&self) -> usize {
        in_list(&self.chunks)
            + in_list(&self.starts)
            + in_table(self.ids.len(), 8)
            + in_table(self.unions.len(), 12)
    }

    fn span(&self, set: SetId) -> std::ops::Range<usize> {
        self.starts[set as usize] as usize..self.starts[set as usize + 1] as usize
    }

    /// Appends the set's leaves to a list.
    pub fn list(&self, set: SetId, leaves: &mut Vec<LeafId>) {
        self.chunks[self.span(set)]
            .iter()
            .for_each(|chunk| push_bits(chunk.word, chunk.bits, leaves));
    }

    /// Adds a set to a bitmap, and appends the leaves that were new to it to a list.
    pub fn add_and_list(&self, set: SetId, bitmap: &mut Bitmap, new: &mut Vec<LeafId>) {
        for chunk in &self.chunks[self.span(set)] {
            push_bits(chunk.word, bitmap.add(chunk.word, chunk.bits), new);
        }
    }

    pub fn add(&mut self, set: SetId, bitmap: &mut Bitmap) {
        self.work += self.span(set).len() as u64;
        self.chunks[self.span(set)].iter().for_each(|chunk| _ = bitmap.add(chunk.word, chunk.bits));
    }

    pub fn is_within(&self, set: SetId, bitmap: &Bitmap) -> bool {
        self.chunks[self.span(set)]
            .iter()
            .rev()
            .all(|chunk| chunk.bits & !bitmap.word(chunk.word) == 0)
    }

    pub fn size(&self, set: SetId) -> usize {
        self.span(set).len()
    }

    /// Stores a bitmap's set, and clears the bitmap.
    pub fn store(&mut self, bitmap: &mut Bitmap) -> SetId {
        bitmap.used.sort_unstable();
        let Bitmap { words, used } = bitmap;
        let take = |word: u32| Chunk { word, bits: std::mem::take(&mut words[word as usize]) };
        self.chunks.extend(used.drain(..).map(take));
        self.name_new_chunks()
    }

    /// The id of the set that the chunks after the last set make.
    fn name_new_chunks(&mut self) -> SetId {
        let start = self.starts[self.starts.len() - 1] as usize;
        let new = &self.chunks[start..];
        if new.is_empty() {
            return NO_LEAVES;
        }
        self.work += new.len() as u64;
        let sum = |sum: u64, &Chunk { word, bits }: &Chunk| {
            sum.wrapping_add(self.hasher.hash_one((bits, word)))
        };
        let hash = new.iter().fold(0, sum) as u32;
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same =
            |&(other, set): &(u32, SetId)| other == hash && self.chunks[self.span(set)] == *new;
        if let Some(&(_, known)) = self.ids.find(spread(hash), is_same) {
            self.chunks.truncate(start);
            return known;
        }
        let set = self.starts.len() as SetId - 1;
        self.starts.push(self.chunks.len() as u32);
        self.ids.insert_unique(spread(hash), (hash, set), |&(hash, _)| spread(hash));
        set
    }

    #[inline(always)]
    pub fn union(&mut self, one: SetId, other: SetId) -> SetId {
        let (one, other) = (one.min(other), one.max(other));
        if one == other || one == NO_LEAVES {
            return other;
        }
        self.unions.get(&(one, other)).copied().unwrap_or_else(|| self.merge(one, other))
    }

    fn merge(&mut self, one: SetId, other: SetId) -> SetId {
        let (mut left, mut right) = (self.span(one), self.span(other));
        self.chunks.reserve(left.len() + right.len());
        let (mut adds_to_left, mut adds_to_right) = (0, 0);
        while left.start < left.end && right.start < right.end {
            let (a, b) = (self.chunks[left.start], self.chunks[right.start]);
            let (takes_a, takes_b) = (a.word <= b.word, b.word <= a.word);
            let (a_bits, b_bits) =
                (if takes_a { a.bits } else { 0 }, if takes_b { b.bits } else { 0 });
            self.chunks.push(Chunk { word: a.word.min(b.word), bits: a_bits | b_bits });
            adds_to_left |= b_bits & !a_bits;
            adds_to_right |= a_bits & !b_bits;
            left.start += usize::from(takes_a);
            right.start += usize::from(takes_b);
        }
        let within = (adds_to_left == 0 && right.is_empty()).then_some(one);
        let both = match within.or((adds_to_right == 0 && left.is_empty()).then_some(other)) {
            Some(larger) => {
                self.work += self.span(larger).len() as u64;
                self.chunks.truncate(self.starts[self.starts.len() - 1] as usize);
                larger
            }
            None => {
                self.chunks.extend_from_within(left);
                self.chunks.extend_from_within(right);
                self.name_new_chunks()
            }
        };
        self.unions.insert((one, other), both);
        both
    }
}

#[inline(always)]
fn push_bits(word: u32, mut bits: u64, leaves: &mut Vec<LeafId>) {
    while bits != 0 {
        leaves.push(64 * word + bits.trailing_zeros());
        bits &= bits - 1;
    }
}
