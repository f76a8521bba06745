//! The order of the judge's work, from the first case to a [`Report`].

use std::time::{Duration, Instant};

use anyhow::Result;

use super::cases::CaseFlags;
use super::run::{self, Inspection, SourceLine};
use super::tester::ProgramTester;
use crate::cli::term::progress;
use crate::judge::cases::{self, Generator, Purpose};
use crate::judge::evidence::Evidence;
use crate::judge::grid::{Case, Grid};
use crate::judge::mistakes::Model;
use crate::judge::shrink::Failure;
use crate::judge::suspects::{Cause, Suspects};
use crate::judge::trial::{RunVerdict, Tester, Trial, Trials};
use crate::language::say;
use crate::solve::Solver;
use crate::{Direction, Language};

#[derive(Clone, Copy)]
pub struct Plan {
    pub flags: CaseFlags,
    pub shrink_time: Duration,
    pub language: Language,
}

/// What came of testing a solution.
pub struct Report<'a> {
    pub(super) plan: Plan,
    /// The cases tried, up to the first failure.
    pub(super) cases: usize,
    /// The tester has every run, also those that shrank and diagnosed the failure.
    pub(super) tester: &'a ProgramTester<'a>,
    /// The simplest failure of the first one's kind.
    pub(super) failure: Option<&'a Trial>,
    /// A crash that turned up after a failure of another kind.
    pub(super) crash: Option<&'a Trial>,
    pub(super) clues: Clues,
}

#[derive(Default)]
pub(super) struct Clues {
    pub diagnosis: Option<Diagnosis>,
    pub inspection: Option<Inspection>,
    pub shrinking_ran_out: bool,
}

pub(super) enum Diagnosis {
    /// It never reads standard input, and perhaps opens a file on this line.
    InputUnread(Option<SourceLine>),
    /// Each of these predicts every answer.
    Named(Vec<Model>),
    Unnamed(Evidence),
}

impl Report<'_> {
    pub fn counter_example(&self) -> Option<&Case> {
        self.failure.map(|trial| &trial.case)
    }

    pub(super) fn moves(&self) -> usize {
        self.plan.flags.moves.into()
    }

    pub(super) fn best_moves(&self, trial: &Trial) -> Vec<Direction> {
        let board = trial.case.grid.board();
        Solver::new().solve(&board, self.moves()).moves
    }

    /// The mistakes that may explain the answers, beginning with one that the counter-example shows.
    pub(super) fn causes(&self) -> Vec<Cause> {
        match (&self.clues.diagnosis, self.failure) {
            (Some(Diagnosis::Named(models)), Some(trial)) => {
                Cause::all(models, trial, self.moves())
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn has_stray_output(&self) -> bool {
        self.tester
            .trials()
            .all()
            .iter()
            .any(|it| it.has_stray_output)
    }
}

pub fn investigate<'a>(tester: &'a mut ProgramTester, plan: Plan) -> Result<Report<'a>> {
    let (flags, language) = (plan.flags, plan.language);
    tester.progress = progress::bar(flags.count.into(), &say!(language, stress_progress_cases));
    let first = tester.run_until(flags.suite(), |trial| trial.verdict != RunVerdict::Pass)?;
    let ends_well = first.is_some_and(Trial::is_right);
    let mut verdict = first.map(|trial| trial.verdict);
    let mut cases = tester.trials().all().len();
    if ends_well {
        // Behind its stray output, the program may give a wrong answer to a later case. The first
        // hundred catch most, and printing makes each run slow.
        let later = tester.run_until(flags.suite().skip(cases).take(100), |trial| {
            !trial.is_right()
        });
        if later.is_ok_and(|it| it.is_some_and(|trial| trial.verdict == RunVerdict::WrongAnswer)) {
            (verdict, cases) = (Some(RunVerdict::WrongAnswer), tester.trials().all().len());
        }
    }
    let mut clues = Clues::default();
    tester.progress.finish_and_clear();
    if let Some(verdict) = verdict {
        tester.progress = progress::tally(&say!(language, stress_progress_runs));
        let mut investigation = Investigation {
            generator: Generator::new(flags.seed, Purpose::Diagnosis, flags.moves.into()),
            tester,
            plan,
            cases,
            verdict,
            clues: &mut clues,
        };
        let outcome = investigation.run();
        tester.progress.finish_and_clear();
        // Ctrl-C still leaves a counter-example to show.
        if !tester.is_interrupted() {
            outcome?;
        }
    }
    Ok(Report {
        plan,
        cases,
        tester,
        failure: verdict.and_then(|verdict| tester.trials().simplest(verdict)),
        crash: crash(tester.trials()).filter(|_| verdict != Some(RunVerdict::Crash)),
        clues,
    })
}

