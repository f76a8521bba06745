//! Finds the places of the weights that a board picks: one for each tuple in each symmetry.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bytes;
mod portable;

pub use bytes::ByteLocator;

use super::layout::Tables;
use super::tuples::Features;
use crate::ai::packed::Packed;

/// For the packed 4×4 board.
#[derive(Debug)]
pub struct PackedLocator(Kernel);

#[derive(Debug)]
enum Kernel {
    Portable(portable::Locator),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Locator),
}

impl PackedLocator {
    pub fn new(tables: &Tables) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(locator) = avx2::Locator::new(tables) {
            return Self(Kernel::Avx2(locator));
        }
        Self(Kernel::Portable(portable::Locator::new(tables)))
    }

    #[inline]
    pub(in crate::ai) fn locate(&self, board: Packed, features: &mut Features) {
        match &self.0 {
            Kernel::Portable(kernel) => kernel.locate(board, features),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(kernel) => kernel.locate(board, features),
        }
    }
}

/// Runs `work` with the CPU's instruction for counting bits, if it has one.
#[inline]
pub fn with_bit_instructions(work: impl FnOnce() -> i32) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "bmi2,popcnt")]
        fn enabled(work: impl FnOnce() -> i32) -> i32 {
            work()
        }
        // SAFETY: the CPU has both.
        return unsafe { enabled(work) };
    }
    work()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::byte_board::ByteBoard;
    use crate::ai::fast_board::FastBoard;
    use crate::ai::network::tuples::{TupleTable, Tuples, image};
    use crate::board::Size;

    #[test]
    fn every_kernel_reads_each_tuple_in_each_symmetry() {
        let tuples: Tuples = "5,fa,0123,45689,012456,c840123".parse().unwrap();
        for is_ranked in [false, true] {
            let mut short = TupleTable::in_a_row(tuples.cells(), 100, 1);
            let long = short.split_off(3);
            let tables = Tables {
                short,
                long,
                is_ranked,
            };
            let portable = PackedLocator(Kernel::Portable(portable::Locator::new(&tables)));
            let (usual, bytes) = (
                PackedLocator::new(&tables),
                ByteLocator::new(Size::STANDARD, &tables),
            );
            for number in 0..1000u64 {
                let board = Packed(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
                let mut features: [Features; 3] = Default::default();
                portable.locate(board, &mut features[0]);
                usual.locate(board, &mut features[1]);
                ByteBoard::new(&board.to_board())
                    .unwrap()
                    .locate(&bytes, &mut features[2]);
                features
                    .iter()
                    .for_each(|features| check(features, &tables, board));
            }
        }
    }

    fn check(features: &Features, tables: &Tables, board: Packed) {
        let exponents = board.exponents();
        let rank = |exponent: u8| {
            let larger = (exponent + 1..16).filter(|larger| exponents.contains(larger));
            if exponent < 10 {
                exponent
            } else {
                15 - larger.count() as u8
            }
        };
        assert_eq!(features.all().len(), 6);
        for (nth, table) in tables.short.iter().chain(&tables.long).enumerate() {
            let is_ranked = tables.is_ranked && nth >= tables.short.len();
            let seen = if is_ranked {
                exponents.map(rank)
            } else {
                exponents
            };
            let mut expected = std::array::from_fn(|symmetry| {
                let digits = table
                    .cells
                    .iter()
                    .rev()
                    .map(|&cell| seen[usize::from(image(cell, symmetry))]);
                table
                    .layout
                    .place(digits.fold(0, |index, digit| index * 16 + u32::from(digit)))
            });
            let mut found = features.all()[nth];
            expected.sort_unstable();
            found.sort_unstable();
            assert_eq!(found, expected);
        }
    }
}
