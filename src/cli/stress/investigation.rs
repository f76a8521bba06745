//! The order of the judge's work, from the first case to a [`Finding`].

use std::time::Duration;

use anyhow::Result;

use super::CaseFlags;
use super::run::{self, Inspection, SourceLine};
use super::tester::Trials;
use crate::Language;
use crate::cli::term::progress;
use crate::judge::cases::{self, GridRng, Hunter, Kinds};
use crate::judge::evidence::Evidence;
use crate::judge::grid::{Case, Grid};
use crate::judge::mistakes::Model;
use crate::judge::shrink::Shrinking;
use crate::judge::suspects::Suspects;
use crate::judge::trial::{Ruling, Trial};
use crate::language::say;

#[derive(Clone, Copy)]
pub struct Plan {
    pub flags: CaseFlags,
    pub count: u32,
    pub shrink_time: Duration,
    pub language: Language,
}

/// What came of testing a solution.
pub struct Finding<'a> {
    pub(super) plan: Plan,
    /// The cases tried, up to the first failure.
    pub(super) cases: usize,
    /// Every run, those that shrank and diagnosed the failure included.
    pub(super) log: &'a [Trial],
    /// The simplest failure of the first one's kind.
    pub(super) failure: Option<&'a Trial>,
    /// A crash that turned up after a failure of another kind.
    pub(super) crash: Option<&'a Trial>,
    pub(super) clues: Clues,
}

#[derive(Default)]
pub(super) struct Clues {
    pub cause: Option<Cause>,
    pub inspection: Option<Inspection>,
    pub shrinking_ran_out: bool,
}

pub(super) enum Cause {
    /// It never reads standard input, and perhaps opens a file on this line.
    InputUnread(Option<SourceLine>),
    Named(Model),
    Unnamed(Evidence),
}

impl Finding<'_> {
    pub fn counter_example(&self) -> Option<&Case> {
        self.failure.map(|trial| &trial.case)
    }

    pub(super) fn moves(&self) -> usize {
        self.plan.flags.moves.into()
    }
}

pub fn investigate<'a>(trials: &'a mut Trials, plan: Plan) -> Result<Finding<'a>> {
    let unit = say!(plan.language, stress_progress_cases);
    trials.progress = progress::bar(plan.count.into(), &unit);
    let suite = plan.flags.suite(plan.count, Kinds::All);
    let first = trials.until(suite, |trial| !trial.is_pass())?;
    let verdict = first.map(|trial| trial.verdict);
    let cases = trials.log().len();
    let mut clues = Clues::default();
    trials.progress.finish_and_clear();
    if let Some(verdict) = verdict {
        trials.progress = progress::tally(&say!(plan.language, stress_progress_runs));
        let mut investigation = Investigation {
            hunter: Hunter::new(GridRng::new(plan.flags.seed, 1), plan.flags.moves.into()),
            trials,
            plan,
            cases,
            verdict,
            clues: &mut clues,
        };
        let outcome = investigation.run();
        trials.progress.finish_and_clear();
        // Ctrl-C still leaves a counter-example to show.
        if !trials.runner.interrupt().is_requested() {
            outcome?;
        }
    }
    Ok(Finding {
        plan,
        cases,
        log: trials.log(),
        failure: verdict.and_then(|verdict| trials.simplest(verdict)),
        crash: crash(trials).filter(|_| verdict != Some(Ruling::Crash)),
        clues,
    })
}

/// The crash to show: that on the sample, or else the simplest.
fn crash<'a>(trials: &'a Trials) -> Option<&'a Trial> {
    let on_sample = trials.of(&cases::sample());
    let crash = on_sample.filter(|trial| trial.verdict == Ruling::Crash);
    crash.or_else(|| trials.simplest(Ruling::Crash))
}

/// The work after the first failure.
struct Investigation<'a, 'b> {
    trials: &'a mut Trials<'b>,
    hunter: Hunter,
    plan: Plan,
    cases: usize,
    verdict: Ruling,
    clues: &'a mut Clues,
}

