//! Two 16-byte vectors, which the `wide` crate maps to NEON, SSE2 or whatever the target has.

use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

use super::{Half, Logic, Register, Vector};
use crate::solve::bundle::Words;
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

impl Logic for u8x16 {
    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::from_array([byte; _])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }
}

impl Register for u8x16 {
    const PARTS: usize = 2;

    #[inline(always)]
    fn read(words: &Words, part: usize) -> Self {
        cast(words.0.as_chunks::<2>().0[part])
    }

    #[inline(always)]
    fn write(self, words: &mut Words, part: usize) {
        words.0.as_chunks_mut::<2>().0[part] = cast(self);
    }
}

impl Logic for Pair {
    lanewise!(
        and: |a, b| a & b,
        without: |a, b| a & !b,
        or: |a, b| a | b,
        xor: |a, b| a ^ b
    );

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(u8x16::splat(byte), u8x16::splat(byte))
    }
}

impl Vector for Pair {
    type Register = u8x16;

    lanewise!(
        equals: |a, b| a.simd_eq(b),
        sub: |a, b| a - b,
        max: |a, b| a.max(b)
    );

    #[inline(never)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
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
