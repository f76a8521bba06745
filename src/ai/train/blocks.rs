//! Boards with the six largest tiles in a 2×3 block, as strong players keep them. Self-play never
//! builds one, so a network learns of the block only by being set down in it.

use super::games::Player;
use crate::ai::locked::Formation;
use crate::ai::network::risk::RiskNetwork;
use crate::ai::network::weights::DenseWeights;
use crate::ai::packed::Packed;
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
/// Small tiles go on the first six to eight of these, so that some move leaves the block in place.
const FREE_CELLS: [usize; 8] = [3, 7, 8, 9, 10, 11, 12, 13];
/// A stage has a bit for the exponent of each of its tiles from 256 up. This is the last before 32768.
const LAST_STAGE: u64 = 0x7e00;
const LEAST_EXPONENT: u32 = 8;
/// An episode goes on for this much growth of the sum after the smallest of the six can merge.
const AFTERMATH: u32 = 128;

impl Player<'_, RiskNetwork<Packed, DenseWeights>> {
    /// Plays so many episodes from blocks, and returns their moves. Left alone, a network would
    /// break the block up before it had learnt its worth. So every second episode keeps the block
    /// until it can merge, and the others teach what breaking it costs.
    pub(super) fn learn_blocks(mut self, episodes: u32) -> u64 {
        for episode in 0..episodes {
            let stage = random_stage(&mut self.rng);
            let start = random_block(stage, &mut self.rng);
            let merge_sum = stage as u32 + (1 << stage.trailing_zeros());
            self.play_from(start, merge_sum + AFTERMATH, |after, tile_sum| {
                let is_kept = (after.0 ^ start.0) & Formation::BLOCK.mask == 0;
                is_kept || episode % 2 == 1 || tile_sum >= merge_sum
            });
        }
        self.moves
    }
}

/// Most are the last stage, and the rest any with six tiles.
fn random_stage(rng: &mut TurnRng) -> u64 {
    let sum_limit = match rng.below(10) {
        0..6 => return LAST_STAGE,
        6..8 => 32_768,
        _ => 65_536,
    };
    loop {
        let stage = rng.below(sum_limit >> LEAST_EXPONENT) << LEAST_EXPONENT;
        if stage.count_ones() == 6 {
            return stage;
        }
    }
}

fn random_block(stage: u64, rng: &mut TurnRng) -> Packed {
    let large = (0..16).rev().filter(|exponent| stage >> exponent & 1 == 1);
    let order = ORDERS[rng.below(ORDERS.len() as u64) as usize];
    let small = FREE_CELLS[..6 + rng.below(3) as usize].iter();
    let tiles = order
        .iter()
        .zip(large)
        .chain(small.map(|cell| (cell, 1 + rng.below(3))));
    Packed(tiles.map(|(cell, exponent)| exponent << (4 * cell)).sum())
}
