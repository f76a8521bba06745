//! One question, "can this tile be made within so many moves?", shared among threads.
//!
//! Every thread walks the top of the same tree in the same order, and searches a subtree only if
//! it is the first to arrive there.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, PoisonError};

use super::kernel::Kernel;
use super::node::Node;
use super::path::Path;
use super::table::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Any,
    /// The first in the order U, D, L, R.
    First,
}

pub(super) struct Query<'a> {
    pub kernel: Kernel,
    pub table: Option<&'a Table>,
    /// It must not hold the target yet.
    pub root: &'a Node,
    pub target: u8,
    pub moves: usize,
    pub slack: u64,
    pub wanted: Wanted,
    pub shared: SharedProgress,
}

/// What a thread has done.
#[derive(Default)]
pub(super) struct Work {
    pub nodes: u64,
    /// Those of them that were made in bundles.
    pub swept: u64,
    pub added_to_table: usize,
}

/// On a cache line of its own, away from the fields that are read at every board.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct SharedProgress {
    /// Subtrees of a lower rank are taken, or were pruned by a thread that went past them.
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
        self.shared.unclaimed.fetch_max(last_rank_below, Relaxed) < last_rank_below
    }

    pub(super) fn is_worth_going_on(&self, path: Path) -> ControlFlow<()> {
        let settled = |found: Path| self.wanted == Wanted::Any || found.bits < path.bits;
        if self.shared.stopped.load(Relaxed) || self.found().is_some_and(settled) {
            return Break(());
        }
        Continue(())
    }

    pub(super) fn report(&self, path: Path) {
        let mut found = self
            .shared
            .found
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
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
        *self
            .shared
            .found
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
