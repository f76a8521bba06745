//! The parts of a program's output that are worth showing.

use crate::cli::stress::run::{End, Run};
use crate::host::process;
use crate::text::printable;

const OUTPUT_LINES: usize = 8;
const ERROR_LINES: usize = 16;
const COLUMNS: usize = 200;
/// How Java and Go begin a trace, whose first line is the cause. The others end with it.
const OPENINGS: [&str; 3] = ["Exception in thread", "panic:", "fatal error:"];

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
        let lines: Vec<_> = self.stderr.trim_end().lines().collect();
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

pub fn shown(line: &str) -> String {
    printable(start(line, COLUMNS))
}

fn start(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
