//! The transposition table. It holds only what has been proved, under the whole key.

use std::num::NonZeroU32;

use oddchess_rules::Move;

const FIRST_SIZE: usize = 1 << 10;

#[derive(Clone, Copy)]
pub struct Entry {
    key: u64,
    /// The move that last settled the position.
    hint: Option<NonZeroU32>,
    /// The goal is met within so many plies.
    met_in: u8,
    /// It is not met in fewer than these.
    needs: u8,
}

impl Entry {
    const EMPTY: Self = Self { key: 0, hint: None, met_in: u8::MAX, needs: 0 };

    #[inline]
    pub fn answer(self, plies: u32) -> Option<bool> {
        let is_met = u32::from(self.met_in) <= plies;
        (is_met || plies < self.needs.into()).then_some(is_met)
    }

    #[inline]
    pub fn hint(self) -> Option<Move> {
        self.hint.map(Move::from_compact)
    }

    /// A measure of the work that it saves.
    fn worth(self) -> u8 {
        self.needs.max(self.met_in.wrapping_add(1))
    }
}

/// It grows with its use, since most questions are small.
pub struct TranspositionTable {
    buckets: Vec<[Entry; 2]>,
    most_buckets: usize,
    used: usize,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        Self { buckets: vec![[Entry::EMPTY; 2]; FIRST_SIZE], most_buckets: bytes / size_of::<[Entry; 2]>(), used: 0 }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key >> 24) as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Entry {
        self.buckets[self.index(key)].into_iter().find(|entry| entry.key == key).unwrap_or(Entry::EMPTY)
    }

    pub fn store(&mut self, key: u64, plies: u32, is_met: bool, hint: Option<Move>) {
        let mut entry = Entry { key, ..self.get(key) };
        if is_met {
            entry.met_in = entry.met_in.min(plies as u8);
        } else {
            entry.needs = entry.needs.max(plies as u8 + 1);
        }
        entry.hint = hint.and_then(Move::compact).or(entry.hint);
        self.put(entry);
        if 2 * self.used > self.buckets.len() && 2 * self.buckets.len() <= self.most_buckets {
            self.grow();
        }
    }

    fn put(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let bucket = &mut self.buckets[index];
        let lesser = usize::from(bucket[1].worth() < bucket[0].worth());
        let slot = bucket.iter().position(|old| old.key == entry.key).unwrap_or(lesser);
        self.used += usize::from(bucket[slot].worth() == 0);
        bucket[slot] = entry;
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[Entry::EMPTY; 2]; 2 * self.buckets.len()];
        let old = std::mem::replace(&mut self.buckets, larger);
        self.used = 0;
        old.into_iter().flatten().filter(|entry| entry.worth() > 0).for_each(|entry| self.put(entry));
    }
}
