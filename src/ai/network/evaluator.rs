//! What a search needs from either kind of network.

use std::hint::select_unpredictable;

use super::tuples::Features;
use crate::ai::fast_board::{Afterstate, FastBoard};
use crate::board::{ByDirection, Direction};

/// Gives a value to a board after a move. A higher value is better.
///
/// Most of the time goes into waiting for memory. So the work has two halves: `locate` several
/// boards first, and their weights arrive together while the first `value` is taken.
pub(in crate::ai) trait Evaluator {
    type Board: FastBoard;

    /// The value of a lost game.
    const LOST: f32;
    /// A game that goes on is worth at least this much, whatever the weights say.
    const LEAST_ALIVE: f32;

    /// What a value is multiplied by for each move that it lies ahead.
    fn discount(&self) -> f32;

    /// What a move itself adds to the value of its board.
    fn reward(&self, after: &Afterstate<Self::Board>) -> f32;

    /// The network's errors on a board of this value are in proportion to this.
    fn doubt(&self, value: f32) -> f32;

    /// The share of its effort that a game spends on a board of this value.
    fn stake(&self, value: f32) -> f32;

    /// Finds the places of a board's weights, and starts loading them.
    fn locate(&self, board: Self::Board, features: &mut Features);

    /// The value of the board that was located, whose tiles sum to `tile_sum`.
    fn value(&self, features: &Features, tile_sum: u32) -> f32;

    /// The best move with no search, the first among equals; `None` on a stuck board.
    #[inline]
    fn best_move(
        &self,
        board: Self::Board,
        tile_sum: u32,
        scratch: &mut ByDirection<Features>,
    ) -> Option<(Direction, Afterstate<Self::Board>)> {
        self.best_move_among(|_| true, board, tile_sum, scratch)
    }

    /// The same, among the moves whose boards are `wanted`.
    #[inline]
    fn best_move_among(
        &self,
        wanted: impl Fn(Self::Board) -> bool,
        board: Self::Board,
        tile_sum: u32,
        scratch: &mut ByDirection<Features>,
    ) -> Option<(Direction, Afterstate<Self::Board>)> {
        let slides = board.slides();
        // The CPU cannot predict which moves are legal or which is best, so nothing branches on that.
        let (mut legal, mut count) = ([Direction::Up; 4], 0);
        for (choice, after) in slides.iter() {
            legal[count] = choice;
            count += usize::from(after.board != board && wanted(after.board));
        }
        for &choice in &legal[..count] {
            self.locate(slides[choice].board, &mut scratch[choice]);
        }
        let (mut best, mut best_value) = (Direction::Up, f32::MIN);
        for &choice in &legal[..count] {
            let value = self.reward(&slides[choice]) + self.value(&scratch[choice], tile_sum);
            best = select_unpredictable(value > best_value, choice, best);
            best_value = best_value.max(value);
        }
        (count > 0).then(|| (best, slides[best]))
    }
}
