//! Expectimax on the packed board, a set number of moves deep, with either kind of network.
//!
//! Many orders of moves and new tiles lead to the same board, so a small cache keeps recent values.

use std::ops::ControlFlow::{self, Continue};

use super::limit::MAX_DEPTH;
use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::tuples::Features;
use crate::ai::packed::Packed;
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
pub(super) struct DepthSearch {
    new_tiles: Vec<(Tile, f32)>,
    cache: Vec<Cached>,
    features: Box<ByDirection<Features>>,
    /// The boards that the network has valued since the cache was emptied.
    work: u64,
}

/// What stays the same all through one search.
struct Context<'a, N> {
    network: N,
    keep_going: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl DepthSearch {
    pub(super) fn new(odds: Odds) -> Self {
        Self {
            new_tiles: odds
                .new_tiles()
                .map(|(tile, chance)| (tile, chance as f32))
                .collect(),
            cache: vec![Cached::default(); 1 << CACHE_BITS],
            features: Box::default(),
            work: 0,
        }
    }

    fn forget(&mut self) {
        self.cache.fill(Cached::default());
        self.work = 0;
    }

    /// The value of each move, looking `depth` moves ahead; `None` for an idle one.
    pub(super) fn values(
        &mut self,
        network: impl Evaluator,
        board: Packed,
        depth: u32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        let tile_sum = board.tile_sum();
        let mut context = Context {
            network,
            keep_going,
        };
        if tile_sum + 4 * depth < Packed::SUM_LIMIT {
            return self.of_moves(&mut context, board, tile_sum, depth);
        }
        // Two 32768s may merge in this search, and a packed board shows the result as one 32768. Such
        // a board looks like one with a smaller sum, so the cache must not mix the two.
        self.forget();
        let values = self.of_moves(&mut context, board, tile_sum, depth);
        self.forget();
        values
    }

    /// Goes one move deeper at a time, until the network has valued `effort` boards.
    pub(super) fn deepen(
        &mut self,
        network: impl Evaluator,
        board: Packed,
        effort: u32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        // The work done picks the depth, so nothing may carry over from earlier boards.
        self.forget();
        let mut values = ByDirection::default();
        for depth in 1..=MAX_DEPTH {
            values = self.values(network, board, depth, keep_going)?;
            if self.work >= effort.into() {
                break;
            }
        }
        Continue(values)
    }

    fn of_moves<N: Evaluator>(
        &mut self,
        context: &mut Context<N>,
        board: Packed,
        tile_sum: u32,
        depth: u32,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        if depth >= DEPTH_BETWEEN_POLLS {
            (context.keep_going)()?;
        }
        let (network, slides) = (context.network, board.slides());
        let (mut values, mut unknown, mut count) = (ByDirection::default(), [Direction::Up; 4], 0);
        for (choice, &after) in slides.iter().filter(|(_, after)| after.board != board) {
            let cached = self.cache[slot(after.board, depth)];
            if (cached.board, cached.depth) == (after.board, depth) {
                values[choice] = Some(N::reward(after) + cached.value);
                continue;
            }
            if depth == 1 {
                // Ask for the weights of all moves before waiting for any.
                network.locate(after.board, &mut self.features[choice]);
                self.work += 1;
            }
            unknown[count] = choice;
            count += 1;
        }
        for &choice in &unknown[..count] {
            let board = slides[choice].board;
            let value = match depth {
                1 => network.value(&self.features[choice], tile_sum),
                _ => self.over_new_tiles(context, board, tile_sum, depth - 1)?,
            };
            self.cache[slot(board, depth)] = Cached {
                board,
                depth,
                value,
            };
            values[choice] = Some(N::reward(slides[choice]) + value);
        }
        Continue(values)
    }

    fn over_new_tiles<N: Evaluator>(
        &mut self,
        context: &mut Context<N>,
        board: Packed,
        tile_sum: u32,
        depth: u32,
    ) -> ControlFlow<(), f32> {
        let places = board.empty_cells();
        let mut sum = 0.0;
        for index in 0..self.new_tiles.len() {
            let (tile, chance) = self.new_tiles[index];
            for place in 0..places {
                let (board, tile_sum) =
                    (board.with_tile(place, tile), tile_sum + tile.value() as u32);
                let values = self
                    .of_moves(context, board, tile_sum, depth)?
                    .0
                    .into_iter()
                    .flatten();
                sum += chance
                    * values.fold(N::LOST, |best, value| value.max(N::LEAST_ALIVE).max(best));
            }
        }
        Continue(N::DISCOUNT * (sum / places as f32))
    }
}

fn slot(board: Packed, depth: u32) -> usize {
    (Packed(board.0.wrapping_add(depth.into())).hash() >> (64 - CACHE_BITS)) as usize
}
