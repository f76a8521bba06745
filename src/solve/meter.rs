//! One thread's count of its work, and its looks at the outside world.

use std::mem::take;
use std::ops::ControlFlow::{self, Continue};

use super::path::Path;
use super::query::{Query, Work};

/// Boards visited between looks.
const POLL_INTERVAL: u64 = 1024;

pub(super) struct Meter<'a> {
    pub query: &'a Query<'a>,
    poll: &'a mut dyn FnMut() -> ControlFlow<()>,
    /// Since the last look.
    pub work: Work,
    handed_in: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(query: &'a Query<'a>, poll: &'a mut dyn FnMut() -> ControlFlow<()>) -> Self {
        Self {
            query,
            poll,
            work: Work::default(),
            handed_in: 0,
        }
    }

    /// Counts boards, and breaks if nothing from `path` on is still wanted.
    #[inline]
    pub(super) fn count(&mut self, nodes: u64, path: Path) -> ControlFlow<()> {
        self.work.nodes += nodes;
        if self.work.nodes >= POLL_INTERVAL {
            self.hand_in();
            self.query.is_worth_going_on(path)?;
            (self.poll)()?;
        }
        Continue(())
    }

    /// The same for boards of the sweep, which may come before any path.
    pub(super) fn count_swept(&mut self, nodes: u64) -> ControlFlow<()> {
        self.work.swept += nodes;
        self.count(nodes, Path::default())
    }

    /// The boards that this thread has visited.
    pub(super) fn total(&self) -> u64 {
        self.handed_in + self.work.nodes
    }

    pub(super) fn hand_in(&mut self) {
        self.handed_in += self.work.nodes;
        self.query.count(take(&mut self.work));
    }
}
