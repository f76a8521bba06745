//! What depends on the machine: time and memory.

use std::time::Duration;

use crate::cli::judge::investigation::Finding;
use crate::cli::term::language::say;
use crate::cli::term::output;

const JUDGE_TIME: Duration = Duration::from_secs(1);
const JUDGE_MEGABYTES: u64 = 512;

pub fn notes(finding: &Finding) {
    let notes = [time(finding), memory(finding), shrinking(finding)];
    for note in notes.into_iter().flatten() {
        output::note_in(finding.plan.language, note);
    }
}

/// The slowest run of a solution that passed.
fn time(finding: &Finding) -> Option<String> {
    let runs = finding.log.iter().filter(|_| finding.failure.is_none());
    let (time, side) = runs.map(|t| (t.run.time, t.case.grid.side)).max()?;
    let (language, seconds) = (finding.plan.language, time.as_secs_f64().max(0.01));
    let against = against(finding, time > JUDGE_TIME);
    Some(say!(
        language,
        "the slowest case ({side}x{side}) took about {seconds:.2} s here, {against} the judge's 1 s",
        "가장 느린 케이스({side}x{side})는 여기서 약 {seconds:.2}초 걸렸습니다. 제한 1초 {against}"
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
        true => say!(
            language,
            "{megabytes} MB ({side}x{side})",
            "{megabytes} MB({side}x{side})"
        ),
        false => say!(language, "at most {megabytes} MB", "{megabytes} MB 이하"),
    };
    let against = against(finding, is_over);
    Some(say!(
        language,
        "peak memory was {amount}, {against} the judge's {JUDGE_MEGABYTES} MB",
        "최대 메모리는 {amount}입니다. 제한 {JUDGE_MEGABYTES} MB {against}"
    ))
}

fn shrinking(finding: &Finding) -> Option<String> {
    let (language, seconds) = (
        finding.plan.language,
        finding.plan.shrink_time.as_secs_f64(),
    );
    finding.clues.shrinking_ran_out.then(|| say!(
        language,
        "shrinking stopped after {seconds} s, so the same seed may show another board next time; a longer --shrink-time may find a simpler one",
        "반례 줄이기를 {seconds}초에서 멈췄습니다. 같은 시드로도 다음에는 다른 보드가 나올 수 있고, --shrink-time을 늘리면 더 단순한 반례가 나올 수 있습니다"
    ))
}

fn against(finding: &Finding, is_over: bool) -> String {
    match is_over {
        true => say!(finding.plan.language, "OVER", "초과"),
        false => say!(finding.plan.language, "within", "이내"),
    }
}
