//! Finds the places of the weights that a board picks: one for each tuple in each symmetry.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use super::tuples::{Features, SYMMETRIES, TupleTable};
use crate::ai::packed::Packed;

#[derive(Debug)]
pub struct Locator {
    tuples: usize,
    unranked: usize,
    kernel: Kernel,
}

#[derive(Debug)]
enum Kernel {
    Portable(portable::Locator),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Locator),
}

impl Locator {
    /// The tuples in `ranked` see large tiles by their rank, and the others see them as they are.
    pub fn new(unranked: &[TupleTable], ranked: &[TupleTable]) -> Self {
        let kernel = Kernel::Portable(portable::Locator::new(unranked, ranked));
        #[cfg(target_arch = "x86_64")]
        let kernel = avx2::Locator::new(unranked, ranked).map_or(kernel, Kernel::Avx2);
        Self {
            tuples: unranked.len() + ranked.len(),
            unranked: unranked.len(),
            kernel,
        }
    }

    /// The places for all of its tuples.
    #[inline]
    pub fn in_use<'f>(&self, features: &'f Features) -> &'f [[u32; SYMMETRIES]] {
        &features[..self.tuples]
    }

    /// The places for the unranked tuples, and those for the ranked ones.
    #[inline]
    pub fn split<'f>(
        &self,
        features: &'f Features,
    ) -> (&'f [[u32; SYMMETRIES]], &'f [[u32; SYMMETRIES]]) {
        self.in_use(features).split_at(self.unranked)
    }

    #[inline]
    pub fn locate(&self, board: Packed, features: &mut Features) {
        match &self.kernel {
            Kernel::Portable(kernel) => kernel.locate(board, features),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(kernel) => kernel.locate(board, features),
        }
    }

    /// Runs `work` with the CPU's instruction for counting bits, if it has one.
    #[inline]
    pub fn with_bit_instructions(&self, work: impl FnOnce() -> i32) -> i32 {
        match &self.kernel {
            Kernel::Portable(_) => work(),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(kernel) => kernel.with_bit_instructions(work),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::network::tuples::{Tuples, image};

    #[test]
    fn every_kernel_reads_each_tuple_in_each_symmetry() {
        let tuples: Tuples = "5,fa,0123,45689,012456,c840123".parse().unwrap();
        let tables = TupleTable::in_a_row(tuples.cells(), 100);
        for (unranked, ranked) in [tables.split_at(3), tables.split_at(6)] {
            let portable = Locator {
                kernel: Kernel::Portable(portable::Locator::new(unranked, ranked)),
                ..Locator::new(unranked, ranked)
            };
            for locator in [portable, Locator::new(unranked, ranked)] {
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
        for (nth, (table, found)) in tables.iter().zip(features).enumerate() {
            let seen = if nth >= locator.unranked {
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