/// The crash to show: the one on the sample, or else the simplest.
fn crash(trials: &Trials) -> Option<&Trial> {
    let on_sample = trials.of(&cases::sample());
    let crash = on_sample.filter(|trial| trial.verdict == RunVerdict::Crash);
    crash.or_else(|| trials.simplest(RunVerdict::Crash))
}

/// The work after the first failure.
struct Investigation<'a, 'b> {
    tester: &'a mut ProgramTester<'b>,
    generator: Generator,
    plan: Plan,
    cases: usize,
    verdict: RunVerdict,
    clues: &'a mut Clues,
}

impl Investigation<'_, '_> {
    fn run(&mut self) -> Result<()> {
        let (program, limit) = (self.tester.program, self.tester.time_limit);
        let input = self.simplest().input();
        if self.verdict != RunVerdict::Timeout
            && !self.tester.runner.reads(program.command(), &input, limit)?
        {
            self.clues.diagnosis = Some(Diagnosis::InputUnread(program.line_that_opens_a_file()));
            return Ok(());
        }
        let failure = self.tester.trials().simplest(self.verdict);
        if failure.is_some_and(|trial| trial.answer.is_some() && !trial.is_right()) {
            self.explain_answers()?;
        } else {
            self.shrink(None)?;
        }
        self.inspect()
    }

    fn explain_answers(&mut self) -> Result<()> {
        let mut suspects = Suspects::with_one_mistake(self.generator.moves);
        self.question(&mut suspects)?;
        self.shrink(suspects.culprits().first().copied())?;
        self.look_for_crashes()?;
        self.question(&mut suspects)?;
        if suspects.are_cleared() {
            suspects = Suspects::with_two_mistakes(self.generator.moves);
            self.question(&mut suspects)?;
        }
        let culprits = suspects.culprits();
        self.clues.diagnosis = Some(if culprits.is_empty() {
            self.show(say!(self.plan.language, stress_progress_directions));
            let simplest = self.simplest();
            Diagnosis::Unnamed(Evidence::gather(
                self.tester,
                &mut self.generator,
                &simplest,
            )?)
        } else {
            Diagnosis::Named(culprits)
        });
        Ok(())
    }

    fn question(&mut self, suspects: &mut Suspects) -> Result<()> {
        self.show(say!(self.plan.language, stress_progress_mistake));
        suspects.question(self.tester, &mut self.generator)
    }

    fn shrink(&mut self, model: Option<Model>) -> Result<()> {
        let progress = self.tester.progress.clone();
        let show = |grid: &Grid| {
            let (language, side, tiles) = (self.plan.language, grid.side, grid.tiles());
            progress.set_message(say!(language, stress_progress_shrinking, side, tiles));
        };
        let (grid, verdict) = (self.simplest(), self.verdict);
        show(&grid);
        let failure = Failure { grid, verdict };
        let likely = failure.likely_alike(model, &mut self.generator);
        let started = Instant::now();
        let has_time = || {
            self.clues.shrinking_ran_out = started.elapsed() >= self.plan.shrink_time;
            !self.clues.shrinking_ran_out
        };
        failure.shrink(likely, self.tester, &mut self.generator, has_time, show)
    }

    /// A small failure comes first, and would hide a crash on the larger grids.
    fn look_for_crashes(&mut self) -> Result<()> {
        let grids = cases::likely_to_crash().into_iter();
        let max_side = self.generator.max_side();
        let grids = grids.filter(|grid| grid.side <= max_side);
        let cases = grids.map(|grid| self.generator.case(grid));
        self.tester.run_all(cases.collect())
    }

    fn inspect(&mut self) -> Result<()> {
        let mut grids = vec![self.simplest()];
        if self.verdict != RunVerdict::Timeout {
            self.look_for_crashes()?;
            let trials = self.tester.trials();
            grids.extend(crash(trials).map(|trial| trial.case.grid.clone()));
            let is_in_time = |trial: &Trial| trial.verdict != RunVerdict::Timeout;
            let ended = |grid: &Grid| trials.of(grid).is_some_and(is_in_time);
            grids.extend(cases::likely_to_crash().into_iter().filter(ended));
        }
        self.show(say!(self.plan.language, stress_progress_line));
        let (program, limit) = (self.tester.program, self.tester.time_limit);
        self.clues.inspection = run::inspect(program, self.tester.runner, &grids, limit)?;
        Ok(())
    }

    fn simplest(&self) -> Grid {
        let trial = self.tester.trials().simplest(self.verdict);
        let trial = trial.expect("the first failure is among the trials");
        trial.case.grid.clone()
    }

    fn show(&self, work: String) {
        let (language, cases) = (self.plan.language, self.cases);
        let message = say!(language, stress_progress_failure, cases, work);
        self.tester.progress.set_message(message);
    }
}
