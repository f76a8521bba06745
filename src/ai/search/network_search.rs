//! Search on the packed board: the best move against the average new tile.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use crate::ai::hint::{Basis, Hint};
use crate::ai::network::{Features, Network};
use crate::ai::packed::{Afterstate, Packed};
use crate::board::{ByDirection, Direction, Tile};
use crate::game::Odds;

const CACHE_BITS: u32 = 14;
/// A search of this depth takes about a tenth of a millisecond.
const DEPTH_BETWEEN_POLLS: u32 = 3;

/// A value depends on its board and depth alone, so what the cache holds never changes a result.
#[derive(Debug, Clone, Copy, Default)]
struct Cached {
    board: Packed,
    depth: u32,
    value: f32,
}

#[derive(Debug)]
pub(in crate::ai) struct NetworkSearch {
    pub network: Arc<Network>,
    new_tiles: [(Tile, f32); 2],
    cache: Vec<Cached>,
    features: Box<ByDirection<Features>>,
}

impl NetworkSearch {
    pub(in crate::ai) fn new(network: Arc<Network>, odds: Odds) -> Self {
        let four = odds.chance_of_four() as f32;
        Self {
            network,
            new_tiles: [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)],
            cache: vec![Cached::default(); 1 << CACHE_BITS],
            features: Box::default(),
        }
    }

    pub(in crate::ai) fn hint(
        &mut self,
        board: Packed,
        depth: u32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), Hint> {
        let values = self.values(board, depth, keep_going)?;
        Continue(Hint {
            values: values.map(|value| value.map(f64::from)),
            basis: Basis::Network,
        })
    }

    /// The value of each move, looking `depth` moves ahead; `None` for an idle one.
    fn values(
        &mut self,
        board: Packed,
        depth: u32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        if depth >= DEPTH_BETWEEN_POLLS {
            keep_going()?;
        }
        let slides = board.slides();
        let (mut values, mut unknown, mut count) = (ByDirection::default(), [Direction::Up; 4], 0);
        for (choice, after) in slides.iter().filter(|(_, after)| after.board != board) {
            let cached = self.cache[slot(after.board, depth)];
            if (cached.board, cached.depth) == (after.board, depth) {
                values[choice] = Some(after.gained as f32 + cached.value);
                continue;
            }
            if depth == 1 {
                // Ask for the weights of all moves before waiting for any.
                self.network.locate(after.board, &mut self.features[choice]);
            }
            unknown[count] = choice;
            count += 1;
        }
        for &choice in &unknown[..count] {
            let Afterstate { board, gained } = slides[choice];
            let value = match depth {
                1 => self.network.value(&self.features[choice]),
                _ => self.average_over_new_tiles(board, depth - 1, keep_going)?,
            };
            self.cache[slot(board, depth)] = Cached {
                board,
                depth,
                value,
            };
            values[choice] = Some(gained as f32 + value);
        }
        Continue(values)
    }

    fn average_over_new_tiles(
        &mut self,
        board: Packed,
        depth: u32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), f32> {
        let places = board.empty_cells();
        let mut sum = 0.0;
        for (tile, chance) in self
            .new_tiles
            .into_iter()
            .filter(|&(_, chance)| chance > 0.0)
        {
            for place in 0..places {
                let values = self.values(board.with_tile(place, tile), depth, keep_going)?;
                // A stuck board is worth 0, and staying alive is better whatever the network says.
                sum += chance
                    * values
                        .0
                        .into_iter()
                        .flatten()
                        .fold(0.0, |best, value| value.max(1.0).max(best));
            }
        }
        Continue(sum / places as f32)
    }
}

fn slot(board: Packed, depth: u32) -> usize {
    let mixed = (board.0 ^ board.0 >> 29)
        .wrapping_add(depth.into())
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> (64 - CACHE_BITS)) as usize
}
