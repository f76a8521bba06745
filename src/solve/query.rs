//! One question, "can this tile be made within so many moves?", and what its threads share.
//!
//! Every thread walks the top of the same tree in the same order, and searches a subtree only if it
//! is the first to arrive there. So one number, the last subtree taken, is enough to share the work.

use std::mem::take;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use parking_lot::Mutex;

use super::inquiry::Share;
use super::kernel::Kernel;
use super::node::Node;
use super::path::Path;
use super::table::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Wanted {
    Any,
    /// The first in the order U, D, L, R.
    First,
}

pub(super) struct Query<'a> {
    pub kernel: Kernel,
    pub table: Option<&'a Table>,
    /// The starting board, which must not hold the target yet.
    pub root: &'a Node,
    pub target: u8,
    pub moves: usize,
    pub slack: u64,
    pub wanted: Wanted,
    /// The part of the tree that all threads together search.
    pub share: Share,
    pub shared: SharedProgress,
}

/// What a thread has done.
#[derive(Default)]
pub(super) struct Work {
    pub nodes: u64,
    /// How many of the nodes the sweep made.
    pub swept: u64,
    pub added_to_table: usize,
}

/// On a cache line of its own, away from the fields that are read at every board.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct SharedProgress {
    /// Subtrees with a lower [`Path::rank`] are taken, or were pruned by a thread that went past them.
    unclaimed: AtomicU64,
    nodes: AtomicU64,
    swept: AtomicU64,
    stopped: AtomicBool,
    found: Mutex<Option<Path>>,
}

impl Query<'_> {
    /// The depth of the subtrees that threads claim.
    pub(super) fn split_depth(&self) -> usize {
        (self.moves.saturating_sub(1) * 2 / 5).min(24)
    }

    /// Whether this thread is to search below `path`.
    #[inline]
    pub(super) fn claim(&self, path: Path) -> bool {
        let split_depth = self.split_depth();
        if path.len > split_depth {
            return true;
        }
        let last_rank_below = path.rank() | u64::MAX >> (2 * path.len);
        if path.len < split_depth {
            return self.shared.unclaimed.load(Relaxed) < last_rank_below;
        }
        self.share.has(path)
            && self.shared.unclaimed.fetch_max(last_rank_below, Relaxed) < last_rank_below
    }

    pub(super) fn is_worth_going_on(&self, path: Path) -> ControlFlow<()> {
        let settled = |found: Path| self.wanted == Wanted::Any || found.bits < path.bits;
        if self.shared.stopped.load(Relaxed) || self.found().is_some_and(settled) {
            return Break(());
        }
        Continue(())
    }

    pub(super) fn report(&self, path: Path) {
        let mut found = self.shared.found.lock();
        *found = Some(found.map_or(path, |other| other.min(path)));
    }

    pub(super) fn count(&self, work: Work) {
        self.shared.nodes.fetch_add(work.nodes, Relaxed);
        self.shared.swept.fetch_add(work.swept, Relaxed);
        if let Some(table) = self.table {
            table.grow_for(work.added_to_table);
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    pub(super) fn swept(&self) -> u64 {
        self.shared.swept.load(Relaxed)
    }

    pub(super) fn stop(&self) {
        self.shared.stopped.store(true, Relaxed);
    }

    pub(super) fn found(&self) -> Option<Path> {
        *self.shared.found.lock()
    }
}

/// A thread polls after visiting this many boards.
const POLL_INTERVAL: u64 = 1024;

/// Counts one thread's work. Every so often it adds that to the query's, and asks whether to go on.
pub(super) struct NodeCounter<'a> {
    pub query: &'a Query<'a>,
    poll: &'a mut dyn FnMut() -> ControlFlow<()>,
    /// What was done since the last poll.
    pub work: Work,
    handed_in: u64,
}

impl<'a> NodeCounter<'a> {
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

    /// Counts boards of the sweep. Those come in no order, so a sequence that has been found stops
    /// them only if any sequence will do.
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
