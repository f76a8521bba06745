//! The report as one JSON line, which is never translated.

use anyhow::Result;
use serde::Serialize;

use crate::Direction;
use crate::cli::stress::investigation::{Diagnosis, Report};
use crate::cli::stress::run::{Inspection, Run, Sanitized};
use crate::cli::term::output;
use crate::judge::evidence::{FaultyPart, SlideTest};
use crate::judge::suspects::Cause;
use crate::judge::trial::{RunVerdict, Tester};

type Rows = Vec<Vec<u64>>;

#[derive(Serialize)]
struct ReportJson<'a> {
    verdict: &'static str,
    board: Option<Rows>,
    expected: Option<u64>,
    got: Option<&'a str>,
    mistake: Option<&'static str>,
    moves: Option<String>,
    status: Option<String>,
    stderr: Option<String>,
    cases: usize,
    runs: usize,
    seed: String,
    mistakes: Vec<&'static str>,
    candidates: Vec<&'static str>,
    stray_output: bool,
    fault: Option<&'static str>,
    wrong_slides: Option<String>,
    crash: Option<CrashJson>,
    sanitizer: Option<SanitizerJson<'a>>,
    warnings: Vec<WarningJson<'a>>,
    shrink_timed_out: bool,
}

#[derive(Serialize)]
struct CrashJson {
    board: Rows,
    status: Option<String>,
    stderr: String,
}

#[derive(Serialize)]
struct SanitizerJson<'a> {
    board: Rows,
    line: Option<usize>,
    message: &'a str,
}

#[derive(Serialize)]
struct WarningJson<'a> {
    line: usize,
    message: &'a str,
}

pub fn json(report: &Report) -> Result<()> {
    let (failure, clues) = (report.failure, &report.clues);
    let run_of = |trial| report.tester.run_of(trial);
    let verdict = failure.map_or(RunVerdict::Pass, |trial| trial.verdict);
    let crash = failure.filter(|_| verdict == RunVerdict::Crash).map(run_of);
    let causes = report.causes();
    let names = |are_certain| -> Vec<_> {
        let causes = causes.iter().filter(|it| it.is_certain == are_certain);
        causes.map(|it| it.name).collect()
    };
    let (mistakes, candidates) = (names(true), names(false));
    let shown = causes.first().filter(|_| candidates.is_empty());
    let warnings = clues.inspection.iter().flat_map(|found| &found.warnings);
    output::json(&ReportJson {
        verdict: verdict.name(),
        board: failure.map(|trial| trial.case.grid.board().to_rows()),
        expected: failure.map(|trial| trial.case.expected),
        got: failure.map(run_of).map(Run::got),
        mistake: shown.map(|cause| cause.name),
        moves: failure.map(|trial| Direction::letters(&report.best_moves(trial))),
        status: crash.and_then(Run::status),
        stderr: crash.map(|run| run.error_lines().join("\n")),
        cases: report.cases,
        runs: report.tester.trials().all().len(),
        seed: report.plan.flags.seed.to_string(),
        mistakes,
        candidates,
        stray_output: report.has_stray_output(),
        fault: fault(report, shown),
        wrong_slides: match &clues.diagnosis {
            Some(Diagnosis::Unnamed(evidence)) => Some(wrong_slides(&evidence.slides)),
            _ => None,
        },
        crash: report.crash.map(|trial| CrashJson {
            board: trial.case.grid.board().to_rows(),
            status: run_of(trial).status(),
            stderr: run_of(trial).error_lines().join("\n"),
        }),
        sanitizer: clues.inspection.as_ref().and_then(sanitizer),
        warnings: warnings
            .map(|(line, message)| WarningJson {
                line: line.number,
                message,
            })
            .collect(),
        shrink_timed_out: clues.shrinking_ran_out,
    })
}

/// `shown` is the mistake that the counter-example shows.
fn fault(report: &Report, shown: Option<&Cause>) -> Option<&'static str> {
    let is_in_slide = match report.clues.diagnosis.as_ref()? {
        Diagnosis::InputUnread(_) => return Some("input"),
        Diagnosis::Named(_) => shown?.variants[0].is_in_slide(),
        Diagnosis::Unnamed(evidence) => evidence.fault()? == FaultyPart::Slide,
    };
    Some(if is_in_slide { "slide" } else { "search" })
}

fn wrong_slides(tests: &[SlideTest]) -> String {
    let wrong = tests.iter().filter(|test| test.wrong > 0);
    wrong.map(|test| test.direction.letter()).collect()
}

fn sanitizer(inspection: &Inspection) -> Option<SanitizerJson<'_>> {
    let Sanitized::Fault { grid, cause, line } = &inspection.sanitized else {
        return None;
    };
    Some(SanitizerJson {
        board: grid.board().to_rows(),
        line: line.as_ref().map(|line| line.number),
        message: cause,
    })
}
