//! A finding as text or as JSON. Times go to standard error, so that a seed fixes the output.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use tilt2048::Direction;
use tilt2048::solve::Solver;

use super::Finding;
use super::mistakes::Parting;
use super::run::End;
use super::trial::{Ruling, Trial};
use crate::process;
use crate::term::explain::{self, paragraph};
use crate::term::output::{self, BAD, CAUTION, GOOD, STRONG, letters, printable};

const JUDGE_LIMIT: Duration = Duration::from_secs(1);
const SHOWN_LINES: usize = 8;
const SHOWN_COLUMNS: usize = 200;

#[derive(Serialize)]
struct FindingJson<'a> {
    verdict: &'static str,
    board: Option<Vec<Vec<u64>>>,
    expected: Option<u64>,
    got: Option<&'a str>,
    mistake: Option<&'static str>,
    moves: Option<String>,
    status: Option<String>,
    stderr: Option<String>,
    cases: usize,
    runs: usize,
    seed: String,
}

pub fn json(finding: &Finding) -> Result<()> {
    let failure = finding.failure;
    let crash = failure.filter(|trial| trial.verdict == Ruling::Crash);
    output::json(&FindingJson {
        verdict: failure.map_or(Ruling::Pass, |trial| trial.verdict).name(),
        board: failure.map(|trial| trial.case.grid.board().to_rows()),
        expected: failure.map(|trial| trial.case.expected),
        got: failure.map(got),
        mistake: finding.mistake.map(|mistake| mistake.name()),
        moves: failure.map(|trial| letters(&best_moves(finding, trial))),
        status: crash.and_then(status),
        stderr: crash.map(|trial| last_lines(&trial.run.stderr).join("\n")),
        cases: finding.cases,
        runs: finding.log.len(),
        seed: finding.flags.seed.to_string(),
    })
}

pub fn text(finding: &Finding) -> Result<()> {
    let (cases, moves, seed) = (finding.cases, finding.flags.moves, finding.flags.seed);
    let setting = format!("--moves {moves} --seed {seed}");
    let Some(trial) = finding.failure else {
        let caveat = paragraph(
            "That is evidence, not proof. Another --seed or a larger --count tries other boards.",
            "",
        );
        return output::line(format_args!(
            "{GOOD}Pass:{GOOD:#} {cases} of {cases} cases agreed ({setting}).\n{caveat}"
        ));
    };
    let heading = match trial.verdict {
        Ruling::Pass | Ruling::WrongAnswer => "Wrong answer",
        Ruling::StrayOutput => "Stray output",
        Ruling::Crash => "Crash",
        Ruling::Timeout => "Timeout",
    };
    let board = trial.case.grid.board();
    let best = best_moves(finding, trial);
    let parting = finding
        .mistake
        .and_then(|mistake| mistake.parting(&trial.case.grid, moves.into(), &best));
    let mut parts = vec![
        format!(
            "{BAD}{heading}{BAD:#} at case {cases} ({setting}). The simplest failing input found:"
        ),
        board.to_string(),
        format!(
            "Right answer: {GOOD}{}{GOOD:#}\nYour output:  {}",
            trial.case.expected,
            shown_output(trial)
        ),
        cause(finding, trial, parting.as_ref()),
    ];
    let lead_up = parting.map_or(Vec::new(), |parting| parting.moves);
    if !best.starts_with(&lead_up) {
        parts.push(format!(
            "{STRONG}The moves up to there, by the rules: {}{STRONG:#}",
            letters(&lead_up)
        ));
        parts.push(explain::moves(&board, &lead_up));
    }
    let expected = trial.case.expected;
    if trial.verdict == Ruling::WrongAnswer && best.is_empty() {
        parts.push(paragraph(
            &format!("The {expected} is there from the start, and no {moves} moves make more."),
            "",
        ));
    } else if trial.verdict == Ruling::WrongAnswer {
        parts.push(format!(
            "{STRONG}How to make {expected}: {}{STRONG:#}",
            letters(&best)
        ));
        parts.push(explain::moves(&board, &best));
    }
    output::line(parts.join("\n\n"))
}

