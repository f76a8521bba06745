//! One question, "can this tile be made within so many moves?", shared among threads.
//!
//! Every thread walks the top of the same tree in the same order, and searches a subtree only if
//! it is the first to arrive there.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::kernel::Kernel;
use super::node::Node;
use super::path::Path;
use super::search::{Search, Stack};
use super::table::Table;

/// A search this small is over before a thread has started.
const NODES_BEFORE_THREADS: u64 = 4096;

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
    pub shared: Shared,
}

/// On a cache line of its own, away from the fields that are read at every board.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Shared {
    /// Subtrees of a lower rank are taken, or were pruned by a thread that went past them.
    unclaimed: AtomicU64,
    nodes: AtomicU64,
    stopped: AtomicBool,
    found: Mutex<Option<Path>>,
}

/// Lets a panic in the caller's `poll` through, where it would wait for the helpers to finish.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Query<'_> {
    /// The answer, unless `poll` breaks. `poll` runs on this thread and hears the nodes so far.
    pub(super) fn answer<B: Copy>(
        &self,
        stack: &mut Stack,
        threads: NonZeroUsize,
        mut poll: impl FnMut(u64) -> ControlFlow<B>,
    ) -> ControlFlow<B, Option<Path>> {
        let mut flow = Continue(());
        let mut poll = || {
            if flow.is_continue()
                && let Break(reason) = poll(self.nodes())
            {
                flow = Break(reason);
                self.shared.stopped.store(true, Relaxed);
            }
            flow.map_break(|_| ())
        };
        if threads == NonZeroUsize::MIN {
            Search::run(self, stack, &mut poll);
        } else {
            self.run_with_helpers(stack, threads.get() - 1, &mut poll);
        }
        flow?;
        Continue(self.found())
    }

    fn run_with_helpers(
        &self,
        stack: &mut Stack,
        mut helpers: usize,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) {
        thread::scope(|scope| {
            let _stop = StopOnDrop(&self.shared.stopped);
            let (alive, all_done) = channel::<()>();
            Search::run(self, stack, &mut || {
                while helpers > 0 && self.nodes() >= NODES_BEFORE_THREADS {
                    helpers -= 1;
                    let alive = alive.clone();
                    // A thread that cannot start leaves its share to the others.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        Search::run(self, &mut Stack::default(), &mut || Continue(()));
                        drop(alive);
                    });
                }
                poll()
            });
            drop(alive);
            while all_done.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout)
            {
                let _ = poll();
            }
        });
    }

    /// Whether this thread is to search below `path`.
    #[inline]
    pub(super) fn claim(&self, path: Path) -> bool {
        let split_depth = (self.moves * 2 / 5).min(24);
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

    pub(super) fn count(&self, nodes: u64, added_to_table: usize) {
        self.shared.nodes.fetch_add(nodes, Relaxed);
        if let Some(table) = self.table {
            table.grow_for(added_to_table);
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    fn found(&self) -> Option<Path> {
        *self
            .shared
            .found
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
