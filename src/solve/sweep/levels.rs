//! The sweep's memory for cells of one width, and the way into it.

use std::mem::replace;
use std::ops::ControlFlow;

use super::branches::{Branch, Branches};
use super::queue::Queue;
use super::walk::{Frame, Shared, Walk};
use crate::solve::bound;
use crate::solve::bundle::{Bundle, GROUP, Lanes};
use crate::solve::kernel::Kernel;
use crate::solve::meter::Meter;
use crate::solve::vector_board::VectorBoard;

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
        meter: &mut Meter,
        board: &VectorBoard,
        branch: Branch,
    ) -> ControlFlow<()> {
        // No move makes a board larger, so room for this one is room for all below it.
        if board.side() > self.side {
            self.widen(meter.query.kernel, board.side().next_multiple_of(GROUP));
        }
        let levels = meter.query.moves - branch.path.len - 1;
        while self.queues.len() < levels {
            self.queues.push(Queue::new(self.side));
            self.frames.push(Frame {
                children: Bundle::new(self.side),
                branches: Branches::default(),
            });
        }
        let queue = &mut self.queues[levels - 1];
        let lane = queue.branches.lanes.trailing_ones();
        meter.query.kernel.insert(board, &mut queue.boards, lane);
        self.newcomer
            .set_to(branch, bound::threshold(meter.query.target, levels));
        queue.admit(&self.newcomer, 1, lane, meter.total());
        if queue.branches.lanes == Lanes::MAX {
            self.walk(levels, meter).empty_queue()?;
        }
        self.walk(self.queues.len(), meter)
            .empty_queues(Queue::is_overdue)
    }

    pub(super) fn flush(&mut self, meter: &mut Meter) -> ControlFlow<()> {
        self.walk(self.queues.len(), meter)
            .empty_queues(|_, _| true)
    }

    /// Keeps the queues as they are, so that no search depends on the room that earlier ones made.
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

    fn walk<'a, 'b>(&'a mut self, levels: usize, meter: &'a mut Meter<'b>) -> Walk<'a, 'b, BITS> {
        Walk {
            queues: &mut self.queues[..levels],
            frames: &mut self.frames[..levels],
            shared: &mut self.shared,
            meter,
        }
    }
}
