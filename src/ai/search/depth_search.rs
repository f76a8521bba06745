//! Expectimax a set number of moves deep, with either kind of network.
//!
//! Many orders of moves and new tiles lead to the same board, so a small cache keeps recent values.

use std::ops::ControlFlow::{self, Continue};

use crate::ai::fast_board::FastBoard;
use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::tuples::Features;
use crate::board::{ByDirection, Direction, Tile};
use crate::game::Odds;

const CACHE_BITS: u32 = 14;
/// On 4×4, a search of this depth takes about a tenth of a millisecond.
const DEPTH_BETWEEN_POLLS: u32 = 3;

/// A value depends on its board and depth alone, so what the cache holds never changes a result.
#[derive(Debug, Clone, Copy, Default)]
struct Cached<B> {
    board: B,
    depth: u32,
    value: f32,
}

#[derive(Debug)]
pub(super) struct DepthSearch<B> {
    new_tiles: Vec<(Tile, f32)>,
    cache: Vec<Cached<B>>,
    features: ByDirection<Features>,
}

/// What stays the same all through one search.
struct Context<'a, N> {
    network: &'a N,
    keep_going: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl<B: FastBoard> DepthSearch<B> {
    pub(super) fn new(odds: Odds) -> Self {
        Self {
            new_tiles: odds
                .new_tiles()
                .map(|(tile, chance)| (tile, chance as f32))
                .collect(),
            cache: Vec::new(),
            features: ByDirection::default(),
        }
    }

    fn forget(&mut self) {
        self.cache.fill(Cached::default());
    }

    /// The value of each move, looking `depth` moves ahead; `None` for an idle one.
    pub(super) fn values(
        &mut self,
        network: &impl Evaluator<Board = B>,
        board: B,
        depth: u32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        self.cache.resize(1 << CACHE_BITS, Cached::default());
        let tile_sum = board.tile_sum();
        let mut context = Context {
            network,
            keep_going,
        };
        if tile_sum + 4 * depth < B::SUM_LIMIT {
            return self.of_moves(&mut context, board, tile_sum, depth);
        }
        // Two 32768s may merge in this search, and a packed board shows the result as one 32768. Such
        // a board looks like one with a smaller sum, so the cache must not mix the two.
        self.forget();
        let values = self.of_moves(&mut context, board, tile_sum, depth);
        self.forget();
        values
    }

    fn of_moves<N: Evaluator<Board = B>>(
        &mut self,
        context: &mut Context<N>,
        board: B,
        tile_sum: u32,
        depth: u32,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        if depth >= DEPTH_BETWEEN_POLLS {
            (context.keep_going)()?;
        }
        let (network, slides) = (context.network, board.slides());
        let (mut values, mut unknown, mut count) = (ByDirection::default(), [Direction::Up; 4], 0);
        for (choice, after) in slides.iter().filter(|(_, after)| after.board != board) {
            let cached = self.cache[slot(after.board, depth)];
            if (cached.board, cached.depth) == (after.board, depth) {
                values[choice] = Some(network.reward(after) + cached.value);
                continue;
            }
            if depth == 1 {
                // Ask for the weights of all moves before waiting for any.
                network.locate(after.board, &mut self.features[choice]);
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
            values[choice] = Some(network.reward(&slides[choice]) + value);
        }
        Continue(values)
    }

    fn over_new_tiles<N: Evaluator<Board = B>>(
        &mut self,
        context: &mut Context<N>,
        board: B,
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
        Continue(context.network.discount() * (sum / places as f32))
    }
}

fn slot(board: impl FastBoard, depth: u32) -> usize {
    (board.hash() >> (64 - CACHE_BITS)) as usize ^ depth as usize
}
