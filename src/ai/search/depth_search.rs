//! Expectimax on the packed board, a set number of moves deep.

use std::ops::ControlFlow::{self, Continue};

use super::new_tiles;
use crate::ai::network::{DISCOUNT, Features, Objective, View};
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
    pub work: u64,
}

/// What stays the same all through one search.
struct Context<'a> {
    view: View<'a>,
    keep_going: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl DepthSearch {
    pub(super) fn new(odds: Odds) -> Self {
        Self {
            new_tiles: new_tiles(odds),
            cache: vec![Cached::default(); 1 << CACHE_BITS],
            features: Box::default(),
            work: 0,
        }
    }

    pub(super) fn forget(&mut self) {
        self.cache.fill(Cached::default());
        self.work = 0;
    }

    /// The value of each move, looking `depth` moves ahead; `None` for an idle one.
    pub(super) fn values(
        &mut self,
        view: View,
        board: Packed,
        depth: u32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        let tile_sum = board.tile_sum();
        let mut context = Context { view, keep_going };
        if tile_sum + 4 * depth < Packed::SUM_LIMIT {
            return self.of_moves(&mut context, board, tile_sum, depth);
        }
        // Once two 32768s have merged, a packed board stands for another sum than it usually does.
        self.forget();
        let values = self.of_moves(&mut context, board, tile_sum, depth);
        self.forget();
        values
    }

    fn of_moves(
        &mut self,
        context: &mut Context,
        board: Packed,
        tile_sum: u32,
        depth: u32,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        if depth >= DEPTH_BETWEEN_POLLS {
            (context.keep_going)()?;
        }
        let (view, slides) = (context.view, board.slides());
        let (mut values, mut unknown, mut count) = (ByDirection::default(), [Direction::Up; 4], 0);
        for (choice, &after) in slides.iter().filter(|(_, after)| after.board != board) {
            let cached = self.cache[slot(after.board, depth)];
            if (cached.board, cached.depth) == (after.board, depth) {
                values[choice] = Some(view.reward(after) + cached.value);
                continue;
            }
            if depth == 1 {
                // Ask for the weights of all moves before waiting for any.
                view.locate(after.board, &mut self.features[choice]);
                self.work += 1;
            }
            unknown[count] = choice;
            count += 1;
        }
        for &choice in &unknown[..count] {
            let board = slides[choice].board;
            let value = match depth {
                1 => view.value(&self.features[choice], tile_sum),
                _ => self.over_new_tiles(context, board, tile_sum, depth - 1)?,
            };
            self.cache[slot(board, depth)] = Cached {
                board,
                depth,
                value,
            };
            values[choice] = Some(view.reward(slides[choice]) + value);
        }
        Continue(values)
    }

    fn over_new_tiles(
        &mut self,
        context: &mut Context,
        board: Packed,
        tile_sum: u32,
        depth: u32,
    ) -> ControlFlow<(), f32> {
        // Staying alive is better than a loss, whatever the network says.
        let (least_alive, discount) = match context.view.objective {
            Objective::Score => (1.0, 1.0),
            Objective::Risk => (-1.0, DISCOUNT),
        };
        let (places, lost) = (board.empty_cells(), context.view.value_of_loss());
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
                sum += chance * values.fold(lost, |best, value| value.max(least_alive).max(best));
            }
        }
        Continue(discount * (sum / places as f32))
    }
}

fn slot(board: Packed, depth: u32) -> usize {
    (Packed(board.0.wrapping_add(depth.into())).hash() >> (64 - CACHE_BITS)) as usize
}
