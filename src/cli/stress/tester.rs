//! Running a solution on many cases at once, with a result that does not depend on timing.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use super::run::{Program, Runner};
use crate::judge::grid::{Case, Grid};
use crate::judge::trial::{Ruling, Trial};

/// A solution, and what it has answered so far.
pub struct Trials<'a> {
    pub progress: ProgressBar,
    pub runner: &'a Runner,
    pub program: &'a Program,
    pub time_limit: Duration,
    threads: NonZeroUsize,
    log: Vec<Trial>,
    /// Where each grid is in the log.
    tried: HashMap<Grid, usize>,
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
            tried: HashMap::new(),
        }
    }

    pub fn log(&self) -> &[Trial] {
        &self.log
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads
    }

    pub fn of(&self, grid: &Grid) -> Option<&Trial> {
        self.tried.get(grid).map(|&index| &self.log[index])
    }

    pub fn simplest(&self, verdict: Ruling) -> Option<&Trial> {
        let alike = self.log.iter().filter(|trial| trial.verdict == verdict);
        alike.min_by_key(|trial| &trial.case.grid)
    }

    /// Runs the cases not yet tried, unless one times out: so would most of the others.
    pub fn try_all(&mut self, mut cases: Vec<Case>) -> Result<()> {
        let mut new = HashSet::new();
        cases.retain(|case| self.of(&case.grid).is_none() && new.insert(case.grid.clone()));
        self.until(cases.into_iter(), |trial| trial.verdict == Ruling::Timeout)?;
        Ok(())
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
            let mut cases = crate::host::parallel::lock(&cases);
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
            self.tried.insert(trial.case.grid.clone(), self.log.len());
            self.log.push(trial);
        }
        Ok(self.log.last().filter(|_| last != usize::MAX))
    }
}
