//! Finds the weights that a board selects: one for each tuple in each symmetry.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use super::shape::TupleTable;
use super::tuples::{MAX_TUPLES, SYMMETRIES};
use super::weights::Slots;
use crate::ai::packed::Packed;

/// Indices into a network's weights. Only the first [`Locator::tuples`] entries are in use.
pub(in crate::ai) type Features = [[u32; SYMMETRIES]; MAX_TUPLES];

/// Tiles from this exponent up are seen by their rank.
const FIRST_RANKED: usize = 10;

/// For each set of such tiles, what every exponent is seen as: the largest as 15, the next as 14.
static RANKS: [[u8; 16]; 1 << (16 - FIRST_RANKED)] = {
    let (mut ranks, mut entry) = ([[0; 16]; _], 0);
    while entry < ranks.len() * 16 {
        let (set, exponent) = (entry / 16, entry % 16);
        ranks[set][exponent] = match exponent.checked_sub(FIRST_RANKED) {
            None => exponent as u8,
            Some(bit) => 15 - (set >> bit >> 1).count_ones() as u8,
        };
        entry += 1;
    }
    ranks
};

#[derive(Debug)]
pub(super) struct Locator {
    tuples: usize,
    unranked: usize,
    kernel: AnyLocator,
}

#[derive(Debug)]
enum AnyLocator {
    Portable(portable::Locator),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Locator),
}

impl Locator {
    pub(super) fn new(tables: &[TupleTable]) -> Self {
        let kernel = AnyLocator::Portable(portable::Locator::new(tables));
        #[cfg(target_arch = "x86_64")]
        let kernel = avx2::Locator::new(tables).map_or(kernel, AnyLocator::Avx2);
        Self {
            tuples: tables.len(),
            unranked: tables.iter().filter(|table| !table.is_ranked).count(),
            kernel,
        }
    }

    pub(super) fn tuples(&self) -> usize {
        self.tuples
    }

    /// The places of the tuples that see tiles as they are, and of those that see ranks.
    #[inline]
    pub(super) fn split<'f>(
        &self,
        features: &'f Features,
    ) -> (&'f [[u32; SYMMETRIES]], &'f [[u32; SYMMETRIES]]) {
        features[..self.tuples].split_at(self.unranked)
    }

    #[inline]
    pub(super) fn locate(&self, board: Packed, features: &mut Features) {
        match &self.kernel {
            AnyLocator::Portable(kernel) => kernel.locate(board, features),
            #[cfg(target_arch = "x86_64")]
            AnyLocator::Avx2(kernel) => kernel.locate(board, features),
        }
    }

    /// The sum of a board's weights, where the shared ones are found through `slots`. The last of
    /// `weights` is a 0, for those that are not there.
    #[inline]
    pub(super) fn sum_with_slots(
        &self,
        weights: &[AtomicI16],
        slots: &Slots,
        features: &Features,
    ) -> i32 {
        let (unranked, ranked) = self.split(features);
        let shared = match &self.kernel {
            AnyLocator::Portable(_) => sum_shared(weights, slots, ranked),
            #[cfg(target_arch = "x86_64")]
            AnyLocator::Avx2(kernel) => kernel.sum_shared(weights, slots, ranked),
        };
        shared + sum(weights, unranked, |place| place)
    }
}

#[inline(always)]
fn sum_shared(weights: &[AtomicI16], slots: &Slots, places: &[[u32; SYMMETRIES]]) -> i32 {
    let absent = weights.len() as u32 - 1;
    sum(weights, places, |place| slots.find(place, absent))
}

#[inline(always)]
pub(super) fn sum(
    weights: &[AtomicI16],
    places: &[[u32; SYMMETRIES]],
    slot: impl Fn(u32) -> u32,
) -> i32 {
    let mut sum = 0;
    for places in places {
        for &place in places {
            sum += i32::from(weights[slot(place) as usize].load(Relaxed));
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::network::tuples::image;
    use crate::ai::network::{Objective, Shape, Side};

    #[test]
    fn every_kernel_reads_each_tuple_in_each_symmetry() {
        for objective in [Objective::Score, Objective::Risk] {
            let tuples = "45689,5,fa,0123,012456,c840123".parse().unwrap();
            let shape = Shape { tuples, objective };
            let tables = shape.tables(Side::Mixed);
            let portable = Locator {
                kernel: AnyLocator::Portable(portable::Locator::new(&tables)),
                ..Locator::new(&tables)
            };
            for locator in [portable, Locator::new(&tables)] {
                (0..1000u64).for_each(|number| check(&locator, &tables, number));
            }
        }
    }

    fn check(locator: &Locator, tables: &[TupleTable], number: u64) {
        let board = Packed(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let (mut features, exponents) = (Features::default(), board.exponents());
        locator.locate(board, &mut features);
        let rank = |exponent: u8| {
            let larger = (exponent + 1..16).filter(|larger| exponents.contains(larger));
            if exponent < 10 {
                exponent
            } else {
                15 - larger.count() as u8
            }
        };
        for (table, found) in tables.iter().zip(features) {
            let seen = if table.is_ranked {
                exponents.map(rank)
            } else {
                exponents
            };
            for (symmetry, found) in found.into_iter().enumerate() {
                let digits = table
                    .cells
                    .iter()
                    .rev()
                    .map(|&cell| seen[usize::from(image(cell, symmetry))]);
                let index = digits.fold(0, |index, digit| index * 16 + u32::from(digit));
                assert_eq!(found, table.layout.place(index));
            }
        }
    }
}
