//! Running a solution on many cases at once, with a result that does not depend on timing.

use std::collections::HashMap;
use std::iter;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use super::run::{End, Program, Run, Runner};
use crate::host::parallel;
use crate::judge::grid::{Case, Grid};
use crate::judge::trial::{RunVerdict, Tester, Trial, Trials};

/// A solution, and what it has answered so far.
pub struct ProgramTester<'a> {
    pub progress: ProgressBar,
    pub runner: &'a Runner,
    pub program: &'a Program,
    pub time_limit: Duration,
    threads: NonZeroUsize,
    trials: Trials,
    runs: HashMap<Grid, Run>,
}

impl<'a> ProgramTester<'a> {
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
            trials: Trials::default(),
            runs: HashMap::new(),
        }
    }

    /// The output, time and memory of one of its trials.
    pub fn run_of(&self, trial: &Trial) -> &Run {
        &self.runs[&trial.case.grid]
    }
}

impl Tester for ProgramTester<'_> {
    fn trials(&self) -> &Trials {
        &self.trials
    }

    /// Any later cases that are under way when the last one ends are cancelled and forgotten.
    fn run_until(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<&Trial>> {
        let last = AtomicUsize::new(usize::MAX);
        let has_last = || last.load(Relaxed) != usize::MAX;
        let (mut cases, limit) = (cases.enumerate(), self.time_limit);
        let jobs = iter::from_fn(|| if has_last() { None } else { cases.next() });
        let run = |(index, case): (usize, Case)| {
            let (command, input) = (self.program.command(), case.grid.input());
            let is_cancelled = || index > last.load(Relaxed);
            let run = self.runner.run(command, &input, limit, is_cancelled);
            let outcome = run.transpose()?.map(|run| (judged(case, &run), run));
            if outcome.as_ref().map_or(true, |(trial, _)| is_last(trial)) {
                last.fetch_min(index, Relaxed);
            }
            self.progress.inc(1);
            Some((index, outcome))
        };
        let record = |done: Option<(usize, Result<(Trial, Run)>)>| {
            if let Some((_, outcome)) = done.filter(|&(index, _)| index <= last.load(Relaxed)) {
                let (trial, run) = outcome?;
                let run = self.program.tidy(run);
                self.runs.insert(trial.case.grid.clone(), run);
                self.trials.push(trial);
            }
            Ok(())
        };
        parallel::in_order(jobs, self.threads, || run, record)?;
        Ok(self.trials.all().last().filter(|_| has_last()))
    }

    fn filter_map<T: Send>(
        &self,
        items: Vec<T>,
        keep: impl Fn(T) -> Option<T> + Sync,
    ) -> Result<Vec<T>> {
        let mut kept = Vec::new();
        let collect = |item: Option<T>| {
            kept.extend(item);
            Ok(self.runner.interrupt().check()?)
        };
        parallel::in_order(items.into_iter(), self.threads, || &keep, collect)?;
        Ok(kept)
    }

    fn is_interrupted(&self) -> bool {
        self.runner.interrupt().is_requested()
    }
}

fn judged(case: Case, run: &Run) -> Trial {
    match run.end {
        End::Exited(status) if status.success() => Trial::finished(case, run.stdout.trim_ascii()),
        End::Exited(_) => Trial::aborted(case, RunVerdict::Crash),
        End::TimedOut => Trial::aborted(case, RunVerdict::Timeout),
        End::Flooded => Trial::aborted(case, RunVerdict::StrayOutput),
    }
}
