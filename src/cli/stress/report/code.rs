//! The parts of a report that show the program itself: its output, its crashes and its faulty lines.

use crate::Language;
use crate::cli::stress::run::{End, Inspection, Run, Sanitized, SourceLine};
use crate::cli::term::output::{CAUTION, indented, paragraph};
use crate::host::process;
use crate::judge::cases::sample;
use crate::judge::grid::Grid;
use crate::language::say;
use crate::text::printable;

const OUTPUT_LINES: usize = 8;
const ERROR_LINES: usize = 16;
const COLUMNS: usize = 200;
const LIBRARIES: [&str; 4] = ["/lib/python", "/lib/pypy", "\\Lib\\", "<frozen "];
/// How Java and Go begin a trace, whose first line is the cause. The others end with it.
const OPENINGS: [&str; 3] = ["Exception in thread", "panic:", "fatal error:"];

pub fn unread_input(line: Option<&SourceLine>, language: Language) -> String {
    let fact = say!(language, code_unread_input);
    let advice = match line {
        Some(_) => say!(language, code_opens_a_file),
        None => say!(language, code_may_open_a_file),
    };
    let place = line.map(|line| format!("\n{}", pointer(line, "")));
    paragraph(&format!("{fact} {advice}")) + &place.unwrap_or_default()
}

pub fn ending(run: &Run, language: Language) -> String {
    let (status, lines) = (run.status().unwrap_or_default(), run.error_lines());
    let errors = quoted(&lines);
    if lines.is_empty() {
        return say!(language, code_ended_silently, status);
    }
    let ending = say!(language, code_ended, status, errors);
    if is_endless(&run.stderr) {
        return ending + "\n" + &paragraph(&say!(language, code_endless_recursion));
    }
    ending
}

pub fn other_crash(grid: &Grid, run: &Run, language: Language) -> String {
    let heading = if *grid == sample() {
        say!(language, code_crashes_on_sample)
    } else {
        say!(language, code_crashes_on_input)
    };
    let (board, ending) = (grid.board(), ending(run, language));
    format!("{CAUTION}{heading}{CAUTION:#}\n\n{board}\n\n{ending}")
}

/// `known` are the grids that the report has shown: the counter-example, then any crash's.
pub fn inspection(inspection: &Inspection, known: &[&Grid], language: Language) -> Vec<String> {
    let mut parts = vec![match &inspection.sanitized {
        Sanitized::Unavailable => paragraph(&say!(language, code_no_sanitizers)),
        Sanitized::Clean => say!(language, code_sanitizers_clean),
        Sanitized::Fault { grid, cause, line } => {
            let input = match known.iter().position(|&known| known == grid) {
                Some(0) => say!(language, code_failing_input),
                Some(_) => say!(language, code_crashing_input),
                None if *grid == sample() => say!(language, code_sample),
                None => say!(language, code_input_below),
            };
            let heading = say!(language, code_sanitizers_stop, input);
            let mut text = match line {
                Some(line) => format!("{CAUTION}{heading}{CAUTION:#}\n{}", pointer(line, cause)),
                None => format!("{CAUTION}{heading}{CAUTION:#}\n  {}", shown(cause)),
            };
            if is_out_of_range(cause) {
                text += &format!("\n  {}", say!(language, code_out_of_range));
            }
            if is_endless(cause) {
                text += &format!(
                    "\n{}",
                    indented(&say!(language, code_endless_recursion), "  ")
                );
            }
            if !known.contains(&grid) && *grid != sample() {
                text += &format!("\n\n{}", grid.board());
            }
            text
        }
    }];
    if !inspection.warnings.is_empty() {
        let mut text = say!(language, code_warnings);
        for (line, warning) in &inspection.warnings {
            text += &format!("\n{}", pointer(line, warning));
        }
        parts.push(text);
    }
    parts
}

/// A search of a few moves fills no stack, unless it never stops.
fn is_endless(errors: &str) -> bool {
    let signs = [
        "RecursionError",
        "StackOverflowError",
        "call stack size",
        "stack overflow",
        "stack-overflow",
    ];
    signs.iter().any(|sign| errors.contains(sign))
}

fn is_out_of_range(cause: &str) -> bool {
    let signs = [
        "__n < this->size()",
        "buffer-overflow",
        "buffer-underflow",
        "out of bounds",
        "out_of_range",
    ];
    signs.iter().any(|sign| cause.contains(sign))
}

/// `file:line: remark` as editors follow it, and the code below.
fn pointer(line: &SourceLine, remark: &str) -> String {
    let place = format!("  {}:{}: {}", line.file, line.number, shown(remark));
    place.trim_end().to_owned() + &quoted(&[&line.code])
}

impl Run {
    /// The output. Where a flood was cut off differs from run to run, so only its start counts.
    pub(super) fn got(&self) -> &str {
        let output = self.stdout.trim_ascii();
        match self.end {
            End::Flooded => start(output, 1000),
            _ => output,
        }
    }

    pub(super) fn output_lines(&self) -> Vec<&str> {
        ends(&self.got().lines().collect::<Vec<_>>(), OUTPUT_LINES)
    }

    pub(super) fn error_lines(&self) -> Vec<&str> {
        // Without its frames in Python's library, a traceback ends at the user's innermost line.
        let mut is_in_library = false;
        let is_shown = |line: &&str| {
            if !line.starts_with("    ") && !line.starts_with("  [Previous") {
                is_in_library =
                    line.starts_with("  File ") && LIBRARIES.iter().any(|it| line.contains(it));
            }
            !is_in_library
        };
        let lines: Vec<_> = self.stderr.trim_end().lines().filter(is_shown).collect();
        let opens = |line: &&str| OPENINGS.iter().any(|opening| line.contains(opening));
        let last_few = lines.len().saturating_sub(ERROR_LINES);
        let first = lines.iter().position(opens).unwrap_or(last_few);
        ends(&lines[first.min(last_few)..], ERROR_LINES)
    }

    pub(super) fn status(&self) -> Option<String> {
        match self.end {
            End::Exited(status) => Some(process::ending(status)),
            _ => None,
        }
    }
}

/// The lines, or where there are too many, the first and the last few.
fn ends<'a>(lines: &[&'a str], most: usize) -> Vec<&'a str> {
    match lines.len().checked_sub(most / 2) {
        Some(last) if lines.len() > most => [&lines[..most / 2], &["…"], &lines[last..]].concat(),
        _ => lines.to_vec(),
    }
}

/// Each line on a line of its own, after a bar.
pub fn quoted(lines: &[&str]) -> String {
    let quote = |line: &&str| format!("\n  | {}", shown(line));
    lines.iter().map(quote).collect()
}

/// A line cut to a length that is worth showing, and made safe for a terminal.
pub fn shown(line: &str) -> String {
    printable(start(line, COLUMNS))
}

fn start(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
