//! A finding in words.

use anyhow::Result;

use super::excerpt::{quoted, shown};
use super::{code, diagnosis};
use crate::cli::stress::investigation::{Cause, Finding};
use crate::cli::stress::run::{End, Sanitized};
use crate::cli::term::explain::{self, paragraph};
use crate::cli::term::output::{self, BAD, GOOD, STRONG};
use crate::judge::out_of_reach::OutOfReach;
use crate::judge::trial::{Ruling, Trial};
use crate::language::say;
use crate::{Direction, Language};

pub fn text(finding: &Finding) -> Result<()> {
    let (cases, language, flags) = (finding.cases, finding.plan.language, finding.plan.flags);
    let setting = format!("--moves {} --seed {}", flags.moves, flags.seed);
    let Some(trial) = finding.failure else {
        let verdict = format!("{GOOD}{}{GOOD:#}", say!(language, stress_pass));
        let verdict = say!(language, stress_all_agreed, verdict, cases, setting);
        let caveat = say!(language, stress_no_proof);
        return output::line(format_args!("{verdict}\n{}", paragraph(&caveat, "")));
    };
    let verdict = match trial.verdict {
        Ruling::Pass | Ruling::WrongAnswer => say!(language, stress_wrong_answer),
        Ruling::StrayOutput => say!(language, stress_stray_output),
        Ruling::Crash => say!(language, stress_crash),
        Ruling::Timeout => say!(language, stress_timeout),
    };
    let verdict = format!("{BAD}{verdict}{BAD:#}");
    let expected = format!("{GOOD}{}{GOOD:#}", trial.case.expected);
    let got = shown_output(trial, language);
    let mut parts = vec![
        say!(language, stress_failure, verdict, cases, setting),
        trial.case.grid.board().to_string(),
        say!(language, stress_answers, expected, got),
    ];
    if let Some(Cause::InputUnread(line)) = &finding.clues.cause {
        parts.push(code::unread_input(line.as_ref(), language));
        parts.extend((trial.verdict == Ruling::Crash).then(|| code::ending(trial, language)));
    } else {
        parts.extend(explanation(finding, trial));
    }
    output::line(parts.join("\n\n"))
}

/// Causes come first, and the long drawings last.
fn explanation(finding: &Finding, trial: &Trial) -> Vec<String> {
    let (language, moves, grid) = (finding.plan.language, finding.moves(), &trial.case.grid);
    let best = finding.best_moves(trial);
    let mut parts = Vec::from_iter(misbehaviour(trial, language));
    let mut drawings = Vec::new();
    if let Some(claimed) = trial.answer().filter(|&got| got > trial.case.expected) {
        let reason = OutOfReach::of(grid, moves, claimed);
        parts.push(paragraph(&reason.sentence(claimed, moves, language), ""));
    }
    let before_cause = parts.len();
    match &finding.clues.cause {
        Some(Cause::Named(_)) => {
            let mistakes = finding.mistakes().into_iter();
            let parted = mistakes.map(|one| (one, one.parting(grid, moves, &best, language)));
            let mistakes = Vec::from_iter(parted);
            parts.push(diagnosis::named(finding, &mistakes));
            let partings = mistakes.iter().filter_map(|(_, parting)| parting.as_ref());
            for parting in partings.filter(|parting| !best.starts_with(&parting.moves)) {
                let title = say!(language, stress_moves_so_far);
                drawings.push(drawn(&title, trial, &parting.moves, language));
            }
        }
        Some(Cause::Unnamed(evidence)) => {
            parts.push(diagnosis::unnamed(evidence, grid.side, language));
            parts.extend(diagnosis::failed_probe(evidence, language));
        }
        Some(Cause::InputUnread(_)) | None => {}
    }
    let crash = finding
        .crash
        .map(|crash| code::other_crash(crash, language));
    let mut in_code = Vec::from_iter(crash);
    let mut place = parts.len();
    if let Some(inspection) = &finding.clues.inspection {
        let shown = [trial].into_iter().chain(finding.crash);
        let shown = Vec::from_iter(shown.map(|trial| &trial.case.grid));
        in_code.extend(code::inspection(inspection, &shown, language));
        // A line that is surely wrong goes before the guesses.
        if matches!(inspection.sanitized, Sanitized::Fault { .. })
            && let Some(Cause::Unnamed(_)) = finding.clues.cause
        {
            place = before_cause;
        }
    }
    parts.splice(place..place, in_code);
    let expected = trial.case.expected;
    if trial.verdict == Ruling::WrongAnswer && best.is_empty() {
        let sentence = say!(language, stress_there_from_the_start, expected, moves);
        drawings.push(paragraph(&sentence, ""));
    } else if trial.verdict == Ruling::WrongAnswer {
        let title = say!(language, stress_how_to_make, expected);
        drawings.push(drawn(&title, trial, &best, language));
    }
    [parts, drawings].concat()
}

fn drawn(title: &str, trial: &Trial, moves: &[Direction], language: Language) -> String {
    let drawing = explain::moves(&trial.case.grid.board(), moves, language);
    format!(
        "{STRONG}{title}: {}{STRONG:#}\n\n{drawing}",
        Direction::letters(moves)
    )
}

/// What went wrong in a run that gave no answer.
fn misbehaviour(trial: &Trial, language: Language) -> Option<String> {
    let expected = trial.case.expected.to_string();
    let ends_well = trial.output().split_whitespace().last() == Some(&expected);
    let sentence = match (trial.verdict, &trial.run.end) {
        (Ruling::Crash, _) => return Some(code::ending(trial, language)),
        (Ruling::Timeout, _) => say!(language, stress_stopped_at_limit),
        (_, End::Flooded) => say!(language, stress_flooded),
        (Ruling::StrayOutput, _) if ends_well => say!(language, stress_debugging_output),
        (Ruling::StrayOutput, _) => say!(language, stress_one_number),
        _ if trial.answer().is_none() => say!(language, stress_not_a_number),
        _ => return None,
    };
    Some(paragraph(&sentence, ""))
}

fn shown_output(trial: &Trial, language: Language) -> String {
    match trial.output_lines()[..] {
        [] => say!(language, stress_no_output),
        [line] => format!("{BAD}{}{BAD:#}", shown(line)),
        ref lines => quoted(lines),
    }
}
