//! The set of states that a search has met, as hashes in a table with open addressing.

pub trait Key: Copy + Eq + Default {
    fn low_bits(self) -> usize;
}

impl Key for u64 {
    fn low_bits(self) -> usize {
        self as usize
    }
}

impl Key for u128 {
    fn low_bits(self) -> usize {
        self as usize
    }
}

const FIRST_SLOTS: usize = 256;

/// Zero marks a free slot, so a hash of zero always counts as new. That only repeats some work.
pub struct Seen<K> {
    slots: Vec<K>,
    len: usize,
}

impl<K: Key> Seen<K> {
    pub fn new() -> Seen<K> {
        Seen { slots: vec![K::default(); FIRST_SLOTS], len: 0 }
    }

    pub fn clear(&mut self) {
        // A table that was mostly unused shrinks, to stay in the cache and be quick to clear.
        self.slots.truncate((4 * self.len).next_power_of_two().max(FIRST_SLOTS));
        self.slots.fill(K::default());
        self.len = 0;
    }

    /// The most memory that it can use while so many more keys are added, growth included.
    pub fn peak_bytes(&self, more: usize) -> usize {
        let grows = self.must_grow_at(self.len + more);
        size_of::<K>() * (self.slots.capacity() + if grows { 2 * self.slots.len() } else { 0 })
    }

    fn must_grow_at(&self, len: usize) -> bool {
        len > self.slots.len() / 4 * 3
    }

    /// Starts to fetch a key's slot. Doing so for a batch first lets the cache misses overlap.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn prefetch(&self, key: K) {
        let slot = &self.slots[key.low_bits() & (self.slots.len() - 1)];
        // SAFETY: every x86-64 processor has the instruction, and it changes no memory.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(slot).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(*slot);
    }

    /// Says whether the key is new.
    #[inline(always)]
    pub fn insert(&mut self, key: K) -> bool {
        let mask = self.slots.len() - 1;
        let mut slot = key.low_bits() & mask;
        while self.slots[slot] != K::default() {
            if self.slots[slot] == key {
                return false;
            }
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = key;
        self.len += 1;
        if self.must_grow_at(self.len) {
            self.grow();
        }
        true
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![K::default(); 2 * self.slots.len()];
        self.len = 0;
        for key in std::mem::replace(&mut self.slots, larger) {
            if key != K::default() {
                self.insert(key);
            }
        }
    }
}
