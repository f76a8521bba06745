//! A tuple's eight indices from two byte shuffles: one picks the low half of each byte of an
//! index, the other the high half.

use std::arch::x86_64::*;

use super::Features;
use crate::ai::network::tuples::{Tuples, WeightLayout, image};
use crate::ai::packed::Packed;

/// Exists only where the CPU has AVX2.
#[derive(Debug)]
pub(super) struct Locator(Vec<(Picks, WeightLayout)>);

/// Shuffle controls for a tuple's cells at even and at odd places.
type Picks = [[u8; 32]; 2];

impl Locator {
    pub(super) fn new(tuples: &Tuples) -> Option<Self> {
        const PICK_ZERO: u8 = 0x80;
        let picks = |cells: &[u8]| {
            [0, 1].map(|half| {
                std::array::from_fn(|byte| {
                    let cell = cells.get(byte % 4 * 2 + half);
                    cell.map_or(PICK_ZERO, |&cell| image(cell, byte / 4))
                })
            })
        };
        let tables = tuples.tables().map(|(cells, table)| (picks(cells), table));
        is_x86_feature_detected!("avx2").then(|| Self(tables.collect()))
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
        let low = _mm256_and_si256(spread, _mm256_set1_epi8(15));
        let high = _mm256_slli_epi16(low, 4);
        for ((picks, table), places) in self.0.iter().zip(features) {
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
