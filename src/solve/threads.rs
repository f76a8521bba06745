//! Answering a query on the calling thread, with helpers once it proves hard.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::LazyLock;
use std::sync::mpsc::{RecvTimeoutError, TryRecvError, channel};
use std::thread;
use std::time::Duration;

use super::path::Path;
use super::query::Query;
use super::search::Search;
use super::stack::Stack;

/// A search this small is over before a thread has paid for its start.
pub(super) const NODES_BEFORE_THREADS: u64 = 32_768;

/// Stops the helpers if the caller's `poll` panics. The panic would otherwise wait for their search.
struct StopOnDrop<'a>(&'a Query<'a>);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Query<'_> {
    /// The answer, unless `poll` breaks. `poll` runs on this thread and is given the nodes so far.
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
                self.stop();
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
            let _stop = StopOnDrop(self);
            let (alive, all_done) = channel::<()>();
            Search::run(self, stack, &mut || {
                let is_due = helpers > 0 && self.nodes() >= NODES_BEFORE_THREADS;
                let starting = if is_due {
                    useful(std::mem::take(&mut helpers))
                } else {
                    0
                };
                for _ in 0..starting {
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
            // Waiting reads the clock, and WebAssembly has none. It has no helpers either.
            while all_done.try_recv() == Err(TryRecvError::Empty)
                && all_done.recv_timeout(Duration::from_millis(10))
                    == Err(RecvTimeoutError::Timeout)
            {
                let _ = poll();
            }
        });
    }
}

/// How many helpers to start. More threads than cores would only keep the calling one from its `poll`,
/// and use up memory. Counting the cores reads several files, so it waits until a search needs them.
fn useful(helpers: usize) -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
    helpers.min(*CORES - 1)
}
