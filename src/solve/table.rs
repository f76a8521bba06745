//! A hash table of the best path seen to each board, so that no board is searched twice.
//!
//! It holds no boards, and the search trusts nothing in it: before skipping a board, the search
//! replays the stored path and compares the two boards cell by cell. So a hash collision, a lost
//! entry, or one that two threads wrote at once costs time, but never changes an answer.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use parking_lot::Mutex;

use super::path::Path;
use crate::memory::{prefetch, try_vec};

const ENTRIES_PER_BUCKET: usize = 4;
const FIRST_BUCKETS: usize = 256;
/// An entry's first word: 17 bits of the hash, 7 of the length, and the first 20 moves.
const MOVES_IN_HEAD: usize = 20;
const LENGTH_SHIFT: u32 = 40;
const TAG_SHIFT: u32 = 47;
/// Enough for a table of 4 TiB.
const SEGMENTS: usize = 30;

#[derive(Debug)]
pub(super) struct Table {
    /// The first has `FIRST_BUCKETS`, and each later one as many as all before it. So the table
    /// doubles while threads use it, and no memory is asked for ahead of need.
    segments: Box<[OnceLock<Vec<AtomicU64>>; SEGMENTS]>,
    max_words: usize,
    /// The words in an entry: 1, or 3 where paths can be longer than the first word holds.
    entry_words: usize,
    /// The buckets in use: a power of two, all in segments that exist.
    buckets: AtomicUsize,
    entries: AtomicUsize,
    /// False once the system has refused memory. The thread that doubles the table holds it.
    may_grow: Mutex<bool>,
}

impl Table {
    /// A table of at most `bytes`, but never under 24 KiB.
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            segments: Box::default(),
            max_words: (bytes / 8).max(FIRST_BUCKETS * ENTRIES_PER_BUCKET * 3),
            entry_words: 1,
            buckets: AtomicUsize::new(0),
            entries: AtomicUsize::new(0),
            may_grow: Mutex::new(true),
        }
    }

    pub(super) fn max_bytes(&self) -> usize {
        self.max_words * 8
    }

    /// Empties the table, for paths of up to `moves`.
    pub(super) fn emptied(&mut self, moves: usize) -> &Self {
        let entry_words = if moves <= MOVES_IN_HEAD { 1 } else { 3 };
        if entry_words != std::mem::replace(&mut self.entry_words, entry_words) {
            *self.segments = Default::default();
        }
        // Later segments are overwritten as the table grows into them.
        let words = FIRST_BUCKETS * self.bucket_words();
        self.segments[0] = (0..words)
            .map(|_| AtomicU64::new(0))
            .collect::<Vec<_>>()
            .into();
        (self.buckets, self.entries) = (FIRST_BUCKETS.into(), 0.into());
        self.may_grow = Mutex::new(true);
        self
    }

    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash), 0);
    }

    /// Offers a path to a board. Returns a better path that may lead to the same board, or else
    /// keeps this one, and counts it in `added` if it is new.
    pub(super) fn offer(&self, hash: u64, path: Path, added: &mut usize) -> Option<Path> {
        let bucket = self.bucket(hash);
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
            // Take an empty entry, or else replace the longest path, which saves the least work.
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
        let Some(mut may_grow) = self.may_grow.try_lock() else {
            return;
        };
        let buckets = self.buckets.load(Relaxed);
        let fits = 2 * buckets * self.bucket_words() <= self.max_words;
        if *may_grow && fits && entries > buckets * ENTRIES_PER_BUCKET / 2 {
            *may_grow = self.double(buckets).is_some();
        }
    }

    fn double(&self, buckets: usize) -> Option<()> {
        let (old, rest) = self.segments.split_at(locate(buckets).0);
        let (segment, words) = (rest.first()?, buckets * self.bucket_words());
        // One more bit of the hash now picks the bucket. An entry does not hold that bit, so it
        // goes to both; the useless copy is overwritten in time.
        let old = old.iter().filter_map(OnceLock::get).flatten();
        let old = old.map(|word| word.load(Relaxed));
        match segment.get() {
            Some(new) => old.zip(new).for_each(|(old, new)| new.store(old, Relaxed)),
            None => {
                let mut new = try_vec(words)?;
                new.extend(old.map(AtomicU64::new));
                segment.set(new).ok()?;
            }
        }
        self.buckets.store(2 * buckets, Release);
        Some(())
    }

    fn bucket_words(&self) -> usize {
        ENTRIES_PER_BUCKET * self.entry_words
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let (segment, index) = locate(hash as usize & (self.buckets.load(Acquire) - 1));
        let words = self.segments[segment].get();
        let words = words.expect("a segment is made before its buckets are counted");
        &words[index * self.bucket_words()..][..self.bucket_words()]
    }
}

/// The segment of a bucket, and its index there.
fn locate(bucket: usize) -> (usize, usize) {
    match (bucket / FIRST_BUCKETS).checked_ilog2() {
        None => (0, bucket),
        Some(doublings) => (
            doublings as usize + 1,
            bucket - (FIRST_BUCKETS << doublings),
        ),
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
