//! The threads and the progress of a long piece of work.

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

/// A share of a layer that is smaller than this is not worth a thread.
const LEAST_SHARE: usize = 2000;

pub struct Work<'a> {
    threads: NonZeroUsize,
    report: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
}

impl<'a> Work<'a> {
    /// `report` hears the share done, and stops the work by breaking.
    pub fn new(threads: NonZeroUsize, report: &'a mut dyn FnMut(f64) -> ControlFlow<()>) -> Self {
        Self { threads, report }
    }

    /// Gives each thread an equal share of the items, and joins their results in order.
    pub fn in_shares<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&[I]) -> Vec<T> + Sync,
    ) -> Vec<T> {
        let mut shares = items.chunks(items.len().div_ceil(self.threads.get()).max(LEAST_SHARE));
        let (own, work) = (shares.next().unwrap_or_default(), &work);
        thread::scope(|scope| {
            let start = |share| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || work(share))
                    .map_err(|_| share)
            };
            let helpers: Vec<_> = shares.map(start).collect();
            let mut results = work(own);
            for helper in helpers {
                results.extend(match helper {
                    Ok(helper) => helper
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                    // A thread that cannot start leaves its share to this one.
                    Err(share) => work(share),
                });
            }
            results
        })
    }

    pub fn progress(&mut self, share: f64) -> io::Result<()> {
        let going_on = (self.report)(share).continue_value();
        going_on.ok_or_else(|| io::Error::other("the table's build was stopped"))
    }
}
