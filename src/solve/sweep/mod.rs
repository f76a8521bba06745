//! The bottom of the search, where nearly all its boards are, made 64 at a time.
//!
//! Boards wait in queues until a bundle is nearly full, so they are not met in order, and there is
//! no table. A sequence found here has all the moves allowed, though fewer may make the target.

mod branches;
mod levels;
mod queue;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::ControlFlow;

pub(super) use branches::Branch;
use levels::Levels;

use super::bound;
use super::bundle::Count;
use super::meter::Meter;
use super::vector_board::VectorBoard;

/// The bits of a cell, which must hold every exponent below the target.
const USUAL_BITS: usize = 4;
const MOST_BITS: usize = 6;

/// Kept from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Sweep {
    usual: Levels<USUAL_BITS>,
    wide: Levels<MOST_BITS>,
}

/// Whether a board with this many moves left suits the sweep. With fewer than three it would not
/// pay. The sweep counts slack in tiles of the threshold, which must therefore double with each move.
pub(super) fn can_take(target: u8, moves: usize, slack: u64) -> bool {
    (3..=target.into()).contains(&moves)
        && slack >> bound::threshold(target, moves - 1) <= Count::MAX
}

impl Sweep {
    /// Forgets what a stopped search left waiting.
    pub(super) fn reset(&mut self) {
        self.usual.reset();
        self.wide.reset();
    }

    /// Takes on a branch, whose moves run along the columns of `board`. It may be searched later.
    pub(super) fn add(
        &mut self,
        meter: &mut Meter,
        board: &VectorBoard,
        branch: Branch,
    ) -> ControlFlow<()> {
        if meter.query.target <= 1 << USUAL_BITS {
            self.usual.add(meter, board, branch)
        } else {
            self.wide.add(meter, board, branch)
        }
    }

    /// Searches all that still waits.
    pub(super) fn flush(&mut self, meter: &mut Meter) -> ControlFlow<()> {
        self.usual.flush(meter)?;
        self.wide.flush(meter)
    }
}
