//! Results go to standard output; notes and errors go to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde::Serialize;

use crate::text::{printable, steers_terminal};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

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

/// A number as `1,234,567`.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// A horizontal bar that fills `share` (0 to 1) of `width` columns, in eighths of a column.
pub fn bar(share: f64, width: usize) -> String {
    const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * width as f64).ceil() as usize;
    format!("{:width$}", "█".repeat(eighths / 8) + TIPS[eighths % 8])
}
