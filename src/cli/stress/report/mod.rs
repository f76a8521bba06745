//! The report, in words or as JSON. Notes on time and memory go to standard error, so that the same
//! seed always gives the same output.

mod code;
mod diagnosis;
mod json;

use std::time::Duration;

use anyhow::Result;
use code::{quoted, shown};
pub use json::json;

use crate::cli::stress::investigation::{Diagnosis, Report};
use crate::cli::stress::run::{End, Run, Sanitized};
use crate::cli::term::explain;
use crate::cli::term::output::{self, BAD, CAUTION, GOOD, STRONG, paragraph, styled};
use crate::judge::out_of_reach::why_not;
use crate::judge::suspects::Cause;
use crate::judge::trial::{RunVerdict, Tester, Trial};
use crate::language::say;
use crate::{Direction, Language};

const JUDGE_TIME: Duration = Duration::from_secs(1);
const JUDGE_MEGABYTES: u64 = 512;

pub fn text(report: &Report) -> Result<()> {
    let (cases, language, flags) = (report.cases, report.plan.language, report.plan.flags);
    let setting = format!("--moves {} --seed {}", flags.moves, flags.seed);
    let Some(trial) = report.failure else {
        let verdict = styled(GOOD, say!(language, stress_pass));
        let verdict = say!(language, stress_all_agreed, verdict, cases, setting);
        let caveat = say!(language, stress_no_proof);
        return output::line(format_args!("{verdict}\n{}", paragraph(&caveat)));
    };
    let verdict = match trial.verdict {
        RunVerdict::WrongAnswer if report.has_stray_output() => {
            say!(language, stress_stray_and_wrong)
        }
        RunVerdict::Pass | RunVerdict::WrongAnswer => say!(language, stress_wrong_answer),
        RunVerdict::StrayOutput => say!(language, stress_stray_output),
        RunVerdict::Crash => say!(language, stress_crash),
        RunVerdict::Timeout => say!(language, stress_timeout),
    };
    let verdict = format!("{BAD}{verdict}{BAD:#}");
    let expected = styled(GOOD, trial.case.expected);
    let run = report.tester.run_of(trial);
    let got = shown_output(run, language);
    let mut parts = vec![
        say!(language, stress_failure, verdict, cases, setting),
        trial.case.grid.board().to_string(),
        say!(language, stress_answers, expected, got),
    ];
    if let Some(Diagnosis::InputUnread(line)) = &report.clues.diagnosis {
        parts.push(code::unread_input(line.as_ref(), language));
        parts.extend((trial.verdict == RunVerdict::Crash).then(|| code::ending(run, language)));
    } else {
        parts.extend(explanation(report, trial));
    }
    output::line(parts.join("\n\n"))
}

/// Causes come first, and the long drawings last.
fn explanation(report: &Report, trial: &Trial) -> Vec<String> {
    let (language, moves, grid) = (report.plan.language, report.moves(), &trial.case.grid);
    let best = report.best_moves(trial);
    let mut parts = Vec::new();
    parts.extend(misbehaviour(report, trial));
    let mut drawings = Vec::new();
    if let Some(claimed) = trial.answer.filter(|&got| got > trial.case.expected) {
        parts.push(paragraph(&why_not(claimed, grid, moves, language)));
    }
    let before_cause = parts.len();
    match &report.clues.diagnosis {
        Some(Diagnosis::Named(_)) => {
            let with_step = |cause: Cause| {
                let mut steps =
                    (cause.variants.iter()).map(|it| it.divergence(grid, moves, &best, language));
                let first = steps.next().flatten().filter(|_| cause.is_certain);
                let step = first.filter(|first| steps.all(|it| it.as_ref() == Some(first)));
                (cause, step)
            };
            let causes: Vec<_> = report.causes().into_iter().map(with_step).collect();
            parts.push(diagnosis::named(report, &causes));
            let divergences = causes.iter().flat_map(|(_, divergence)| divergence);
            for divergence in divergences.filter(|it| !best.starts_with(&it.moves)) {
                let title = say!(language, stress_moves_so_far);
                drawings.push(drawn(&title, trial, &divergence.moves, language));
            }
        }
        Some(Diagnosis::Unnamed(evidence)) => {
            parts.push(diagnosis::unnamed(evidence, language));
        }
        Some(Diagnosis::InputUnread(_)) | None => {}
    }
    let mut in_code = Vec::new();
    if let Some(crash) = report.crash {
        let run = report.tester.run_of(crash);
        in_code.push(code::other_crash(&crash.case.grid, run, language));
    }
    let mut place = parts.len();
    if let Some(inspection) = &report.clues.inspection {
        let shown = [trial].into_iter().chain(report.crash);
        let shown: Vec<_> = shown.map(|trial| &trial.case.grid).collect();
        in_code.extend(code::inspection(inspection, &shown, language));
        // A line that is surely wrong goes before the guesses.
        if matches!(inspection.sanitized, Sanitized::Fault { .. })
            && let Some(Diagnosis::Unnamed(_)) = report.clues.diagnosis
        {
            place = before_cause;
        }
    }
    parts.splice(place..place, in_code);
    let expected = trial.case.expected;
    if trial.verdict == RunVerdict::WrongAnswer && best.is_empty() {
        let sentence = say!(language, stress_there_from_the_start, expected, moves);
        drawings.push(paragraph(&sentence));
    } else if trial.verdict == RunVerdict::WrongAnswer {
        let title = say!(language, stress_how_to_make, expected);
        drawings.push(drawn(&title, trial, &best, language));
    }
    [parts, drawings].concat()
}

