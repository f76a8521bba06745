//! A stream of jobs on many threads, with results in order and in constant memory.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use anyhow::{Result, anyhow};
use parking_lot::{Condvar, Mutex};

/// How many results each thread may have waiting behind a slow job.
const BACKLOG_PER_THREAD: usize = 64;

struct Results<R, E> {
    waiting: BTreeMap<usize, Result<R>>,
    emitted: usize,
    emit: E,
    outcome: Result<()>,
}

/// Gives each job to a thread's worker, and each result to `emit` as soon as all earlier ones have
/// been given. The first error from `emit` ends the run.
pub fn in_order<J, R: Send, W: FnMut(J) -> R>(
    jobs: impl Iterator<Item = J> + Send,
    threads: NonZeroUsize,
    worker: impl Fn() -> W + Sync,
    emit: impl FnMut(R) -> Result<()> + Send,
) -> Result<()> {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let results = Mutex::new(Results {
        waiting: BTreeMap::new(),
        emitted: 0,
        emit,
        outcome: Ok(()),
    });
    let room = Condvar::new();
    let backlog = BACKLOG_PER_THREAD * threads.get();
    let work = || {
        let mut worker = worker();
        let next_job = || jobs.lock().next();
        while let Some((number, job)) = next_job() {
            // A result that never came would leave the other threads waiting for ever.
            let result =
                catch_unwind(AssertUnwindSafe(|| worker(job))).map_err(|_| anyhow!("a job failed"));
            let mut results = results.lock();
            let was_full = results.waiting.len() > backlog;
            results.add(number, result);
            if was_full {
                room.notify_all();
            }
            room.wait_while(&mut results, |results| {
                results.outcome.is_ok() && results.waiting.len() > backlog
            });
            if results.outcome.is_err() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.get() {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    results.into_inner().outcome
}

impl<R, E: FnMut(R) -> Result<()>> Results<R, E> {
    fn add(&mut self, number: usize, result: Result<R>) {
        self.waiting.insert(number, result);
        while self.outcome.is_ok()
            && let Some(result) = self.waiting.remove(&self.emitted)
        {
            self.outcome = result.and_then(&mut self.emit);
            self.emitted += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

    #[test]
    fn results_keep_their_order_behind_a_slow_job() {
        let slow_first = |job: u32| {
            if job == 0 {
                thread::sleep(std::time::Duration::from_millis(30));
            }
            job
        };
        let mut seen = Vec::new();
        let emit = |result| {
            seen.push(result);
            Ok(())
        };
        in_order(0..2000, THREADS, || slow_first, emit).unwrap();
        assert!(seen.into_iter().eq(0..2000));
    }

    #[test]
    fn an_error_ends_an_endless_stream() {
        let emit = |result: u64| {
            anyhow::ensure!(result < 500, "stopped at {result}");
            Ok(())
        };
        let error = in_order(0.., THREADS, || |job| job, emit).unwrap_err();
        assert_eq!(error.to_string(), "stopped at 500");
    }
}
