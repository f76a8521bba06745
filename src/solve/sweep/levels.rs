//! The sweep's walk down the tree. As in `search`, each rule says why it never skips *the* solution.

use crate::solve::node::Axis;
use std::iter::zip;
use std::mem::swap;
use std::ops::ControlFlow::{self, Continue};

use super::branches::{Branch, Branches};
use crate::solve::bound;
use crate::solve::bundle::{Bundle, GROUP, Gaps, Lanes};
use crate::solve::meter::Meter;
use crate::solve::path::Path;
use crate::solve::vector_board::VectorBoard;

/// With this many lanes in use, going on with a bundle costs less than copying them to a queue.
const LANES_TO_GO_ON: u32 = 48;
/// In a fuller queue, each copy would find room for too few.
const LANES_IN_FULL_QUEUE: u32 = 54;
/// The places in a queue that are tried for each copy.
const SHIFTS_TRIED: usize = 12;

/// The rare boards near a solution would wait to the end for their queue to fill. So one waits only
/// until the search has grown by a quarter and this many boards.
const LEAST_WAIT: u64 = 256;

/// A queue and a frame for each number of moves left, from 2 up.
#[derive(Debug, Default)]
pub(super) struct Levels<const BITS: usize> {
    side: usize,
    queues: Vec<Queue<BITS>>,
    frames: Vec<Frame<BITS>>,
    shared: Shared<BITS>,
    newcomer: Branches,
}

#[derive(Debug)]
struct Queue<const BITS: usize> {
    boards: Bundle<BITS>,
    branches: Branches,
    /// The size of the search when the first of them came.
    since: u64,
}

/// What follows a bundle by one move.
#[derive(Debug)]
struct Frame<const BITS: usize> {
    children: Bundle<BITS>,
    branches: Branches,
}

/// What all levels use.
#[derive(Debug, Default)]
struct Shared<const BITS: usize> {
    gaps: Box<Gaps>,
    turned: Bundle<BITS>,
    /// The first sequence known to make the target.
    found: Option<Path>,
}

/// The levels for some number of moves left, and fewer.
struct Walk<'a, 'b, const BITS: usize> {
    queues: &'a mut [Queue<BITS>],
    frames: &'a mut [Frame<BITS>],
    shared: &'a mut Shared<BITS>,
    meter: &'a mut Meter<'b>,
}

impl<const BITS: usize> Levels<BITS> {
    fn for_side(side: usize) -> Self {
        Self {
            side,
            shared: Shared {
                gaps: vec![Default::default(); side].into(),
                turned: Bundle::new(side),
                found: None,
            },
            ..Self::default()
        }
    }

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
        // No move makes a board larger.
        if board.side() > self.side {
            self.flush(meter)?;
            *self = Self::for_side(board.side().next_multiple_of(GROUP));
        }
        let levels = meter.query.moves - branch.path.len - 1;
        while self.queues.len() < levels {
            self.queues.push(Queue {
                boards: Bundle::new(self.side),
                since: 0,
                branches: Branches::default(),
            });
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

    fn walk<'a, 'b>(&'a mut self, levels: usize, meter: &'a mut Meter<'b>) -> Walk<'a, 'b, BITS> {
        Walk {
            queues: &mut self.queues[..levels],
            frames: &mut self.frames[..levels],
            shared: &mut self.shared,
            meter,
        }
    }
}

impl<const BITS: usize> Queue<BITS> {
    fn admit(&mut self, source: &Branches, lanes: Lanes, shift: u32, now: u64) {
        if self.branches.lanes == 0 {
            self.since = now;
        }
        self.branches.take_from(source, lanes, shift);
    }

    fn is_overdue(&self, now: u64) -> bool {
        now - self.since > self.since / 4 + LEAST_WAIT
    }

