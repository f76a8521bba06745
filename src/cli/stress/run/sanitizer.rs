//! A second build of a C or C++ solution, with warnings and sanitizers, to find the line at fault.

use std::time::Duration;

use anyhow::Result;

use super::program::{Build, Program};
use super::runner::{End, Runner};
use super::source::{Source, SourceLine};
use crate::Language;
use crate::host::process;
use crate::judge::grid::Grid;

/// The warnings that are turned off are about style, and seldom point to a wrong answer.
const WARNINGS: &str = "-O1 -g -Wall -Wextra -Wno-unused -Wno-unused-parameter -Wno-unused-result \
    -Wno-sign-compare -Wno-char-subscripts -Wno-unknown-pragmas -Wno-comment \
    -Wno-missing-field-initializers -fno-diagnostics-color -fno-show-column";
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all \
    -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS";
/// Short frames keep the whole report within what is captured.
const OPTIONS: &str = "detect_leaks=0:handle_abort=1:print_legend=0:print_stacktrace=1:color=never:\
    stack_trace_format='at %s:%l'";
/// What precedes the cause in a report, and what follows it. The most precise comes first.
const CAUSES: [(&str, &str); 4] = [
    ("runtime error: ", " 0x"),
    (": Assertion ", "\n"),
    ("terminate called after ", "\n"),
    ("ERROR: AddressSanitizer: ", " "),
];
const SHOWN_WARNINGS: usize = 5;

pub struct Inspection {
    pub warnings: Vec<(SourceLine, String)>,
    pub sanitized: Sanitized,
}

pub enum Sanitized {
    /// The compiler lacks the sanitizers, or they do not run here.
    Unavailable,
    Clean,
    Fault {
        grid: Grid,
        /// What went wrong, in the sanitizer's words.
        cause: String,
        line: Option<SourceLine>,
    },
}

/// Tries the grids in turn; `None` for a program in another language, or with no source.
pub fn inspect(
    program: &Program,
    runner: &Runner,
    grids: &[Grid],
    limit: Duration,
) -> Result<Option<Inspection>> {
    let source = program.source.as_ref();
    let Some((source, flags)) = source.and_then(|s| Some((s, s.toolchain.c_flags()?))) else {
        return Ok(None);
    };
    let binary = source.binary("Sanitized");
    let name = binary.file_name().unwrap_or_default().to_string_lossy();
    let compile = |more: &str| {
        let mut arguments = vec![source.file.as_str(), "-o", &name];
        arguments.extend(WARNINGS.split(' ').chain(more.split_whitespace()));
        arguments.extend(&flags);
        arguments.extend(cfg!(unix).then_some("-lm"));
        source.compile(&arguments, runner, Language::English)
    };
    let mut build = compile(SANITIZERS)?;
    let mut sanitized = Sanitized::Unavailable;
    if matches!(build.run.end, End::Exited(status) if status.success()) {
        for grid in grids {
            let mut command = source.command(&binary);
            command.envs([("ASAN_OPTIONS", OPTIONS), ("UBSAN_OPTIONS", OPTIONS)]);
            let Some(run) = runner.run(command, &grid.input(), limit, || false)? else {
                break;
            };
            if let Some((cause, line)) = fault(source, &run.stderr) {
                let grid = grid.clone();
                sanitized = Sanitized::Fault { grid, cause, line };
                break;
            }
            // A crash or a timeout, with no report, shows nothing either way.
            if !matches!(run.end, End::Exited(status) if process::crash(status).is_none()) {
                break;
            }
            sanitized = Sanitized::Clean;
        }
    } else {
        build = compile("")?;
    }
    Ok(Some(Inspection {
        warnings: warnings(source, &build),
        sanitized,
    }))
}

fn warnings(source: &Source, build: &Build) -> Vec<(SourceLine, String)> {
    let warning = |line: &str| {
        let (place, text) = line.split_once(": warning: ")?;
        Some((first_place(source, place)?, text.to_owned()))
    };
    let mut all: Vec<_> = build.run.stderr.lines().filter_map(warning).collect();
    all.sort_by_key(|(line, _)| line.number);
    all.dedup_by_key(|(line, _)| line.number);
    all.truncate(SHOWN_WARNINGS);
    all
}

/// The cause, without the addresses that differ from run to run, and the user's innermost line.
fn fault(source: &Source, report: &str) -> Option<(String, Option<SourceLine>)> {
    let (line_start, cause) = CAUSES.iter().find_map(|(opening, closing)| {
        let (before, rest) = report.split_once(opening)?;
        let cause = rest.lines().next()?.split(closing).next()?;
        Some((before.rfind('\n').unwrap_or(0), cause))
    })?;
    Some((cause.to_owned(), first_place(source, &report[line_start..])))
}

fn first_place(source: &Source, text: &str) -> Option<SourceLine> {
    let (_, rest) = text.split_once(&format!("{}:", source.file))?;
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    source.line(digits.parse().ok()?)
}
