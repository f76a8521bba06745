//! What depends on the machine: time and memory.

use std::time::Duration;

use crate::Language;
use crate::cli::stress::investigation::Finding;
use crate::cli::term::output::{self, CAUTION};
use crate::language::say;

const JUDGE_TIME: Duration = Duration::from_secs(1);
const JUDGE_MEGABYTES: u64 = 512;

pub fn notes(finding: &Finding) {
    let notes = [time(finding), memory(finding), shrinking(finding)];
    for note in notes.into_iter().flatten() {
        self::note(finding.plan.language, &note);
    }
}

pub fn note(language: Language, text: &str) {
    output::message(CAUTION, &say!(language, stress_note), text);
}

/// The slowest run of a solution that passed.
fn time(finding: &Finding) -> Option<String> {
    let runs = finding.log.iter().filter(|_| finding.failure.is_none());
    let (time, side) = runs.map(|t| (t.run.time, t.case.grid.side)).max()?;
    let (language, seconds) = (finding.plan.language, time.as_secs_f64().max(0.01));
    let against = against(finding, time > JUDGE_TIME);
    Some(say!(
        language,
        stress_slowest,
        side,
        seconds = format!("{seconds:.2}"),
        against
    ))
}

/// The most memory of a solution that passed, or of any that is over the limit.
fn memory(finding: &Finding) -> Option<String> {
    let runs = finding.log.iter();
    let peaks = runs.filter_map(|trial| Some((trial.run.memory?, trial.case.grid.side)));
    let (peak, side) = peaks.max()?;
    let (language, megabytes) = (finding.plan.language, peak.bytes.div_ceil(1 << 20));
    let is_over = megabytes > JUDGE_MEGABYTES;
    if (is_over && !peak.is_exact) || (!is_over && finding.failure.is_some()) {
        return None;
    }
    let amount = match peak.is_exact {
        true => say!(language, stress_memory_exact, megabytes, side),
        false => say!(language, stress_memory_at_most, megabytes),
    };
    let against = against(finding, is_over);
    Some(say!(
        language,
        stress_memory,
        amount,
        against,
        limit = JUDGE_MEGABYTES
    ))
}

fn shrinking(finding: &Finding) -> Option<String> {
    let (language, seconds) = (
        finding.plan.language,
        finding.plan.shrink_time.as_secs_f64().to_string(),
    );
    finding
        .clues
        .shrinking_ran_out
        .then(|| say!(language, stress_shrinking_stopped, seconds))
}

fn against(finding: &Finding, is_over: bool) -> String {
    match is_over {
        true => say!(finding.plan.language, stress_over),
        false => say!(finding.plan.language, stress_within),
    }
}
