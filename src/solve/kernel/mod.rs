//! Moves, made with vector instructions and no branches.
//!
//! [`generic`] slides one board, and [`sliced`] slides a bundle of 64 with the [`circuit`]. Both are
//! written once, over the trait [`Vector`], which `avx2` and [`portable`] implement.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod circuit;
mod generic;
mod portable;
mod sliced;
#[cfg(test)]
mod tests;

use super::bundle::{Bundle, Gaps, Lanes, SlicedCount, Words};
use super::vector_board::{HALF, VectorBoard, VectorRow};

/// The number of tiles after a slide, and the largest. Both are the same toward either end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct SlideSummary {
    pub tiles: u32,
    pub max_exponent: u8,
}

/// The boards of a bundle that have two, or three, equal tiles in a line with only gaps between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Runs {
    pub of_two: Lanes,
    pub of_three: Lanes,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

/// Calls a function of `generic` or `sliced` with the kernel's vector type.
macro_rules! dispatch {
    ($kernel:expr, $module:ident::$function:ident$(<$constant:ident>)?($($argument:expr),*)) => {
        match $kernel {
            Kernel::Portable => $module::$function::<portable::Pair $(, $constant)?>($($argument),*),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(_) => $module::$function::<avx2::Ymm $(, $constant)?>($($argument),*),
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
        dispatch!(self, generic::transpose(vectors, turned));
    }

    /// Slides every column toward the first row, and toward the last. The second result is stored
    /// upside down, so that in both the tiles lie against row 0.
    #[inline]
    pub(super) fn slide(
        self,
        vectors: &VectorBoard,
        forward: &mut VectorBoard,
        backward: &mut VectorBoard,
    ) -> SlideSummary {
        dispatch!(self, generic::slide(vectors, forward, backward))
    }

    /// How many tiles of one exponent a slide would leave unmerged, in a board and in its transpose.
    #[inline]
    pub(super) fn unmerged(
        self,
        vectors: &VectorBoard,
        turned: &VectorBoard,
        exponent: u8,
    ) -> [u32; 2] {
        dispatch!(self, generic::unmerged(vectors, turned, exponent))
    }
}

/// The same on the 64 boards of a bundle.
impl Kernel {
    /// Puts a board into an empty lane, with its columns as the lines.
    pub(super) fn insert<const BITS: usize>(
        self,
        board: &VectorBoard,
        bundle: &mut Bundle<BITS>,
        lane: u32,
    ) {
        dispatch!(self, sliced::insert<BITS>(board, bundle, lane));
    }

    /// Copies some `lanes` into empty ones, `shift` further on in a circle.
    pub(super) fn copy_lanes<const BITS: usize>(
        self,
        source: &Bundle<BITS>,
        lanes: Lanes,
        bundle: &mut Bundle<BITS>,
        shift: u32,
    ) {
        dispatch!(self, sliced::copy_lanes<BITS>(source, lanes, bundle, shift));
    }

    /// Makes the lines run the other way.
    pub(super) fn transpose_all<const BITS: usize>(
        self,
        source: &Bundle<BITS>,
        turned: &mut Bundle<BITS>,
    ) {
        dispatch!(self, sliced::transpose<BITS>(source, turned));
    }

    /// Slides every line toward its start or its end. In `child` the tiles lie at the start.
    pub(super) fn slide_all<const BITS: usize>(
        self,
        source: &Bundle<BITS>,
        is_backward: bool,
        child: &mut Bundle<BITS>,
        gaps: &mut Gaps,
    ) -> Runs {
        dispatch!(self, sliced::slide<BITS>(source, is_backward, child, gaps))
    }

    /// How many tiles of one exponent, which is not 0, a slide would leave unmerged, in the boards and
    /// in their transposes.
    pub(super) fn unmerged_in_all<const BITS: usize>(
        self,
        bundle: &Bundle<BITS>,
        exponent: u8,
    ) -> [SlicedCount; 2] {
        dispatch!(self, sliced::unmerged<BITS>(bundle, exponent))
    }
}

type Half = [u8; HALF];

/// What the circuit does with bits.
trait Logic: Copy {
    fn splat(byte: u8) -> Self;
    fn and(self, other: Self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
}

/// As much of some [`Words`] as one register holds. The circuit runs once for each such part, since
/// the values of two parts would not fit the registers together.
trait Register: Logic {
    const PARTS: usize;

    fn read(words: &Words, part: usize) -> Self;
    fn write(self, words: &mut Words, part: usize);
}

/// 32 bytes, in two halves. A mask has 0xff or 0 in each byte.
trait Vector: Logic {
    type Register: Register;

    /// Runs `work` where this type's instructions are enabled.
    fn enter<R>(work: impl FnOnce() -> R) -> R;

    fn load(row: &VectorRow) -> Self;
    fn from_halves(low: &Half, high: &Half) -> Self;
    fn store(self, row: &mut VectorRow);
    /// Each half starts a row, whose rest is cleared.
    fn store_halves(self, low: &mut VectorRow, high: &mut VectorRow);

    fn equals(self, other: Self) -> Self;
    /// Wraps, so subtracting a mask adds 1.
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Within each half: the first 8 bytes of both taken in turn, and the last 8.
    fn interleave(self, other: Self) -> [Self; 2];

    fn half_sums(self) -> [u32; 2];
    fn largest(self) -> u8;

    // As four words of 64 bits.
    fn from_words(words: [u64; 4]) -> Self;
    fn to_words(self) -> [u64; 4];
    fn widen(bytes: [u8; 4]) -> Self;
    /// `bits` is less than 64.
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    fn transpose_words(rows: [Self; 4]) -> [Self; 4];
    fn is_zero(self) -> bool;
}
