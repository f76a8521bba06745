//! A finding in words.

use anyhow::Result;

use super::excerpt::{quoted, shown};
use super::{code, diagnosis};
use crate::cli::judge::investigation::{Cause, Finding};
use crate::cli::judge::out_of_reach::OutOfReach;
use crate::cli::judge::run::{End, Sanitized};
use crate::cli::judge::trial::{Ruling, Trial};
use crate::cli::term::explain::{self, paragraph};
use crate::cli::term::language::say;
use crate::cli::term::output::{self, BAD, GOOD, STRONG, letters};
use crate::{Direction, Language};

pub fn text(finding: &Finding) -> Result<()> {
    let (cases, language, flags) = (finding.cases, finding.plan.language, finding.plan.flags);
    let setting = format!("--moves {} --seed {}", flags.moves, flags.seed);
    let Some(trial) = finding.failure else {
        let verdict = say!(
            language,
            "{GOOD}Pass:{GOOD:#} {cases} of {cases} cases agreed ({setting}).",
            "{GOOD}통과:{GOOD:#} 케이스 {cases}개를 모두 맞혔습니다({setting})."
        );
        let caveat = say!(
            language,
            "That is evidence, not proof. Another --seed or a larger --count tries other boards.",
            "옳다는 증명은 아닙니다. --seed를 바꾸거나 --count를 늘리면 다른 보드로 시험합니다."
        );
        return output::line(format_args!("{verdict}\n{}", paragraph(&caveat, "")));
    };
    let verdict = match trial.verdict {
        Ruling::Pass | Ruling::WrongAnswer => say!(language, "Wrong answer", "틀렸습니다"),
        Ruling::StrayOutput => say!(language, "Stray output", "불필요한 출력"),
        Ruling::Crash => say!(language, "Crash", "런타임 에러"),
        Ruling::Timeout => say!(language, "Timeout", "시간 초과"),
    };
    let (expected, got) = (trial.case.expected, shown_output(trial, language));
    let mut parts = vec![
        say!(
            language,
            "{BAD}{verdict}{BAD:#} at case {cases} ({setting}). The simplest failing input found:",
            "{BAD}{verdict}{BAD:#}: {cases}번째 케이스({setting}). 찾아낸 가장 단순한 반례:"
        ),
        trial.case.grid.board().to_string(),
        say!(
            language,
            "Right answer: {GOOD}{expected}{GOOD:#}\nYour output:  {got}",
            "정답:    {GOOD}{expected}{GOOD:#}\n내 출력: {got}"
        ),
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
                let title = say!(
                    language,
                    "The moves up to there, by the rules",
                    "거기까지 규칙대로 움직이면"
                );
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
        let sentence = say!(
            language,
            "The {expected} is there from the start, and {moves} moves cannot make a larger tile.",
            "{expected} 타일은 처음부터 있고, {moves}번 움직여도 더 큰 타일은 생기지 않습니다."
        );
        drawings.push(paragraph(&sentence, ""));
    } else if trial.verdict == Ruling::WrongAnswer {
        let title = say!(
            language,
            "How to make {expected}",
            "{expected} 타일을 만드는 순서"
        );
        drawings.push(drawn(&title, trial, &best, language));
    }
    [parts, drawings].concat()
}

fn drawn(title: &str, trial: &Trial, moves: &[Direction], language: Language) -> String {
    let drawing = explain::moves(&trial.case.grid.board(), moves, language);
    format!("{STRONG}{title}: {}{STRONG:#}\n\n{drawing}", letters(moves))
}

/// What went wrong in a run that gave no answer.
fn misbehaviour(trial: &Trial, language: Language) -> Option<String> {
    let expected = trial.case.expected.to_string();
    let ends_well = trial.output().split_whitespace().last() == Some(&expected);
    let sentence = match (trial.verdict, &trial.run.end) {
        (Ruling::Crash, _) => return Some(code::ending(trial, language)),
        (Ruling::Timeout, _) => say!(
            language,
            "It was stopped at the time limit; the judge allows 1 s. To wait longer, give --time-limit.",
            "제한 시간을 넘겨 중단했습니다. 문제의 제한은 1초입니다. 더 기다리려면 --time-limit을 주세요."
        ),
        (_, End::Flooded) => say!(
            language,
            "It was stopped after printing 1 MiB. The judge wants one number and nothing else.",
            "출력이 1 MiB를 넘어 중단했습니다. 수 하나만 출력해야 합니다."
        ),
        (Ruling::StrayOutput, _) if ends_well => say!(
            language,
            "It ends with the right answer, but the judge wants nothing else. Remove the debugging output, or send it to standard error.",
            "마지막에 출력한 수는 정답이지만, 다른 것을 출력하면 안 됩니다. 디버깅 출력을 지우거나 표준 에러로 보내세요."
        ),
        (Ruling::StrayOutput, _) => say!(
            language,
            "The judge wants one number and nothing else.",
            "수 하나만 출력해야 합니다."
        ),
        _ if trial.answer().is_none() => say!(
            language,
            "The judge wants the answer as a plain whole number, on standard output.",
            "답은 정수 하나로, 표준 출력에 써야 합니다."
        ),
        _ => return None,
    };
    Some(paragraph(&sentence, ""))
}

fn shown_output(trial: &Trial, language: Language) -> String {
    match trial.output_lines()[..] {
        [] => say!(language, "(nothing)", "(없음)"),
        [line] => format!("{BAD}{}{BAD:#}", shown(line)),
        ref lines => quoted(lines),
    }
}
