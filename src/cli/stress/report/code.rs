//! The parts of a report that point into the program: crashes, sanitizers and warnings.

use super::excerpt::{quoted, shown};
use crate::Language;
use crate::cli::stress::run::{Inspection, Run, Sanitized, SourceLine};
use crate::cli::term::explain::paragraph;
use crate::cli::term::output::CAUTION;
use crate::judge::cases::sample;
use crate::judge::grid::Grid;
use crate::language::say;

pub fn unread_input(line: Option<&SourceLine>, language: Language) -> String {
    let fact = say!(language, code_unread_input);
    let advice = match line {
        Some(_) => say!(language, code_opens_a_file),
        None => say!(language, code_may_open_a_file),
    };
    let place = line.map(|line| format!("\n{}", pointer(line, "")));
    paragraph(&format!("{fact} {advice}"), "") + &place.unwrap_or_default()
}

pub fn ending(run: &Run, language: Language) -> String {
    let (status, lines) = (run.status().unwrap_or_default(), run.error_lines());
    let errors = quoted(&lines);
    if lines.is_empty() {
        say!(language, code_ended_silently, status)
    } else {
        say!(language, code_ended, status, errors)
    }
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
        Sanitized::Unavailable => paragraph(&say!(language, code_no_sanitizers), ""),
        Sanitized::Clean => say!(language, code_sanitizers_clean),
        Sanitized::Fault { grid, cause, line } => {
            let input = match known.iter().position(|&known| known == grid) {
                Some(0) => say!(language, code_failing_input),
                Some(_) => say!(language, code_crashing_input),
                None if *grid == sample() => say!(language, code_sample),
                None => say!(language, code_input_below),
            };
            let heading = say!(language, code_sanitizers_stop, input);
            let place = match line {
                Some(line) => pointer(line, cause),
                None => format!("  {}", shown(cause)),
            };
            let meaning = is_out_of_range(cause).then(|| say!(language, code_out_of_range));
            let place = [place]
                .into_iter()
                .chain(meaning)
                .collect::<Vec<_>>()
                .join("\n  ");
            let is_new = !known.contains(&grid) && *grid != sample();
            let board = is_new.then(|| format!("\n\n{}", grid.board()));
            format!(
                "{CAUTION}{heading}{CAUTION:#}\n{place}{}",
                board.unwrap_or_default()
            )
        }
    }];
    if !inspection.warnings.is_empty() {
        let heading = say!(language, code_warnings);
        let warnings = inspection.warnings.iter();
        let warnings = warnings.map(|(line, text)| format!("\n{}", pointer(line, text)));
        parts.push(heading + &String::from_iter(warnings));
    }
    parts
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
