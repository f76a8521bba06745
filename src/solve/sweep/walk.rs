//! The sweep's walk down the tree. As in `search`, each rule says why it never skips *the* solution.

use std::iter::zip;
use std::mem::swap;
use std::ops::ControlFlow::{self, Continue};

use super::branches::Branches;
use super::queue::{Queue, most_that_fit};
use crate::solve::bound;
use crate::solve::bundle::{Bundle, Gaps};
use crate::solve::node::Axis;
use crate::solve::path::Path;
use crate::solve::query::NodeCounter;

/// With this many lanes in use, going on with a bundle costs less than copying them to a queue.
const LANES_TO_GO_ON: u32 = 54;
/// A queue with this many lanes in use is searched, because a copy would find room for too few more.
const LANES_IN_FULL_QUEUE: u32 = 58;

/// The boards and branches that one move makes from a bundle.
#[derive(Debug)]
pub(super) struct Frame<const BITS: usize> {
    pub children: Bundle<BITS>,
    pub branches: Branches,
}

/// What all levels use.
#[derive(Debug, Default)]
pub(super) struct Shared<const BITS: usize> {
    pub gaps: Box<Gaps>,
    pub turned: Bundle<BITS>,
    /// The first sequence known to make the target.
    pub found: Option<Path>,
}

/// The queues and frames from one level down. The last of each belongs to the level in hand.
pub(super) struct Walk<'a, 'b, const BITS: usize> {
    pub queues: &'a mut [Queue<BITS>],
    pub frames: &'a mut [Frame<BITS>],
    pub shared: &'a mut Shared<BITS>,
    pub counter: &'a mut NodeCounter<'b>,
}

impl<const BITS: usize> Walk<'_, '_, BITS> {
    /// Searches below the branches, now or once their queue is full.
    fn go_on(&mut self, boards: &Bundle<BITS>, branches: &Branches) -> ControlFlow<()> {
        let (query, mut lanes) = (self.counter.query, branches.lanes);
        if self.frames.is_empty() {
            // With no move left, only the target counts toward the slack. So a branch that the bound
            // lets this far makes the target. One that made it earlier gets here too, even if the
            // target overflowed its cell and spoilt the lane: its slack covers all its other tiles.
            return branches.first_path().map_or(Continue(()), |path| {
                query.report(path);
                self.shared.found = query.found();
                query.is_worth_going_on(Path::default())
            });
        }
        if lanes.count_ones() >= LANES_TO_GO_ON {
            return self.slide(boards, branches);
        }
        while lanes != 0
            && let Some(queue) = self.queues.last_mut()
        {
            let (moving, shift) = most_that_fit(lanes, !queue.branches.lanes);
            query
                .kernel
                .copy_lanes(boards, moving, &mut queue.boards, shift);
            queue.admit(branches, moving, shift, self.counter.total());
            lanes ^= moving;
            if queue.branches.lanes.count_ones() >= LANES_IN_FULL_QUEUE {
                self.empty_queue()?;
            }
        }
        Continue(())
    }

    /// Searches the queues that are due, from the top down, because each feeds those below it.
    pub(super) fn empty_queues(
        &mut self,
        is_due: impl Fn(&Queue<BITS>, u64) -> bool,
    ) -> ControlFlow<()> {
        for last in (0..self.queues.len()).rev() {
            let queue = &self.queues[last];
            if queue.branches.lanes != 0 && is_due(queue, self.counter.total()) {
                let (queues, frames) = (&mut self.queues[..=last], &mut self.frames[..=last]);
                Walk {
                    queues,
                    frames,
                    shared: self.shared,
                    counter: self.counter,
                }
                .empty_queue()?;
            }
        }
        Continue(())
    }

    pub(super) fn empty_queue(&mut self) -> ControlFlow<()> {
        if let Some((queue, queues)) = self.queues.split_last_mut()
            && queue.branches.lanes != 0
        {
            let mut walk = Walk {
                queues,
                frames: self.frames,
                shared: self.shared,
                counter: self.counter,
            };
            walk.slide(&queue.boards, &queue.branches)?;
            queue.clear();
        }
        Continue(())
    }

    /// Makes both moves of each branch, and goes on below them. It uses no queue of this level.
    fn slide(&mut self, boards: &Bundle<BITS>, branches: &Branches) -> ControlFlow<()> {
        let Some((frame, frames)) = self.frames.split_last_mut() else {
            return Continue(());
        };
        let Frame {
            children,
            branches: next,
        } = frame;
        let (kernel, target) = (self.counter.query.kernel, self.counter.query.target);
        let threshold = bound::threshold(target, frames.len() + 1);
        let queues = &mut self.queues[..frames.len()];
        let mut below = Walk {
            queues,
            frames,
            shared: self.shared,
            counter: self.counter,
        };
        for (is_backward, wall) in zip([false, true], [branches.toward, branches.toward.opposite()])
        {
            let runs = kernel.slide_all(boards, is_backward, children, &mut below.shared.gaps);
            // The solution has no idle move, or it would be shorter without it. Nor has it a move that
            // only makes the board which the last move could have made.
            let pointless = !runs.of_two
                & if is_backward {
                    branches.from_either_wall
                } else {
                    branches.along()
                };
            let made = branches.lanes & !pointless;
            below.counter.count_swept(made.count_ones().into())?;
            // Without three equal tiles in a row, opposite moves merge the same pairs: each line
            // gets the same tiles in the same order. A further move on that axis then makes the
            // same board after either, and the solution takes the earlier: up, or left. So that its
            // bundle stays full, the forward child goes on, with that move written in its path.
            let alike = !runs.of_three;
            let goes_along = if is_backward { made & !alike } else { made };
            let unmerged = kernel.unmerged_in_all(children, threshold);
            for (axis, lanes, renamed) in
                [(Axis::Along, goes_along, alike), (Axis::Across, made, 0)]
            {
                let (slack, is_negative) = branches.slack.minus(unmerged[axis as usize]);
                if lanes & !is_negative == 0 {
                    continue;
                }
                next.path.clone_from(&branches.path);
                next.path.push(wall.earlier_in(renamed));
                // The solution does not come after a sequence that has been found.
                let too_late = below.shared.found.map_or(0, |found| next.after(found));
                next.lanes = lanes & !is_negative & !too_late;
                (next.slack, next.from_either_wall) = (slack.halved(), renamed);
                (next.toward, next.side) = match axis {
                    Axis::Along => (wall, branches.side),
                    Axis::Across => {
                        kernel.transpose_all(children, &mut below.shared.turned);
                        swap(children, &mut below.shared.turned);
                        (branches.side, wall)
                    }
                };
                below.go_on(children, next)?;
            }
        }
        below.empty_queues(Queue::is_overdue)
    }
}
