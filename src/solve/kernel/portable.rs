//! Two 16-byte vectors, which the `wide` crate maps to NEON, SSE2 or whatever the target has.

use wide::u8x16;

use super::{Half, Slid, Vector, generic};
use crate::solve::vector_board::{HALF, VectorBoard, VectorRow};

pub(super) fn transpose(vectors: &VectorBoard, turned: &mut VectorBoard) {
    generic::transpose::<Pair>(vectors, turned);
}

pub(super) fn slide(
    vectors: &VectorBoard,
    forward: &mut VectorBoard,
    backward: &mut VectorBoard,
) -> Slid {
    generic::slide::<Pair>(vectors, forward, backward)
}

pub(super) fn unmerged(vectors: &VectorBoard, turned: &VectorBoard, exponent: u8) -> [u32; 2] {
    generic::unmerged::<Pair>(vectors, turned, exponent)
}

#[derive(Clone, Copy)]
struct Pair(u8x16, u8x16);

macro_rules! lanewise {
    ($($name:ident: |$a:ident, $b:ident| $body:expr),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            let operation = |$a: u8x16, $b: u8x16| $body;
            Self(operation(self.0, other.0), operation(self.1, other.1))
        }
    )*};
}

impl Vector for Pair {
    lanewise!(
        equals: |a, b| a.simd_eq(b),
        and: |a, b| a & b,
        without: |a, b| a & !b,
        or: |a, b| a | b,
        xor: |a, b| a ^ b,
        sub: |a, b| a - b,
        max: |a, b| a.max(b)
    );

    #[inline(never)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(u8x16::splat(byte), u8x16::splat(byte))
    }

    #[inline(always)]
    fn load(row: &VectorRow) -> Self {
        let halves = row.as_chunks().0;
        Self::from_halves(&halves[0], &halves[1])
    }

    #[inline(always)]
    fn from_halves(low: &Half, high: &Half) -> Self {
        Self(u8x16::from_array(*low), u8x16::from_array(*high))
    }

    #[inline(always)]
    fn store(self, row: &mut VectorRow) {
        row[..HALF].copy_from_slice(&self.0.to_array());
        row[HALF..].copy_from_slice(&self.1.to_array());
    }

    #[inline(always)]
    fn store_halves(self, low: &mut VectorRow, high: &mut VectorRow) {
        Self(self.0, u8x16::splat(0)).store(low);
        Self(self.1, u8x16::splat(0)).store(high);
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [
            Self(
                u8x16::interleave_low(self.0, other.0),
                u8x16::interleave_low(self.1, other.1),
            ),
            Self(
                u8x16::interleave_high(self.0, other.0),
                u8x16::interleave_high(self.1, other.1),
            ),
        ]
    }

    #[inline(always)]
    fn half_sums(self) -> [u32; 2] {
        let sum = |half: u8x16| half.to_array().into_iter().map(u32::from).sum();
        [sum(self.0), sum(self.1)]
    }

    #[inline(always)]
    fn largest(self) -> u8 {
        self.0.max(self.1).to_array().into_iter().fold(0, u8::max)
    }
}
