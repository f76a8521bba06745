//! Two ways to hold a network's weights in memory.

use std::hint::select_unpredictable;
use std::io;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI16, AtomicU32};

use super::kernel::with_bit_instructions;
use super::tuples::{Features, SYMMETRIES};
use crate::memory::{Density, ZeroedArray, prefetch};

const PLACES_PER_ENTRY: usize = 64;

pub trait Weights {
    /// Starts loading what [`Weights::sum`] will read.
    fn prefetch(&self, features: &Features);
    /// The sum of the weights that a board picks.
    fn sum(&self, features: &Features) -> i32;
    fn bias(&self, place: usize) -> i16;
}

/// Every weight at its own place. They are atomic because threads train them together, with no lock.
#[derive(Debug)]
pub struct DenseWeights(pub ZeroedArray<AtomicI16>);

impl DenseWeights {
    pub fn zeroed(len: usize, density: Density) -> io::Result<Self> {
        ZeroedArray::new(len, density).map(Self)
    }

    pub fn set(&self, place: usize, weight: i16) {
        self.0[place].store(weight, Relaxed);
    }
}

impl Weights for DenseWeights {
    #[inline]
    fn prefetch(&self, features: &Features) {
        for places in features.short_and_long().1 {
            for &place in places {
                prefetch(&self.0, place as usize);
            }
        }
    }

    #[inline]
    fn sum(&self, features: &Features) -> i32 {
        sum(&self.0, features.all(), |place| place)
    }

    #[inline]
    fn bias(&self, place: usize) -> i16 {
        self.0[place].load(Relaxed)
    }
}

/// Most weights of the long tuples are 0, and this leaves those out, so that far more of the rest
/// fit the CPU's caches. It cannot be trained.
///
/// An index finds a weight in the shortened list. Each entry of the index covers 64 places. It has a
/// bit for each place that is not 0, in two words, and a third says where the first of these is in the
/// list. Counting the bits up to a place then gives that place's slot.
#[derive(Debug)]
pub struct SparseWeights {
    /// All weights before the long ones, then the long ones that are not 0, and then one 0.
    list: ZeroedArray<AtomicI16>,
    index: ZeroedArray<AtomicU32>,
    first_long: usize,
    next_slot: usize,
}

impl SparseWeights {
    /// Makes room for `count` weights among the places in `long`, and for all that come before.
    pub fn new(long: Range<usize>, count: usize) -> io::Result<Self> {
        Ok(Self {
            list: ZeroedArray::new(long.start + count + 1, Density::Dense)?,
            index: ZeroedArray::new(3 * long.end.div_ceil(PLACES_PER_ENTRY), Density::Dense)?,
            first_long: long.start,
            next_slot: long.start,
        })
    }

    /// Places must come in rising order.
    #[inline]
    pub fn push(&mut self, place: usize, weight: i16) {
        if place < self.first_long {
            return self.list[place].store(weight, Relaxed);
        }
        let [low, first, high] = &self.index.as_chunks().0[place / PLACES_PER_ENTRY];
        if low.load(Relaxed) | high.load(Relaxed) == 0 {
            first.store(self.next_slot as u32, Relaxed);
        }
        let word = [low, high][place / 32 % 2];
        word.store(word.load(Relaxed) | 1 << (place % 32), Relaxed);
        self.list[self.next_slot].store(weight, Relaxed);
        self.next_slot += 1;
    }
}

impl Weights for SparseWeights {
    #[inline]
    fn prefetch(&self, features: &Features) {
        for places in features.short_and_long().1 {
            for &place in places {
                prefetch(&self.index, place as usize / PLACES_PER_ENTRY * 3 + 1);
            }
        }
    }

    #[inline]
    fn sum(&self, features: &Features) -> i32 {
        let (short, long) = features.short_and_long();
        let of_long = with_bit_instructions(
            #[inline(always)]
            || {
                let (index, zero_slot) = (self.index.as_chunks().0, self.list.len() as u32 - 1);
                sum(&self.list, long, |place| slot(index, place, zero_slot))
            },
        );
        of_long + sum(&self.list, short, |place| place)
    }

    #[inline]
    fn bias(&self, place: usize) -> i16 {
        self.list[place].load(Relaxed)
    }
}

/// Where a place's weight is in the list, or `zero_slot` if it was left out.
#[inline(always)]
fn slot(index: &[[AtomicU32; 3]], place: u32, zero_slot: u32) -> u32 {
    let [low, first, high] = index[place as usize / PLACES_PER_ENTRY]
        .each_ref()
        .map(|word| word.load(Relaxed));
    let up_to_it = (u64::from(high) << 32 | u64::from(low)) << (!place % PLACES_PER_ENTRY as u32);
    let slot = (first + up_to_it.count_ones()).wrapping_sub(1);
    select_unpredictable(up_to_it >> 63 == 1, slot, zero_slot)
}

#[inline(always)]
fn sum(weights: &[AtomicI16], places: &[[u32; SYMMETRIES]], slot: impl Fn(u32) -> u32) -> i32 {
    let mut sum = 0;
    for places in places {
        for &place in places {
            sum += i32::from(weights[slot(place) as usize].load(Relaxed));
        }
    }
    sum
}