fn drawn(title: &str, trial: &Trial, moves: &[Direction], language: Language) -> String {
    let drawing = explain::moves(&trial.case.grid.board(), moves, language);
    let letters = Direction::letters(moves);
    format!("{STRONG}{title}: {letters}{STRONG:#}\n\n{drawing}")
}

/// What went wrong, apart from the answer.
fn misbehaviour(report: &Report, trial: &Trial) -> Option<String> {
    let (run, language) = (report.tester.run_of(trial), report.plan.language);
    let sentence = match (trial.verdict, &run.end) {
        (RunVerdict::Crash, _) => return Some(code::ending(run, language)),
        (RunVerdict::Timeout, _) if trial.case.grid.side == 1 && report.moves() <= 6 => {
            say!(language, stress_never_ends)
        }
        (RunVerdict::Timeout, _) => say!(language, stress_stopped_at_limit),
        (_, End::Flooded) => say!(language, stress_flooded),
        (RunVerdict::StrayOutput, _) => say!(language, stress_one_number),
        _ if trial.answer.is_none() => say!(language, stress_not_a_number),
        _ if report.has_stray_output() => say!(language, stress_last_number_wrong),
        _ => return None,
    };
    Some(paragraph(&sentence))
}

fn shown_output(run: &Run, language: Language) -> String {
    match run.output_lines()[..] {
        [] => say!(language, stress_no_output),
        [line] => format!("{BAD}{}{BAD:#}", shown(line)),
        ref lines => quoted(lines),
    }
}

/// Prints what depends on the machine: time and memory.
pub fn notes(report: &Report) {
    let notes = [time(report), memory(report), shrinking(report)];
    for note in notes.into_iter().flatten() {
        self::note(report.plan.language, &note);
    }
}

pub fn note(language: Language, text: &str) {
    output::message(CAUTION, &say!(language, stress_note), text);
}

/// Each run, with the side of its board.
fn runs<'a>(report: &'a Report) -> impl Iterator<Item = (&'a Run, usize)> {
    let trials = report.tester.trials().all().iter();
    trials.map(|trial| (report.tester.run_of(trial), trial.case.grid.side))
}

/// The slowest run of a solution that passed.
fn time(report: &Report) -> Option<String> {
    let runs = runs(report).filter(|_| report.failure.is_none());
    let (time, side) = runs.map(|(run, side)| (run.time, side)).max()?;
    let language = report.plan.language;
    let seconds = format!("{:.2}", time.as_secs_f64().max(0.01));
    let against = against(report, time > JUDGE_TIME);
    Some(say!(language, stress_slowest, side, seconds, against))
}

/// The most memory of a solution that passed, or of any that is over the limit.
fn memory(report: &Report) -> Option<String> {
    let peaks = runs(report).filter_map(|(run, side)| Some((run.memory?, side)));
    let (peak, side) = peaks.max()?;
    let (language, megabytes) = (report.plan.language, peak.bytes.div_ceil(1 << 20));
    let is_over = megabytes > JUDGE_MEGABYTES;
    if (is_over && !peak.is_exact) || (!is_over && report.failure.is_some()) {
        return None;
    }
    let amount = if peak.is_exact {
        say!(language, stress_memory_exact, megabytes, side)
    } else {
        say!(language, stress_memory_at_most, megabytes)
    };
    let (against, limit) = (against(report, is_over), JUDGE_MEGABYTES);
    Some(say!(language, stress_memory, amount, against, limit))
}

fn shrinking(report: &Report) -> Option<String> {
    let seconds = report.plan.shrink_time.as_secs_f64().to_string();
    let note = say!(report.plan.language, stress_shrinking_stopped, seconds);
    report.clues.shrinking_ran_out.then_some(note)
}

fn against(report: &Report, is_over: bool) -> String {
    if is_over {
        say!(report.plan.language, stress_over)
    } else {
        say!(report.plan.language, stress_within)
    }
}
