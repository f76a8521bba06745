//! What depends on the machine: time and memory.

use std::time::Duration;

use crate::Language;
use crate::cli::stress::investigation::Report;
use crate::cli::stress::run::Run;
use crate::cli::term::output::{self, CAUTION};
use crate::judge::trial::Tester;
use crate::language::say;

const JUDGE_TIME: Duration = Duration::from_secs(1);
const JUDGE_MEGABYTES: u64 = 512;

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
