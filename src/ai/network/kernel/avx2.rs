//! Finds a tuple's index in all eight symmetries at once.
//!
//! The board is spread out to a byte for each cell. An index holds two cells in each of its bytes,
//! so one byte shuffle gathers the cells for the low halves, and another those for the high halves.

use std::arch::x86_64::*;

use crate::ai::network::layout::Tables;
use crate::ai::network::tuples::{Features, RANKS, SYMMETRIES, TupleTable, WeightLayout, image};
use crate::ai::packed::Packed;

/// Exists only where the CPU has AVX2.
#[derive(Debug)]
pub(super) struct Locator {
    short: Vec<(Picks, WeightLayout)>,
    long: Vec<(Picks, WeightLayout)>,
    is_ranked: bool,
}

/// Shuffle controls for a tuple's cells at even and at odd places.
type Picks = [[u8; 32]; 2];

impl Locator {
    pub(super) fn new(tables: &Tables) -> Option<Self> {
        const PICK_ZERO: u8 = 0x80;
        let picks = |cells: &[u8]| {
            [0, 1].map(|half| {
                std::array::from_fn(|byte| {
                    let cell = cells.get(byte % 4 * 2 + half);
                    cell.map_or(PICK_ZERO, |&cell| image(cell, byte / 4))
                })
            })
        };
        let prepare = |table: &TupleTable| (picks(table.cells), table.layout);
        is_x86_feature_detected!("avx2").then(|| Self {
            short: tables.short.iter().map(prepare).collect(),
            long: tables.long.iter().map(prepare).collect(),
            is_ranked: tables.is_ranked,
        })
    }

    #[inline]
    pub(super) fn locate(&self, board: Packed, features: &mut Features) {
        // SAFETY: `new` saw AVX2.
        unsafe { self.locate_with_avx2(board, features) }
    }

    #[target_feature(enable = "avx2")]
    fn locate_with_avx2(&self, board: Packed, features: &mut Features) {
        let pairs = _mm256_set1_epi64x(board.0 as i64);
        let spread = _mm256_unpacklo_epi8(pairs, _mm256_srli_epi16(pairs, 4));
        let exponents = _mm256_and_si256(spread, _mm256_set1_epi8(15));
        let (short, long) = features.room_for(self.short.len(), self.long.len());
        locate_tuples(&self.short, exponents, short);
        let seen = if self.is_ranked {
            ranks(exponents)
        } else {
            exponents
        };
        locate_tuples(&self.long, seen, long);
    }
}

/// `low` has the board in each half, a byte for each cell.
#[inline]
#[target_feature(enable = "avx2")]
fn locate_tuples(
    tables: &[(Picks, WeightLayout)],
    low: __m256i,
    features: &mut [[u32; SYMMETRIES]],
) {
    let high = _mm256_slli_epi16(low, 4);
    for ((picks, table), places) in tables.iter().zip(features) {
        // SAFETY: each control is 32 bytes long, and the load needs no alignment.
        let load = |picks: &[u8; 32]| unsafe { _mm256_loadu_si256(picks.as_ptr().cast()) };
        let index = _mm256_or_si256(
            _mm256_shuffle_epi8(low, load(&picks[0])),
            _mm256_shuffle_epi8(high, load(&picks[1])),
        );
        // SAFETY: `places` is 32 bytes long, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(places.as_mut_ptr().cast(), place(table, index)) };
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn ranks(exponents: __m256i) -> __m256i {
    let bit_of_exponent = _mm_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32);
    let bits = _mm_shuffle_epi8(bit_of_exponent, _mm256_castsi256_si128(exponents));
    let mut set = (_mm_cvtsi128_si64(bits) | _mm_extract_epi64::<1>(bits)) as usize;
    for shift in [32, 16, 8] {
        set |= set >> shift;
    }
    // SAFETY: each entry is 16 bytes long, and the load needs no alignment.
    let ranks = unsafe { _mm_loadu_si128(RANKS[set % RANKS.len()].as_ptr().cast()) };
    _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(ranks), exponents)
}

/// [`WeightLayout::place`] for eight indices.
#[target_feature(enable = "avx2")]
fn place(table: &WeightLayout, index: __m256i) -> __m256i {
    let [start, mask, distance] = [table.start, table.swap_mask, table.swap_distance];
    let distance = _mm256_set1_epi32(distance as i32);
    let difference = _mm256_xor_si256(index, _mm256_srlv_epi32(index, distance));
    let difference = _mm256_and_si256(difference, _mm256_set1_epi32(mask as i32));
    let flips = _mm256_or_si256(difference, _mm256_sllv_epi32(difference, distance));
    _mm256_add_epi32(
        _mm256_xor_si256(index, flips),
        _mm256_set1_epi32(start as i32),
    )
}
