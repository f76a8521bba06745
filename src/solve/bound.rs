//! The mass bound.
//!
//! A tile merges at most once in a move, so in `r` moves it grows at most 2^r-fold. A target `T`
//! made within `r` moves is therefore built only from tiles of at least `T / 2^r`, and those tiles
//! must sum to `T` or more. Their sum less `T` is the *slack*; where it is negative, `T` is out of
//! reach.
//!
//! A move raises the threshold from `t` to `2t`. Tiles above `t` still count, two `t`s that merge
//! still count, and what smaller tiles merge into is at most `t` and does not. So the slack falls
//! by exactly the `t`s left unmerged, which is known before the move is made.

use crate::board::Board;

/// The slack of a board for the target `2^target`; `None` if it is negative.
pub(super) fn slack(board: &Board, target: u8, moves: usize) -> Option<u64> {
    let tiles = board.cells().iter().flatten();
    let useful = tiles.filter(|tile| tile.exponent() >= threshold(target, moves));
    useful
        .map(|tile| tile.value())
        .sum::<u64>()
        .checked_sub(1 << target)
}

/// The exponent of the smallest tile that can still be part of the target; 0 if any can.
pub(super) fn threshold(target: u8, moves: usize) -> u8 {
    usize::from(target).saturating_sub(moves) as u8
}

/// The largest exponent that the bound allows, given that `reached` is possible.
pub(super) fn upper_bound(board: &Board, reached: u8, moves: usize) -> u8 {
    let allowed = (reached + 1..).take_while(|&target| slack(board, target, moves).is_some());
    allowed.last().unwrap_or(reached)
}
