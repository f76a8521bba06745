//! Running a solution on many cases at once, with a result that does not depend on timing.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use super::grid::{Case, Grid};
use super::run::{Program, Runner};
use super::trial::Trial;

/// A solution, and what it has answered so far.
pub struct Trials<'a> {
    pub progress: ProgressBar,
    runner: &'a Runner,
    program: &'a Program,
    time_limit: Duration,
    threads: NonZeroUsize,
    log: Vec<Trial>,
    tried: HashSet<Grid>,
}

impl<'a> Trials<'a> {
    pub fn new(
        runner: &'a Runner,
        program: &'a Program,
        time_limit: Duration,
        threads: NonZeroUsize,
    ) -> Self {
        Self {
            progress: ProgressBar::hidden(),
            runner,
            program,
            time_limit,
            threads,
            log: Vec::new(),
            tried: HashSet::new(),
        }
    }

    pub fn log(&self) -> &[Trial] {
        &self.log
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads
    }

    pub fn is_interrupted(&self) -> bool {
        self.runner.interrupt().is_requested()
    }

    pub fn has_tried(&self, grid: &Grid) -> bool {
        self.tried.contains(grid)
    }

    /// Runs the cases up to the first that `is_last`, and returns that one. Later cases that
    /// happened to be under way are stopped and forgotten.
    pub fn until(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<&Trial>> {
        let cases = Mutex::new(cases.enumerate());
        let last = AtomicUsize::new(usize::MAX);
        let next_case = || {
            let mut cases = crate::work::parallel::lock(&cases);
            (last.load(Ordering::Relaxed) == usize::MAX).then(|| cases.next())?
        };
        let work = || {
            let mut done = Vec::new();
            while let Some((index, case)) = next_case() {
                let is_moot = || index > last.load(Ordering::Relaxed);
                let run = self.runner.run(
                    self.program.command(),
                    &case.grid.input(),
                    self.time_limit,
                    is_moot,
                );
                let Some(run) = run.transpose() else { break };
                let trial = run.map(|run| Trial::new(case, self.program.tidy(run)));
                if trial.as_ref().map_or(true, &is_last) {
                    last.fetch_min(index, Ordering::Relaxed);
                }
                self.progress.inc(1);
                done.push((index, trial));
            }
            done
        };
        let mut done: Vec<_> = thread::scope(|scope| {
            // A thread that cannot start leaves its share to the others.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let workers: Vec<_> = (1..self.threads.get()).filter_map(start).collect();
            let own = work();
            let results = workers.into_iter().map(|worker| worker.join());
            results
                .flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .chain(own)
                .collect()
        });
        done.sort_by_key(|&(index, _)| index);
        let last = last.into_inner();
        for (_, trial) in done.into_iter().take_while(|&(index, _)| index <= last) {
            let trial = trial?;
            self.tried.insert(trial.case.grid.clone());
            self.log.push(trial);
        }
        Ok(self.log.last().filter(|_| last != usize::MAX))
    }
}
