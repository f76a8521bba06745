//! The sweep searches the last few moves, where nearly all boards are, for 64 boards at once.
//!
//! Its unit is a *branch*: a board, and an axis on which the bound allows its next move. A bundle
//! slides 64 branches for the price of one, but after each move the bound drops most of them. So the
//! survivors wait in a queue, one for each number of moves left, until they fill a new bundle:
//!
//! ```text
//! slide(bundle):
//!     for each of the two moves on the axis:
//!         children = every board of the bundle after that move
//!         for each of the two axes:
//!             keep the lanes in which the bound allows a move on that axis
//!             if only that move is left: each such lane makes the target, so report the first
//!             else if most lanes are kept: slide(children)
//!             else: copy them to the next queue, and slide(queue) once it is nearly full
//! ```
//!
//! Boards are therefore not met in order, and there is no table. A sequence found here has all the
//! moves allowed, though fewer may make the target.

mod branches;
mod queue;
#[cfg(test)]
mod tests;
mod walk;

use std::mem::replace;
use std::ops::ControlFlow;

pub(super) use branches::Branch;
use branches::Branches;
use queue::Queue;
use walk::{Frame, Shared, Walk};

use super::bound;
use super::bundle::{Bundle, GROUP, Lanes, SlicedCount};
use super::kernel::Kernel;
use super::query::NodeCounter;
use super::vector_board::VectorBoard;

/// The bits of a cell, which must hold every exponent below the target.
const USUAL_BITS: usize = 4;
const MOST_BITS: usize = 6;

/// The sweep's memory, which is kept from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Sweep {
    usual: Levels<USUAL_BITS>,
    wide: Levels<MOST_BITS>,
}

/// Whether a board with this many moves left suits the sweep. With fewer than three it would not pay.
/// The sweep counts slack in units of the threshold tile, so there must be such a tile at every move,
/// and the count must fit.
pub(super) fn can_take(target: u8, moves: usize, slack: u64) -> bool {
    (3..=target.into()).contains(&moves)
        && slack >> bound::threshold(target, moves - 1) <= SlicedCount::MAX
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
        counter: &mut NodeCounter,
        board: &VectorBoard,
        branch: Branch,
    ) -> ControlFlow<()> {
        if counter.query.target <= 1 << USUAL_BITS {
            self.usual.add(counter, board, branch)
        } else {
            self.wide.add(counter, board, branch)
        }
    }

    /// Searches all that still waits.
    pub(super) fn flush(&mut self, counter: &mut NodeCounter) -> ControlFlow<()> {
        self.usual.flush(counter)?;
        self.wide.flush(counter)
    }
}

/// A queue and a frame for each number of moves left, from 2 up.
#[derive(Debug, Default)]
pub(super) struct Levels<const BITS: usize> {
    side: usize,
    queues: Vec<Queue<BITS>>,
    frames: Vec<Frame<BITS>>,
    shared: Shared<BITS>,
    newcomer: Branches,
}

impl<const BITS: usize> Levels<BITS> {
    pub(super) fn reset(&mut self) {
        self.shared.found = None;
        self.queues.iter_mut().for_each(Queue::clear);
    }

    /// The branch has at least 2 moves left.
    pub(super) fn add(
        &mut self,
        counter: &mut NodeCounter,
        board: &VectorBoard,
        branch: Branch,
    ) -> ControlFlow<()> {
        // No move makes a board larger, so room for this one is room for all below it.
        if board.side() > self.side {
            self.widen(counter.query.kernel, board.side().next_multiple_of(GROUP));
        }
        let levels = counter.query.moves - branch.path.len - 1;
        while self.queues.len() < levels {
            self.queues.push(Queue::new(self.side));
            self.frames.push(Frame {
                children: Bundle::new(self.side),
                branches: Branches::default(),
            });
        }
        let queue = &mut self.queues[levels - 1];
        let lane = queue.branches.lanes.trailing_ones();
        counter.query.kernel.insert(board, &mut queue.boards, lane);
        self.newcomer
            .set_to(branch, bound::threshold(counter.query.target, levels));
        queue.admit(&self.newcomer, 1, lane, counter.total());
        if queue.branches.lanes == Lanes::MAX {
            self.walk(levels, counter).empty_queue()?;
        }
        self.walk(self.queues.len(), counter)
            .empty_queues(Queue::is_overdue)
    }

    pub(super) fn flush(&mut self, counter: &mut NodeCounter) -> ControlFlow<()> {
        self.walk(self.queues.len(), counter)
            .empty_queues(|_, _| true)
    }

    /// Makes room for larger boards. Waiting boards are copied and not searched now, because the
    /// order of a search must not depend on how much room earlier searches have left.
    fn widen(&mut self, kernel: Kernel, side: usize) {
        self.side = side;
        self.shared.gaps = vec![Default::default(); side].into();
        self.shared.turned = Bundle::new(side);
        for (queue, frame) in self.queues.iter_mut().zip(&mut self.frames) {
            let narrow = replace(&mut queue.boards, Bundle::new(side));
            kernel.copy_lanes(&narrow, Lanes::MAX, &mut queue.boards, 0);
            frame.children = Bundle::new(side);
        }
    }

    fn walk<'a, 'b>(
        &'a mut self,
        levels: usize,
        counter: &'a mut NodeCounter<'b>,
    ) -> Walk<'a, 'b, BITS> {
        Walk {
            queues: &mut self.queues[..levels],
            frames: &mut self.frames[..levels],
            shared: &mut self.shared,
            counter,
        }
    }
}