/// Notes the slowest run of a solution that passed.
pub fn timing(finding: &Finding) {
    if let Some((time, side)) = finding.slowest().filter(|_| finding.failure.is_none()) {
        let against = if time > JUDGE_LIMIT { "OVER" } else { "within" };
        let seconds = time.as_secs_f64().max(0.01);
        output::note(format_args!(
            "the slowest case ({side}x{side}) took about {seconds:.2} s here, {against} the judge's 1 s"
        ));
    }
}

fn cause(finding: &Finding, trial: &Trial, parting: Option<&Parting>) -> String {
    let sentence = match (trial.verdict, &trial.run.end) {
        (Ruling::Crash, _) => {
            let status = status(trial).unwrap_or_default();
            return match last_lines(&trial.run.stderr) {
                lines if lines.is_empty() => {
                    format!("It ended with {status}, and nothing on standard error.")
                }
                lines => format!(
                    "It ended with {status}. The end of its standard error:{}",
                    quoted(&lines)
                ),
            };
        }
        (Ruling::Timeout, _) => {
            "It was stopped at the time limit; the judge allows 1 s. To wait longer, give --time-limit."
        }
        (_, End::Flooded) => {
            "It was stopped after printing 1 MiB. The judge wants one number and nothing else."
        }
        (Ruling::StrayOutput, _)
            if trial.output().split_whitespace().last()
                == Some(&trial.case.expected.to_string()) =>
        {
            "It ends with the right answer, but the judge wants nothing else. Remove the debugging output, or send it to standard error."
        }
        (Ruling::StrayOutput, _) => "The judge wants one number and nothing else.",
        _ if trial.answer().is_none() => "The judge wants the answer as a plain whole number.",
        _ => return diagnosis(finding, parting),
    };
    paragraph(sentence, "")
}

fn diagnosis(finding: &Finding, parting: Option<&Parting>) -> String {
    let Some(mistake) = finding.mistake else {
        return paragraph(
            "No known mistake predicts all of this program's answers, so none is named. It may have two, or one of its own.",
            "",
        );
    };
    let wrong = finding.log.iter().filter(|trial| !trial.is_pass()).count();
    let evidence = format!(
        "This predicts your output in all {} runs, {wrong} of them wrong.",
        finding.log.len()
    );
    let mut lines = vec![
        format!("{CAUTION}Mistake: {}{CAUTION:#}", mistake.name()),
        paragraph(&mistake.description(), "  "),
        paragraph(&evidence, "  "),
    ];
    if let Some(parting) = parting {
        lines.push(paragraph(&parting.sentence, "  "));
        let cells = parting.lines.iter().flatten().flatten();
        let width = cells
            .map(|value| value.to_string().len())
            .max()
            .unwrap_or(0)
            + 1;
        for (name, line) in ["before", "should be", "you get"]
            .iter()
            .zip(parting.lines.iter().flatten())
        {
            let cells: String = line
                .iter()
                .map(|value| format!("{value:>width$}"))
                .collect();
            lines.push(format!("    {name:10}{cells}"));
        }
    }
    lines.join("\n")
}

fn best_moves(finding: &Finding, trial: &Trial) -> Vec<Direction> {
    Solver::new()
        .solve(&trial.case.grid.board(), finding.flags.moves.into())
        .moves
}

/// The output. Where a flood was cut off differs from run to run, so only its start counts.
fn got(trial: &Trial) -> &str {
    match trial.run.end {
        End::Flooded => start(trial.output(), 1000),
        _ => trial.output(),
    }
}

fn status(trial: &Trial) -> Option<String> {
    match trial.run.end {
        End::Exited(status) => Some(process::ending(status)),
        _ => None,
    }
}

fn shown_output(trial: &Trial) -> String {
    let lines: Vec<&str> = got(trial).lines().collect();
    match lines[..] {
        [] => "(nothing)".to_owned(),
        [line] => format!("{BAD}{}{BAD:#}", printable(start(line, SHOWN_COLUMNS))),
        _ if lines.len() <= SHOWN_LINES => quoted(&lines),
        _ => {
            let half = SHOWN_LINES / 2;
            quoted(&[&lines[..half], &["…"], &lines[lines.len() - half..]].concat())
        }
    }
}

fn last_lines(text: &str) -> Vec<&str> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(2 * SHOWN_LINES)..].to_vec()
}

fn quoted(lines: &[&str]) -> String {
    lines
        .iter()
        .map(|line| format!("\n  | {}", printable(start(line, SHOWN_COLUMNS))))
        .collect()
}

fn start(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
