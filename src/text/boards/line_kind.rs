//! What one line is, as far as the line alone can tell.

use super::label::Label;
use super::nested;
use super::report::excerpt;
use super::row::{Row, SEPARATORS};
use crate::board::{Size, SizeError};

pub(super) enum LineKind {
    /// White space, or the rule between two rows of a table.
    Blank,
    /// `RxC`.
    Size(Result<Size, SizeError>),
    Row(Row),
    /// A row with this word in place of a cell.
    Mistyped(String),
    Label(Label),
    /// Nested lists or a JSON object start at this byte.
    Nested(usize),
}

impl LineKind {
    pub fn parse(text: &str) -> Self {
        if let Some(row) = Row::parse_plain(text) {
            return if row.is_blank() {
                Self::Blank
            } else {
                Self::Row(row)
            };
        }
        if let Some(start) = nested::find_start(text) {
            return Self::Nested(start);
        }
        let bare =
            text.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
        if bare.contains(['x', 'X', '×']) {
            match bare.parse() {
                Err(SizeError::Malformed) => {}
                size => return Self::Size(size),
            }
        }
        // `2.` alone numbers a heading.
        let is_heading = bare.len() > 1
            && bare.find(|c: char| !c.is_ascii_digit()) == Some(bare.len() - 1)
            && bare.ends_with('.');
        match Row::parse(unbracketed(text)) {
            Ok(row) if !is_heading => Self::Row(row),
            Err(_) if is_table_rule(text) => Self::Blank,
            row => match Label::parse(text) {
                Some(label) => Self::Label(label),
                None => Self::Mistyped(excerpt(&row.err().unwrap_or_default(), 24)),
            },
        }
    }
}

/// The inside of a row printed as a list, `[2, 0, 4],`. One number in brackets is a heading.
fn unbracketed(text: &str) -> &str {
    let list = text.trim().trim_end_matches(',');
    let inside = |(open, close)| list.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('{', '}'), ('(', ')')]
        .into_iter()
        .find_map(inside)
        .filter(|cells| cells.trim().contains([',', ' ']))
        .unwrap_or(text)
}

/// Such as `+---+---+`, `|:--|--:|` or `├───┼───┤`.
fn is_table_rule(text: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c);
    text.chars().all(|c| "+-=|: \t".contains(c) || is_box(c))
        && text.contains(|c| c == '+' || c == '|' || is_box(c))
}
