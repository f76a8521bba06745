//! Long work without the GIL, which Ctrl-C can still stop.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use pyo3::prelude::*;

const LOOK_EVERY: Duration = Duration::from_millis(50);

pub struct Watch {
    /// Python runs signal handlers only on its main thread, which can only be this one.
    caller: ThreadId,
    last_look: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

/// Raises what a signal handler raised, in place of the result.
pub fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Watch) -> PyResult<T> + Send,
) -> PyResult<T> {
    let watch = Watch {
        caller: thread::current().id(),
        last_look: Mutex::new(Instant::now()),
        raised: OnceLock::new(),
    };
    let result = py.detach(|| work(&watch));
    watch.raised.into_inner().map_or(result, Err)
}

/// As [`watched`], for work on `threads` threads. The caller's own stays free to look for signals,
/// since among the workers it could be waiting for the others.
pub fn watched_on<T: Send>(
    py: Python<'_>,
    threads: NonZeroUsize,
    work: impl FnOnce(&Watch) -> PyResult<T> + Send,
) -> PyResult<T> {
    if threads.get() == 1 {
        return watched(py, work);
    }
    watched(py, |watch| {
        thread::scope(|scope| {
            let (done, result) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || done.send(work(watch)).is_ok())?;
            loop {
                match result.recv_timeout(LOOK_EVERY) {
                    Err(RecvTimeoutError::Timeout) => _ = watch.keep_going(),
                    result => return result.expect("the worker sends its result"),
                }
            }
        })
    })
}

impl Watch {
    pub fn keep_going(&self) -> ControlFlow<()> {
        if thread::current().id() == self.caller {
            let mut last_look = self.last_look.lock();
            if last_look.elapsed() >= LOOK_EVERY {
                if let Err(error) = Python::attach(|py| py.check_signals()) {
                    let _ = self.raised.set(error);
                }
                *last_look = Instant::now();
            }
        }
        self.raised.get().map_or(Continue(()), |_| Break(()))
    }
}
