//! Results go to standard output; notes and errors go to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub(crate) use crate::language::grouped;
use crate::text::{printable, steers_terminal};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

const DEFAULT_WIDTH: usize = 80;

/// Prints a result and a newline. Styles are dropped off a terminal and under `NO_COLOR`.
/// Pass users' text through [`printable`] first.
pub fn line(text: impl Display) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout
        .write_all(format!("{text}\n").as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write to standard output")
}

/// Prints one JSON object on a line.
pub fn json(value: &impl Serialize) -> Result<()> {
    let mut text = String::new();
    // JSON lets some control characters stand raw, and terminals obey them.
    for c in serde_json::to_string(value)?.chars() {
        if steers_terminal(c) {
            text += &format!("\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    line(text)
}

pub fn note(text: impl Display) {
    message(CAUTION, "note", text);
}

pub fn warning(text: impl Display) {
    message(CAUTION, "warning", text);
}

pub fn error(text: impl Display) {
    message(BAD, "error", text);
}

pub fn message(style: Style, label: &str, text: impl Display) {
    let lines: Vec<String> = text.to_string().split('\n').map(printable).collect();
    let text = format!("{style}{label}:{style:#} {}\n", lines.join("\n"));
    // With standard error gone there is nowhere left to report to.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|e| e.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Such as `1 move` or `1,234 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count as u64))
}

/// The text in a style.
pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A horizontal bar that fills `share` (0 to 1) of `width` columns, in eighths of a column.
pub fn bar(share: f64, width: usize) -> String {
    const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * width as f64).ceil() as usize;
    format!("{:width$}", "█".repeat(eighths / 8) + TIPS[eighths % 8])
}

/// The columns that printed text may fill.
pub fn width() -> usize {
    let width = match io::stdout().is_terminal().then(crossterm::terminal::size) {
        Some(Ok((columns @ 1.., _))) => Some(columns.into()),
        _ => std::env::var("COLUMNS").ok().and_then(|it| it.parse().ok()),
    };
    width.unwrap_or(DEFAULT_WIDTH).max(20)
}

/// Text broken into lines that fit the terminal.
pub fn paragraph(text: &str) -> String {
    indented(text, "")
}

/// A paragraph with `indent` before each line.
pub fn indented(text: &str, indent: &str) -> String {
    wrap(text, indent, indent, width())
}

/// A paragraph that is an item of a list.
pub fn item(text: &str) -> String {
    wrap(text, "- ", "  ", width())
}

/// Breaks lines at spaces alone, so that a flag or a path stays whole.
pub fn wrap(text: &str, first_indent: &str, indent: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

/// Pads text to so many columns. `format!` counts characters, and a Korean one takes two columns.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}
