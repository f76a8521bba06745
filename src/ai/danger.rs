//! The exact chance of losing soon, on a board of any size.

use crate::board::{Board, ByDirection, Direction};
use crate::game::Odds;

/// How many new tiles ahead a loss is worked out exactly, where the next one is not enough.
pub(crate) const CERTAIN_TILES: usize = 3;

/// The chance that the game is over within `tiles` new tiles of a move, however well it is played.
pub(crate) fn danger(after: &Board, odds: Odds, tiles: usize) -> f64 {
    if after.empty_cells().count() > tiles {
        return 0.0;
    }
    let share = |(_, chance, board)| chance * least_danger(&board, odds, tiles - 1);
    let mut shares: Vec<f64> = after.spawns(odds).map(share).collect();
    // In this order, the sum is exactly the same for a mirror image.
    shares.sort_by(f64::total_cmp);
    shares.into_iter().sum::<f64>().min(1.0)
}

/// The [`danger`] of each move; `None` for an idle one.
pub(super) fn dangers(board: &Board, odds: Odds, tiles: usize) -> ByDirection<Option<f64>> {
    ByDirection::from_fn(|direction| {
        let slide = board.slide_all(&[direction]);
        slide.moved.then(|| danger(&slide.board, odds, tiles))
    })
}

/// The [`danger`] of the safest move, or 1 if there is no move.
fn least_danger(board: &Board, odds: Odds, tiles: usize) -> f64 {
    let mut least: f64 = 1.0;
    for direction in Direction::ALL {
        if least > 0.0 && board.can_slide(direction) {
            least = least.min(danger(&board.slide_all(&[direction]).board, odds, tiles));
        }
    }
    least
}
