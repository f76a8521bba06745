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

/// For each exponent, the sum of a board's tiles of that exponent.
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
