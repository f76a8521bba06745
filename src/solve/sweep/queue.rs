//! Branches of one depth that wait for a bundle to fill.

use super::branches::Branches;
use crate::solve::bundle::{Bundle, Lanes};

/// How many shifts are tried for each copy into a queue.
const SHIFTS_TRIED: usize = 6;
/// Few boards get near a solution, so their queue might not fill until the search ends. A queue is
/// therefore overdue once the search has grown by a quarter, plus this many boards.
const LEAST_WAIT: u64 = 256;

#[derive(Debug)]
pub(super) struct Queue<const BITS: usize> {
    pub boards: Bundle<BITS>,
    pub branches: Branches,
    /// How many boards the search had visited when the first of these came.
    since: u64,
}

impl<const BITS: usize> Queue<BITS> {
    pub(super) fn new(side: usize) -> Self {
        Self {
            boards: Bundle::new(side),
            branches: Branches::default(),
            since: 0,
        }
    }

    pub(super) fn admit(&mut self, source: &Branches, lanes: Lanes, shift: u32, now: u64) {
        if self.branches.lanes == 0 {
            self.since = now;
        }
        self.branches.take_from(source, lanes, shift);
    }

    pub(super) fn is_overdue(&self, now: u64) -> bool {
        now - self.since > self.since / 4 + LEAST_WAIT
    }

    pub(super) fn clear(&mut self) {
        self.boards.clear();
        self.branches.lanes = 0;
    }
}

/// One copy moves all its lanes by the same shift. This finds a shift that takes many of `lanes`, and
/// at least one, to `free` ones. It returns those lanes and the shift.
pub(super) fn most_that_fit(lanes: Lanes, free: Lanes) -> (Lanes, u32) {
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
