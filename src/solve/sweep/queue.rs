//! Branches of one depth that wait for a bundle to fill.

use super::branches::Branches;
use crate::solve::bundle::{Bundle, Lanes};

/// The places in a queue that are tried for each copy.
const SHIFTS_TRIED: usize = 12;
/// The rare boards near a solution would wait to the end for their queue to fill. So one waits only
/// until the search has grown by a quarter and this many boards.
const LEAST_WAIT: u64 = 256;

#[derive(Debug)]
pub(super) struct Queue<const BITS: usize> {
    pub boards: Bundle<BITS>,
    pub branches: Branches,
    /// The size of the search when the first of them came.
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

/// Some of `lanes`, at least one, and the shift that takes them all to `free` ones.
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
