use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::memory::{Density, ZeroedArray, prefetch};

const PLACES_PER_WORD: usize = 32;

/// Finds a weight in a list that leaves out the zeros, which most shared weights are.
///
/// A word covers 32 places. Its low half has a bit for each that is set, and its high half the
/// slot of the first of them.
#[derive(Debug)]
pub(super) struct Slots(ZeroedArray<AtomicU64>);

impl Slots {
    pub(super) fn new(places: usize) -> io::Result<Self> {
        ZeroedArray::new(places.div_ceil(PLACES_PER_WORD), Density::Dense).map(Self)
    }

    /// Places must come in rising order, and their slots one after another.
    pub(super) fn insert(&self, place: usize, slot: usize) {
        let word = &self.0[place / PLACES_PER_WORD];
        let so_far = match word.load(Relaxed) {
            0 => (slot as u64) << 32,
            so_far => so_far,
        };
        word.store(so_far | 1 << (place % PLACES_PER_WORD), Relaxed);
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, place: u32) {
        prefetch(&self.0, place as usize / PLACES_PER_WORD);
    }

    /// The slot of a place, or else `absent`.
    #[inline(always)]
    pub(super) fn find(&self, place: u32, absent: u32) -> u32 {
        let word = self.0[place as usize / PLACES_PER_WORD].load(Relaxed);
        let up_to_it = (word as u32) << (!place % PLACES_PER_WORD as u32);
        let slot = ((word >> 32) as u32 + up_to_it.count_ones()).wrapping_sub(1);
        std::hint::select_unpredictable(up_to_it >> 31 == 1, slot, absent)
    }
}
