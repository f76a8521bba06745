//! Two 16-byte vectors, which the `wide` crate maps to NEON, SSE2 or whatever the target has.

use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

use super::{Half, Vector};
use crate::solve::vector_board::{HALF, VectorRow};

#[derive(Clone, Copy)]
pub(super) struct Pair(u8x16, u8x16);

impl Pair {
    #[inline(always)]
    fn words(self) -> [u64x2; 2] {
        [cast(self.0), cast(self.1)]
    }

    #[inline(always)]
    fn of_words(low: u64x2, high: u64x2) -> Self {
        Self(cast(low), cast(high))
    }
}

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

    #[inline(always)]
    fn from_words([a, b, c, d]: [u64; 4]) -> Self {
        Self(cast([a, b]), cast([c, d]))
    }

    #[inline(always)]
    fn to_words(self) -> [u64; 4] {
        cast([self.0, self.1])
    }

    #[inline(always)]
    fn widen(bytes: [u8; 4]) -> Self {
        Self::from_words(bytes.map(u64::from))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        let [low, high] = self.words();
        Self::of_words(low << bits, high << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        let [low, high] = self.words();
        Self::of_words(low >> bits, high >> bits)
    }

    #[inline(always)]
    fn transpose_words([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let (a, b, c, d) = (a.words(), b.words(), c.words(), d.words());
        [
            Self::of_words(a[0].interleave_low(b[0]), c[0].interleave_low(d[0])),
            Self::of_words(a[0].interleave_high(b[0]), c[0].interleave_high(d[0])),
            Self::of_words(a[1].interleave_low(b[1]), c[1].interleave_low(d[1])),
            Self::of_words(a[1].interleave_high(b[1]), c[1].interleave_high(d[1])),
        ]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        cast::<_, u128>(self.0 | self.1) == 0
    }
}
