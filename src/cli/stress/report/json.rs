//! A finding as one JSON line, which is never translated.

use anyhow::Result;
use serde::Serialize;

use crate::Direction;
use crate::cli::stress::investigation::{Cause, Finding};
use crate::cli::stress::run::{Inspection, Sanitized};
use crate::cli::term::output;
use crate::judge::mistakes::Mistake;
use crate::judge::slide_tests::{Fault, SlideTest};
use crate::judge::trial::{Ruling, Trial};

type Rows = Vec<Vec<u64>>;

#[derive(Serialize)]
struct FindingJson<'a> {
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

pub fn json(finding: &Finding) -> Result<()> {
    let (failure, clues) = (finding.failure, &finding.clues);
    let crash = failure.filter(|trial| trial.verdict == Ruling::Crash);
    let mistakes = finding.mistakes();
    let shown = mistakes.first().copied();
    let warnings = clues.inspection.iter().flat_map(|found| &found.warnings);
    output::json(&FindingJson {
        verdict: failure.map_or(Ruling::Pass, |trial| trial.verdict).name(),
        board: failure.map(|trial| trial.case.grid.board().to_rows()),
        expected: failure.map(|trial| trial.case.expected),
        got: failure.map(Trial::got),
        mistake: shown.map(Mistake::name),
        moves: failure.map(|trial| Direction::letters(&finding.best_moves(trial))),
        status: crash.and_then(Trial::status),
        stderr: crash.map(|trial| trial.error_lines().join("\n")),
        cases: finding.cases,
        runs: finding.log.len(),
        seed: finding.plan.flags.seed.to_string(),
        mistakes: mistakes.into_iter().map(Mistake::name).collect(),
        fault: fault(finding, shown),
        wrong_slides: match &clues.cause {
            Some(Cause::Unnamed(evidence)) => Some(wrong_slides(&evidence.slides.directions)),
            _ => None,
        },
        crash: finding.crash.map(|trial| CrashJson {
            board: trial.case.grid.board().to_rows(),
            status: trial.status(),
            stderr: trial.error_lines().join("\n"),
        }),
        sanitizer: clues.inspection.as_ref().and_then(sanitizer),
        warnings: Vec::from_iter(warnings.map(|(line, message)| WarningJson {
            line: line.number,
            message,
        })),
        shrink_timed_out: clues.shrinking_ran_out,
    })
}

/// `shown` is the mistake that the counter-example shows.
fn fault(finding: &Finding, shown: Option<Mistake>) -> Option<&'static str> {
    let is_in_slide = match finding.clues.cause.as_ref()? {
        Cause::InputUnread(_) => return Some("input"),
        Cause::Named(_) => shown?.is_in_slide(),
        Cause::Unnamed(evidence) => evidence.fault()? == Fault::Slide,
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
