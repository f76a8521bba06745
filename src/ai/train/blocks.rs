//! Boards with the six largest tiles in a 2×3 block, as strong players keep them. Self-play never
//! builds one, so a network learns of the block only by being set down in it.

use crate::game::TurnRng;

/// The cells of the six tiles, from the largest down, in the orders that people use. The commonest is there twice.
const ORDERS: [[usize; 6]; 8] = [
    [0, 1, 4, 5, 2, 6],
    [0, 1, 4, 5, 2, 6],
    [0, 1, 4, 2, 5, 6],
    [0, 1, 2, 4, 5, 6],
    [0, 4, 5, 1, 2, 6],
    [0, 4, 1, 5, 2, 6],
    [0, 1, 2, 6, 5, 4],
    [0, 1, 4, 5, 6, 2],
];
/// All four bits of each of those cells, on a packed board.
pub const BLOCK_CELLS: u64 = 0x0fff_0fff;
const FREE_CELLS: [usize; 10] = [3, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// The tiles from 512 to 16384, as a bit for each exponent. This is the last stage before 32768.
const LAST_STAGE: u64 = 0x7e00;
/// A lesson goes on for this much growth of the sum after the smallest of the six can merge.
pub const AFTERMATH: u32 = 128;

pub struct BlockLesson {
    /// Those of its first board.
    pub exponents: [u8; 16],
    /// The least sum of the tiles at which the smallest of the six can merge.
    pub merge_sum: u32,
}

impl BlockLesson {
    /// Most are of the last stage, and the rest of any stage with six tiles from 256 up.
    pub fn random(rng: &mut TurnRng) -> Self {
        let stage = match rng.below(10) {
            0..6 => LAST_STAGE,
            kind => loop {
                let stage = rng.below(if kind < 8 { 128 } else { 256 }) << 8;
                if stage.count_ones() == 6 {
                    break stage;
                }
            },
        };
        let mut exponents = [0; 16];
        let large = (0..16).rev().filter(|exponent| stage >> exponent & 1 == 1);
        for (cell, exponent) in ORDERS[rng.below(8) as usize].into_iter().zip(large) {
            exponents[cell] = exponent;
        }
        // The cells beside the block come first, so that some move leaves it in place.
        for &cell in &FREE_CELLS[..6 + rng.below(3) as usize] {
            exponents[cell] = 1 + rng.below(3) as u8;
        }
        Self {
            exponents,
            merge_sum: stage as u32 + (1 << stage.trailing_zeros()),
        }
    }
}