    fn clear(&mut self) {
        self.boards.clear();
        self.branches.lanes = 0;
    }
}

impl<const BITS: usize> Walk<'_, '_, BITS> {
    /// Searches below the branches, now or once their queue is full.
    fn go_on(&mut self, boards: &Bundle<BITS>, branches: &Branches) -> ControlFlow<()> {
        let (query, mut lanes) = (self.meter.query, branches.lanes);
        if self.frames.is_empty() {
            // With no move left only the target counts toward the slack, so the last move makes it.
            // If it was made before, the slack has covered all other tiles since, and so the branch
            // has come this far even if its cells were too narrow for the target.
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
            queue.admit(branches, moving, shift, self.meter.total());
            lanes ^= moving;
            if queue.branches.lanes.count_ones() >= LANES_IN_FULL_QUEUE {
                self.empty_queue()?;
            }
        }
        Continue(())
    }

    /// From the top down, as each feeds those below it.
    fn empty_queues(&mut self, is_due: impl Fn(&Queue<BITS>, u64) -> bool) -> ControlFlow<()> {
        for last in (0..self.queues.len()).rev() {
            let queue = &self.queues[last];
            if queue.branches.lanes != 0 && is_due(queue, self.meter.total()) {
                let (queues, frames) = (&mut self.queues[..=last], &mut self.frames[..=last]);
                Walk {
                    queues,
                    frames,
                    shared: self.shared,
                    meter: self.meter,
                }
                .empty_queue()?;
            }
        }
        Continue(())
    }

    fn empty_queue(&mut self) -> ControlFlow<()> {
        if let Some((queue, queues)) = self.queues.split_last_mut()
            && queue.branches.lanes != 0
        {
            let mut walk = Walk {
                queues,
                frames: self.frames,
                shared: self.shared,
                meter: self.meter,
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
        let (kernel, target) = (self.meter.query.kernel, self.meter.query.target);
        let threshold = bound::threshold(target, frames.len() + 1);
        let queues = &mut self.queues[..frames.len()];
        let mut below = Walk {
            queues,
            frames,
            shared: self.shared,
            meter: self.meter,
        };
        for (is_backward, wall) in zip([false, true], [branches.toward, branches.toward.opposite()])
        {
            let runs = kernel.slide_all(boards, is_backward, children, &mut below.shared.gaps);
            // The solution has no idle move, or it would be shorter without it.
            let idle = if is_backward {
                0
            } else {
                branches.along() & !runs.of_two
            };
            let made = branches.lanes & !idle;
            below.meter.count_swept(made.count_ones().into())?;
            // Without three equal tiles in a row, opposite moves merge the same pairs: each line
            // gets the same tiles in the same order. A further move on that axis then makes the
            // same board after either, and the solution takes the earlier: up, or left.
            let repeated = wall.far & !runs.of_three;
            next.path.clone_from(&branches.path);
            next.path.push(wall);
            // Nor does the solution come after another.
            let made = made & !below.shared.found.map_or(0, |found| next.after(found));
            for axis in [Axis::Along, Axis::Across] {
                (next.lanes, next.toward, next.side) = match axis {
                    Axis::Along => (made & !repeated, wall, branches.side),
                    Axis::Across => {
                        kernel.transpose_all(children, &mut below.shared.turned);
                        swap(children, &mut below.shared.turned);
                        (made, branches.side, wall)
                    }
                };
                if next.lanes == 0 {
                    continue;
                }
                let unmerged = kernel.unmerged_in_all(children, threshold);
                let (slack, is_negative) = branches.slack.minus(unmerged);
                (next.lanes, next.slack) = (next.lanes & !is_negative, slack.halved());
                below.go_on(children, next)?;
            }
        }
        below.empty_queues(Queue::is_overdue)
    }
}

/// Some of `lanes`, at least one, and the shift that takes them all to `free` ones.
fn most_that_fit(lanes: Lanes, free: Lanes) -> (Lanes, u32) {
    let (mut best, mut untried) = ((0, 0, 0), free);
    for _ in 0..SHIFTS_TRIED {
        let shift = untried
            .trailing_zeros()
            .wrapping_sub(lanes.trailing_zeros())
            % Lanes::BITS;
        let fitting = lanes & free.rotate_right(shift);
        best = best.max((fitting.count_ones(), fitting, shift));
        untried &= untried - 1;
        if fitting == lanes || untried == 0 {
            break;
        }
    }
    (best.1, best.2)
}
