//! Long work without the GIL, which Ctrl-C can still stop.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

const LOOK_EVERY: Duration = Duration::from_millis(50);

pub struct Watch {
    /// Python runs signal handlers only on its main thread, which can only be this one.
    caller: ThreadId,
    last_look: Mutex<Instant>,
    failure: OnceLock<PyErr>,
}

/// Raises what a signal handler raised, in place of the result.
pub fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Watch) -> PyResult<T> + Send,
) -> PyResult<T> {
    let watch = Watch {
        caller: thread::current().id(),
        last_look: Mutex::new(Instant::now()),
        failure: OnceLock::new(),
    };
    let result = py.detach(|| work(&watch));
    watch.failure.into_inner().map_or(result, Err)
}

impl Watch {
    pub fn keep_going(&self) -> ControlFlow<()> {
        if thread::current().id() == self.caller {
            let mut last_look = lock(&self.last_look);
            if last_look.elapsed() >= LOOK_EVERY {
                self.note(Python::attach(|py| py.check_signals()));
                *last_look = Instant::now();
            }
        }
        self.failure.get().map_or(Continue(()), |_| Break(()))
    }

    /// The results of `job` for each item, in order. Each thread makes a `tool` for its jobs. After
    /// a failure the results are incomplete, and [`watched`] raises it.
    pub fn map<I: Sync, W, R: Send + Sync>(
        &self,
        items: &[I],
        threads: NonZeroUsize,
        tool: impl Fn() -> W + Sync,
        job: impl Fn(&mut W, &I) -> PyResult<R> + Sync,
    ) -> Vec<R> {
        let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            let mut tool = tool();
            while self.keep_going().is_continue()
                && let index = next.fetch_add(1, Relaxed)
                && let Some(item) = items.get(index)
            {
                self.note(job(&mut tool, item).map(|result| drop(results[index].set(result))));
            }
        };
        // A pool's threads would be missing after `multiprocessing` has forked.
        thread::scope(|scope| {
            let (at_work, all_done) = mpsc::channel::<()>();
            for _ in 1..threads.get().min(items.len()) {
                let at_work = at_work.clone();
                // A thread that cannot start leaves its share to the others.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    work();
                    drop(at_work);
                });
            }
            work();
            drop(at_work);
            while all_done.recv_timeout(LOOK_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                let _ = self.keep_going();
            }
        });
        results
            .into_iter()
            .filter_map(OnceLock::into_inner)
            .collect()
    }

    /// The first failure is the cause of any later one.
    fn note(&self, outcome: PyResult<()>) {
        if let Err(error) = outcome {
            let _ = self.failure.set(error);
        }
    }
}

/// Locks even after another thread's panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
