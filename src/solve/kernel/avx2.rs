use std::arch::x86_64::*;

use wide::bytemuck::cast;

use super::{Half, Logic, Register, Vector};
use crate::solve::bundle::Words;
use crate::solve::vector_board::VectorRow;

/// Proof that the CPU has AVX2.
#[derive(Debug, Clone, Copy)]
pub(in crate::solve) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }
}

/// Named only where `dispatch!` holds an [`Avx2`], so its methods run only where there is AVX2.
#[derive(Clone, Copy)]
pub(super) struct Ymm(__m256i);

macro_rules! lanewise {
    ($($name:ident: $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: see `Ymm`.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

impl Logic for Ymm {
    lanewise!(and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256);

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        // SAFETY: see `Ymm`.
        Self(unsafe { _mm256_set1_epi8(byte as i8) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: see `Ymm`.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }
}

impl Register for Ymm {
    const PARTS: usize = 1;

    #[inline(always)]
    fn read(words: &Words, _: usize) -> Self {
        Self::from_words(words.0)
    }

    #[inline(always)]
    fn write(self, words: &mut Words, _: usize) {
        words.0 = self.to_words();
    }
}

impl Vector for Ymm {
    type Register = Self;

    lanewise!(equals: _mm256_cmpeq_epi8, sub: _mm256_sub_epi8, max: _mm256_max_epu8);

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: see `Ymm`.
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn load(row: &VectorRow) -> Self {
        // SAFETY: see `Ymm`; a row is 32 bytes, and the load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(row.as_ptr().cast()) })
    }

    #[inline(always)]
    fn from_halves(low: &Half, high: &Half) -> Self {
        // SAFETY: see `Ymm`; a half is 16 bytes, and the loads need no alignment.
        Self(unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, row: &mut VectorRow) {
        // SAFETY: as for `load`.
        unsafe { _mm256_storeu_si256(row.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn store_halves(self, low: &mut VectorRow, high: &mut VectorRow) {
        // SAFETY: see `Ymm`.
        unsafe {
            Self(_mm256_zextsi128_si256(_mm256_castsi256_si128(self.0))).store(low);
            Self(_mm256_zextsi128_si256(_mm256_extracti128_si256(self.0, 1))).store(high);
        }
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: see `Ymm`.
        unsafe {
            [
                Self(_mm256_unpacklo_epi8(self.0, other.0)),
                Self(_mm256_unpackhi_epi8(self.0, other.0)),
            ]
        }
    }

    #[inline(always)]
    fn half_sums(self) -> [u32; 2] {
        // SAFETY: see `Ymm`.
        unsafe {
            let quarters = _mm256_sad_epu8(self.0, _mm256_setzero_si256());
            let halves = _mm256_add_epi32(quarters, _mm256_bsrli_epi128(quarters, 8));
            [
                _mm256_extract_epi32(halves, 0) as u32,
                _mm256_extract_epi32(halves, 4) as u32,
            ]
        }
    }

    #[inline(always)]
    fn largest(self) -> u8 {
        // SAFETY: see `Ymm`.
        unsafe {
            let bytes = _mm_max_epu8(
                _mm256_castsi256_si128(self.0),
                _mm256_extracti128_si256(self.0, 1),
            );
            // The one horizontal instruction finds the smallest of 16-bit words.
            let inverted = _mm_xor_si128(bytes, _mm_set1_epi8(-1));
            let words = _mm_min_epu8(inverted, _mm_srli_epi16(inverted, 8));
            !(_mm_cvtsi128_si32(_mm_minpos_epu16(words)) as u8)
        }
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        Self(cast(words))
    }

    #[inline(always)]
    fn to_words(self) -> [u64; 4] {
        cast(self.0)
    }

    #[inline(always)]
    fn widen(bytes: [u8; 4]) -> Self {
        // SAFETY: see `Ymm`.
        Self(unsafe { _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(i32::from_le_bytes(bytes))) })
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: see `Ymm`.
        Self(unsafe { _mm256_sllv_epi64(self.0, _mm256_set1_epi64x(bits.into())) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: see `Ymm`.
        Self(unsafe { _mm256_srlv_epi64(self.0, _mm256_set1_epi64x(bits.into())) })
    }

    #[inline(always)]
    fn transpose_words([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        // SAFETY: see `Ymm`.
        unsafe {
            let even = [
                _mm256_unpacklo_epi64(a.0, b.0),
                _mm256_unpacklo_epi64(c.0, d.0),
            ];
            let odd = [
                _mm256_unpackhi_epi64(a.0, b.0),
                _mm256_unpackhi_epi64(c.0, d.0),
            ];
            [
                Self(_mm256_permute2x128_si256(even[0], even[1], 0x20)),
                Self(_mm256_permute2x128_si256(odd[0], odd[1], 0x20)),
                Self(_mm256_permute2x128_si256(even[0], even[1], 0x31)),
                Self(_mm256_permute2x128_si256(odd[0], odd[1], 0x31)),
            ]
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: see `Ymm`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
}
