//! Moves on whole rows at a time. The algorithm is written once, in `generic`, over a vector type
//! that each instruction set supplies.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod generic;
mod portable;
#[cfg(test)]
mod tests;

use super::vector_board::{HALF, VectorBoard, VectorRow};

/// What a slide did; the same toward either end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Slid {
    pub tiles: u32,
    pub max_exponent: u8,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

macro_rules! dispatch {
    ($kernel:expr, $function:ident($($argument:expr),*)) => {
        match $kernel {
            Kernel::Portable => portable::$function($($argument),*),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.$function($($argument),*),
        }
    };
}

impl Kernel {
    pub(super) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Swaps rows and columns.
    #[inline]
    pub(super) fn transpose(self, vectors: &VectorBoard, turned: &mut VectorBoard) {
        dispatch!(self, transpose(vectors, turned));
    }

    /// Slides every column toward the first row, and toward the last. The second result is stored
    /// upside down, so that in both the tiles lie against row 0.
    #[inline]
    pub(super) fn slide(
        self,
        vectors: &VectorBoard,
        forward: &mut VectorBoard,
        backward: &mut VectorBoard,
    ) -> Slid {
        dispatch!(self, slide(vectors, forward, backward))
    }

    /// How many tiles of one exponent a slide would leave unmerged, in a board and in its transpose.
    #[inline]
    pub(super) fn unmerged(
        self,
        vectors: &VectorBoard,
        turned: &VectorBoard,
        exponent: u8,
    ) -> [u32; 2] {
        dispatch!(self, unmerged(vectors, turned, exponent))
    }
}

type Half = [u8; HALF];

/// 32 bytes, in two halves. A mask has 0xff or 0 in each byte.
trait Vector: Copy {
    /// Runs `work` where this type's instructions are enabled.
    fn enter<R>(work: impl FnOnce() -> R) -> R;

    fn splat(byte: u8) -> Self;
    fn load(row: &VectorRow) -> Self;
    fn from_halves(low: &Half, high: &Half) -> Self;
    fn store(self, row: &mut VectorRow);
    /// Each half starts a row, whose rest is cleared.
    fn store_halves(self, low: &mut VectorRow, high: &mut VectorRow);

    fn equals(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Wraps, so subtracting a mask adds 1.
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Within each half: the first 8 bytes of both taken in turn, and the last 8.
    fn interleave(self, other: Self) -> [Self; 2];

    fn half_sums(self) -> [u32; 2];
    fn largest(self) -> u8;
}