impl Investigation<'_, '_> {
    fn run(&mut self) -> Result<()> {
        let (program, limit) = (self.trials.program, self.trials.time_limit);
        let input = self.simplest().input();
        if self.verdict != Ruling::Timeout
            && !self.trials.runner.reads(program.command(), &input, limit)?
        {
            self.clues.cause = Some(Cause::InputUnread(program.line_that_opens_a_file()));
            return Ok(());
        }
        let failure = self.trials.simplest(self.verdict);
        if failure.is_some_and(|trial| trial.answer().is_some()) {
            self.explain_answers()?;
        } else {
            self.shrink(None)?;
        }
        self.inspect()
    }

    fn explain_answers(&mut self) -> Result<()> {
        let mut suspects = Suspects::with_one_mistake(self.hunter.moves);
        self.question(&mut suspects)?;
        self.shrink(suspects.culprit())?;
        self.look_for_crashes()?;
        self.question(&mut suspects)?;
        if suspects.are_cleared() {
            suspects = Suspects::with_two_mistakes(self.hunter.moves);
            self.question(&mut suspects)?;
        }
        self.clues.cause = match suspects.culprit() {
            Some(model) => Some(Cause::Named(model)),
            None => {
                let language = self.plan.language;
                self.tell(say!(language, stress_progress_directions));
                let side = self.simplest().side;
                Evidence::gather(self.trials, &mut self.hunter, side)?.map(Cause::Unnamed)
            }
        };
        Ok(())
    }

    fn question(&mut self, suspects: &mut Suspects) -> Result<()> {
        let language = self.plan.language;
        self.tell(say!(language, stress_progress_mistake));
        suspects.question(self.trials, &mut self.hunter)
    }

    fn shrink(&mut self, model: Option<Model>) -> Result<()> {
        let (progress, language) = (self.trials.progress.clone(), self.plan.language);
        let report = |grid: &Grid| {
            let (side, tiles) = (grid.side, grid.tiles());
            progress.set_message(say!(language, stress_progress_shrinking, side, tiles));
        };
        let shrinking = Shrinking {
            verdict: self.verdict,
            model,
            time: self.plan.shrink_time,
            report: &report,
        };
        let failing = self.simplest();
        self.clues.shrinking_ran_out = shrinking.run(self.trials, &mut self.hunter, failing)?;
        Ok(())
    }

    /// A small failure comes first, and would hide a crash on the larger grids.
    fn look_for_crashes(&mut self) -> Result<()> {
        let grids = cases::likely_to_crash().into_iter();
        let max_side = self.hunter.max_side();
        let grids = grids.filter(|grid| grid.side <= max_side);
        self.trials
            .try_all(grids.map(|grid| self.hunter.case(grid)).collect())
    }

    fn inspect(&mut self) -> Result<()> {
        let mut grids = vec![self.simplest()];
        if self.verdict != Ruling::Timeout {
            self.look_for_crashes()?;
            grids.extend(crash(self.trials).map(|trial| trial.case.grid.clone()));
            let ended = |grid: &Grid| {
                self.trials
                    .of(grid)
                    .is_some_and(|t| t.verdict != Ruling::Timeout)
            };
            grids.extend(cases::likely_to_crash().into_iter().filter(ended));
        }
        let language = self.plan.language;
        self.tell(say!(language, stress_progress_line));
        let Trials {
            program,
            runner,
            time_limit,
            ..
        } = *self.trials;
        self.clues.inspection = run::inspect(program, runner, &grids, time_limit)?;
        Ok(())
    }

    fn simplest(&self) -> Grid {
        let trial = self.trials.simplest(self.verdict);
        trial
            .expect("the first failure is in the log")
            .case
            .grid
            .clone()
    }

    fn tell(&self, work: String) {
        let cases = self.cases;
        self.trials.progress.set_message(say!(
            self.plan.language,
            stress_progress_failure,
            cases,
            work
        ));
    }
}
