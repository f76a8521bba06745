//! The runs of a solution, and what each came to.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::grid::{Case, Grid};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RunVerdict {
    Pass,
    WrongAnswer,
    /// More than one word, unless its answer is wrong too, or no end of output.
    StrayOutput,
    Crash,
    Timeout,
}

impl RunVerdict {
    /// The name in JSON, where stray output is a wrong answer as it is to the judge.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::WrongAnswer | Self::StrayOutput => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
        }
    }
}

/// One run of a solution on a case.
pub struct Trial {
    pub case: Case,
    pub verdict: RunVerdict,
    /// The last number that it printed on a line of its own. One below the smallest tile, such
    /// as -1, is some variable's first value, and counts as 0.
    pub answer: Option<u64>,
    pub has_stray_output: bool,
}

impl Trial {
    /// A run that ended by itself, with success.
    pub fn finished(case: Case, output: &str) -> Self {
        // A line of one number is the likeliest answer, then a labelled one. A row of a board is none.
        let plain = |word: &str| word.parse().ok().filter(|it: &i64| it.to_string() == word);
        let labelled = |line: &str| {
            let (label, word) = line.rsplit_once(' ')?;
            plain(word).filter(|_| !label.contains(char::is_numeric))
        };
        let lines = || output.lines().rev().map(str::trim);
        let number = lines()
            .find_map(plain)
            .or_else(|| lines().find_map(labelled));
        let answer = number.map(|number| if number < 2 { 0 } else { number.unsigned_abs() });
        let has_stray_output = output.contains(char::is_whitespace);
        let verdict = match answer {
            Some(answer) if answer != case.expected => RunVerdict::WrongAnswer,
            _ if has_stray_output => RunVerdict::StrayOutput,
            Some(_) => RunVerdict::Pass,
            None => RunVerdict::WrongAnswer,
        };
        Self {
            case,
            verdict,
            answer,
            has_stray_output,
        }
    }

    pub fn aborted(case: Case, verdict: RunVerdict) -> Self {
        Self {
            case,
            verdict,
            answer: None,
            has_stray_output: verdict == RunVerdict::StrayOutput,
        }
    }

    /// Whatever else it printed.
    pub fn is_right(&self) -> bool {
        self.answer == Some(self.case.expected)
    }
}

/// The trials so far, in order. No grid is tried twice.
#[derive(Default)]
pub struct Trials {
    all: Vec<Trial>,
    index_of: HashMap<Grid, usize>,
}

impl Trials {
    pub fn push(&mut self, trial: Trial) {
        self.index_of
            .insert(trial.case.grid.clone(), self.all.len());
        self.all.push(trial);
    }

    pub fn all(&self) -> &[Trial] {
        &self.all
    }

    pub fn of(&self, grid: &Grid) -> Option<&Trial> {
        self.index_of.get(grid).map(|&index| &self.all[index])
    }

    pub fn answer(&self, grid: &Grid) -> Option<u64> {
        self.of(grid)?.answer
    }

    pub fn simplest(&self, verdict: RunVerdict) -> Option<&Trial> {
        let alike = self.all.iter().filter(|trial| trial.verdict == verdict);
        alike.min_by_key(|trial| &trial.case.grid)
    }
}

/// What the judge needs of the system: runs of the solution, and threads. The results must not
/// depend on timing.
pub trait Tester: Sync {
    fn trials(&self) -> &Trials;

    /// Runs the cases up to the first that `is_last`, and returns that one.
    fn run_until(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<&Trial>>;

    /// As [`Iterator::filter_map`], for slow work.
    fn filter_map<T: Send>(
        &self,
        items: Vec<T>,
        keep: impl Fn(T) -> Option<T> + Sync,
    ) -> Result<Vec<T>>;

    fn is_interrupted(&self) -> bool;

    /// Runs the cases not yet tried. It stops at a timeout, since most others would then time out too.
    fn run_all(&mut self, mut cases: Vec<Case>) -> Result<()> {
        let mut new = HashSet::new();
        cases
            .retain(|case| self.trials().of(&case.grid).is_none() && new.insert(case.grid.clone()));
        self.run_until(cases.into_iter(), |trial| {
            trial.verdict == RunVerdict::Timeout
        })?;
        Ok(())
    }
}
