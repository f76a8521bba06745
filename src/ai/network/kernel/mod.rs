//! Finds the weights that a board selects: one for each tuple in each symmetry.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use super::tuples::{MAX_TUPLES, SYMMETRIES, Tuples};
use crate::ai::packed::Packed;

/// Indices into a network's weights. Only the first [`Locator::tuples`] entries are in use.
pub(in crate::ai) type Features = [[u32; SYMMETRIES]; MAX_TUPLES];

#[derive(Debug)]
pub(super) struct Locator {
    tuples: usize,
    kernel: AnyLocator,
}

#[derive(Debug)]
enum AnyLocator {
    Portable(portable::Locator),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Locator),
}

impl Locator {
    pub(super) fn new(tuples: &Tuples) -> Self {
        let kernel = AnyLocator::Portable(portable::Locator::new(tuples));
        #[cfg(target_arch = "x86_64")]
        let kernel = avx2::Locator::new(tuples).map_or(kernel, AnyLocator::Avx2);
        Self {
            tuples: tuples.tables().count(),
            kernel,
        }
    }

    pub(super) fn tuples(&self) -> usize {
        self.tuples
    }

    #[inline]
    pub(super) fn locate(&self, board: Packed, features: &mut Features) {
        match &self.kernel {
            AnyLocator::Portable(kernel) => kernel.locate(board, features),
            #[cfg(target_arch = "x86_64")]
            AnyLocator::Avx2(kernel) => kernel.locate(board, features),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::network::tuples::image;

    #[test]
    fn every_kernel_reads_each_tuple_in_each_symmetry() {
        let tuples: Tuples = "5,fa,0123,45689,012456,c840123".parse().unwrap();
        let portable = Locator {
            kernel: AnyLocator::Portable(portable::Locator::new(&tuples)),
            ..Locator::new(&tuples)
        };
        for locator in [portable, Locator::new(&tuples)] {
            for number in 0..1000u64 {
                let board = Packed(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
                let mut features = Features::default();
                locator.locate(board, &mut features);
                for ((cells, table), found) in tuples.tables().zip(features) {
                    for (symmetry, found) in found.into_iter().enumerate() {
                        let exponent =
                            |&cell| board.exponents()[usize::from(image(cell, symmetry))];
                        let digits = cells.iter().rev().map(exponent);
                        let index = digits.fold(0, |index, digit| index * 16 + u32::from(digit));
                        assert_eq!(found, table.place(index));
                    }
                }
            }
        }
    }
}
