//! The mass bound, which proves that a target tile is out of reach.
//!
//! A tile merges at most once in a move, so each move can at most double it. To make 1024 in three
//! moves, only tiles of 128 and up are of any use, and together they must come to 1024.
//!
//! In general, a target `T` with `r` moves left has the *threshold* `T / 2^r`. The *slack* is the sum
//! of the tiles at or above the threshold, minus `T`. If it is negative, `T` cannot be made.
//!
//! A move raises the threshold from `t` to `2t`. Tiles above `t` still count, and so do two `t`s
//! that merge. Smaller tiles make at most a `t`, which no longer counts. So the slack falls by
//! exactly the `t`s that the move leaves unmerged, and those can be counted without making the move.

use crate::board::Board;

/// For each exponent, the sum of a board's tiles of that exponent.
#[derive(Debug)]
pub(super) struct Masses([u64; u64::BITS as usize]);

impl Masses {
    pub(super) fn of(board: &Board) -> Self {
        let mut masses = Self([0; _]);
        for tile in board.cells().iter().flatten() {
            masses.0[usize::from(tile.exponent())] += tile.value();
        }
        masses
    }

    /// The exponent of the largest tile; 0 for an empty board.
    pub(super) fn largest(&self) -> u8 {
        self.0.iter().rposition(|&mass| mass > 0).unwrap_or(0) as u8
    }

    /// The slack for the target `2^target`; `None` if it is negative.
    pub(super) fn slack(&self, target: u8, moves: usize) -> Option<u64> {
        let useful = &self.0[threshold(target, moves).into()..];
        useful.iter().sum::<u64>().checked_sub(1 << target)
    }

    /// The largest exponent that the bound allows.
    pub(super) fn upper_bound(&self, moves: usize) -> u8 {
        let reached = self.largest();
        let allowed = (reached + 1..).take_while(|&target| self.slack(target, moves).is_some());
        allowed.last().unwrap_or(reached)
    }
}

/// The exponent of the smallest tile that can still be part of the target; 0 if any can.
pub(super) fn threshold(target: u8, moves: usize) -> u8 {
    usize::from(target).saturating_sub(moves) as u8
}
