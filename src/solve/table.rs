//! The best path seen to each board, as a hint.
//!
//! The search trusts nothing here: it replays a hinted path and compares the boards cell by cell.
//! So a hash collision, a lost entry or one torn by two threads costs time, and never an answer.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::path::Path;
use crate::zeroed_array::{Density, ZeroedArray, prefetch};

const ENTRIES_PER_BUCKET: usize = 4;
const FIRST_BUCKETS: usize = 256;
/// An entry's first word: 17 bits of the hash, 7 of the length, and the first 20 moves.
const MOVES_IN_HEAD: usize = 20;
const LENGTH_SHIFT: u32 = 40;
const TAG_SHIFT: u32 = 47;

#[derive(Debug)]
pub(super) struct Table {
    words: ZeroedArray<AtomicU64>,
    /// 1, or 3 where paths can be longer than the head holds.
    entry_words: usize,
    /// A power of two. It grows with the entries, and the pages beyond are never touched.
    buckets: AtomicUsize,
    entries: AtomicUsize,
}

impl Table {
    /// A table of at most `bytes`, but never under 24 KiB. Where the system limits memory, it takes
    /// no more than a third of what is left.
    pub(super) fn new(bytes: usize) -> Option<Self> {
        let fewest = FIRST_BUCKETS * ENTRIES_PER_BUCKET * 3;
        let halvings = std::iter::successors(Some(bytes / 8), |words| Some(words / 2));
        let leaves_room =
            |words: &usize| ZeroedArray::<AtomicU64>::zeroed(3 * words, Density::Sparse).is_ok();
        let words = halvings
            .take_while(|&words| words > fewest)
            .find(leaves_room);
        Some(Self {
            words: ZeroedArray::zeroed(words.unwrap_or(fewest), Density::Sparse).ok()?,
            entry_words: 1,
            buckets: AtomicUsize::new(0),
            entries: AtomicUsize::new(0),
        })
    }

    pub(super) fn max_bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// Empties the table, for paths of up to `moves`.
    pub(super) fn emptied(&mut self, moves: usize) -> &Self {
        let used = *self.buckets.get_mut() * self.bucket_words();
        self.words[..used]
            .iter()
            .for_each(|word| word.store(0, Relaxed));
        self.entry_words = if moves <= MOVES_IN_HEAD { 1 } else { 3 };
        (self.buckets, self.entries) = (FIRST_BUCKETS.into(), 0.into());
        self
    }

    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(&self.words, self.bucket_start(hash));
    }

    /// Offers a path to a board. Returns a better path that may lead to the same board, or else
    /// keeps this one, and counts it in `added` if it is new.
    pub(super) fn offer(&self, hash: u64, path: Path, added: &mut usize) -> Option<Path> {
        let bucket = &self.words[self.bucket_start(hash)..][..self.bucket_words()];
        let (mut victim, mut victim_length) = (bucket, 0);
        for entry in bucket.chunks_exact(self.entry_words) {
            let head = entry[0].load(Relaxed);
            if head != 0 && head >> TAG_SHIFT == hash >> TAG_SHIFT {
                let known = read(entry, head);
                if known > path {
                    write(entry, hash, path);
                }
                return (known < path).then_some(known);
            }
            // An empty entry goes first, then the longest path: it has the least search below it.
            let length = if head == 0 { usize::MAX } else { length(head) };
            if length >= victim_length {
                (victim, victim_length) = (entry, length);
            }
        }
        write(&victim[..self.entry_words], hash, path);
        *added += 1;
        None
    }

    /// Counts new entries, and doubles the table whenever it is half full.
    pub(super) fn grow_for(&self, added: usize) {
        let entries = self.entries.fetch_add(added, Relaxed) + added;
        let buckets = self.buckets.load(Relaxed);
        let used = buckets * self.bucket_words();
        if entries > buckets * ENTRIES_PER_BUCKET / 2
            && 2 * used <= self.words.len()
            && self
                .buckets
                .compare_exchange(buckets, 2 * buckets, Relaxed, Relaxed)
                .is_ok()
        {
            // One more bit of the hash now picks the bucket. An entry does not hold that bit, so
            // it goes to both; the useless copy is overwritten in time.
            let (old, new) = self.words[..2 * used].split_at(used);
            old.iter()
                .zip(new)
                .for_each(|(old, new)| new.store(old.load(Relaxed), Relaxed));
        }
    }

    fn bucket_words(&self) -> usize {
        ENTRIES_PER_BUCKET * self.entry_words
    }

    fn bucket_start(&self, hash: u64) -> usize {
        (hash as usize & (self.buckets.load(Relaxed) - 1)) * self.bucket_words()
    }
}

fn length(head: u64) -> usize {
    (head >> LENGTH_SHIFT) as usize & 127
}

fn read(entry: &[AtomicU64], head: u64) -> Path {
    let mut bits = u128::from(head) << (128 - LENGTH_SHIFT);
    if let [_, high, low] = entry {
        bits |= u128::from(high.load(Relaxed)) << 64 | u128::from(low.load(Relaxed));
    }
    Path {
        len: length(head),
        bits,
    }
}

fn write(entry: &[AtomicU64], hash: u64, path: Path) {
    if let [_, high, low] = entry {
        high.store(path.rank() << LENGTH_SHIFT >> LENGTH_SHIFT, Relaxed);
        low.store(path.bits as u64, Relaxed);
    }
    let tag = hash >> TAG_SHIFT << TAG_SHIFT;
    entry[0].store(
        tag | (path.len as u64) << LENGTH_SHIFT | path.rank() >> (64 - LENGTH_SHIFT),
        Relaxed,
    );
}
