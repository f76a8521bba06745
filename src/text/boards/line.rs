//! What one line is, as far as the line alone can tell.

use super::cell::Notation;
use super::forms::{nested, slashed};
use super::label::Label;
use super::place::{Place, excerpt};
use super::row::{Row, SEPARATORS, ungrouped};
use crate::board::{Size, SizeError};

pub(super) struct Line {
    pub place: Place,
    pub kind: LineKind,
}

pub(super) enum LineKind {
    Blank,
    /// What parts the rows of a table, or frames it.
    Rule,
    /// `RxC`.
    Size(Result<Size, SizeError>),
    Row(Row),
    /// Rows between slashes.
    Slashed(Vec<Vec<u64>>),
    /// A list or an object starts at this byte.
    Nested(usize),
    Label(Label),
    /// A row with this word in place of a cell.
    Mistyped(String),
}

impl Line {
    pub fn new(place: Place, notation: Notation) -> Self {
        let kind = LineKind::of(&place.text, notation);
        Self { place, kind }
    }

    pub fn row(&self) -> Option<&Row> {
        match &self.kind {
            LineKind::Row(row) => Some(row),
            _ => None,
        }
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.kind, LineKind::Blank | LineKind::Rule)
    }

    pub fn is_rule(&self) -> bool {
        matches!(self.kind, LineKind::Rule)
    }

    pub fn is_label(&self) -> bool {
        matches!(self.kind, LineKind::Label(_))
    }

    pub fn has_bar(&self) -> bool {
        self.place.text.contains('|')
    }

    /// `- - -` or `|-|-|`, which is a row of empty cells or a rule.
    pub fn is_dashes(&self) -> bool {
        let text = &self.place.text;
        text.contains('-') && text.chars().all(|c| "|- ".contains(c))
    }
}

impl LineKind {
    fn of(text: &str, notation: Notation) -> Self {
        match Row::parse_plain(text) {
            Some(row) if row.is_blank() => return Self::Blank,
            Some(row) => return Self::Row(row),
            None => {}
        }
        if let Some(start) = nested::find_start(text) {
            return Self::Nested(start);
        }
        let bare =
            text.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
        match bare.contains(['x', 'X', '×']).then(|| bare.parse()) {
            None | Some(Err(SizeError::Malformed)) => {}
            Some(size) => return Self::Size(size),
        }
        let word = match Row::parse(text) {
            Ok(row) if !is_heading_number(bare) => return Self::Row(row),
            row => row.err().unwrap_or_default(),
        };
        (is_rule(text).then_some(Self::Rule))
            .or_else(|| slashed::rows(text).map(Self::Slashed))
            .or_else(|| Label::parse(&ungrouped(text), notation).map(Self::Label))
            .or_else(|| nested::find_flat_start(text).map(Self::Nested))
            .or_else(|| named_list(text).map(Self::Row))
            .unwrap_or_else(|| Self::Mistyped(excerpt(&word, 24)))
    }
}

/// A flat list with no brackets after its name: `state: 2 0 4 …`.
fn named_list(text: &str) -> Option<Row> {
    let (name, cells) = text.split_once([':', '='])?;
    let row = Row::parse(cells).ok().filter(|row| row.flat().is_some());
    row.filter(|_| name.trim_start().starts_with(char::is_alphabetic))
}

/// `2.` alone.
fn is_heading_number(text: &str) -> bool {
    let digits = text.strip_suffix('.').unwrap_or_default();
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Such as `-----`, `=== ===`, `+---+---+`, `|:--|--:|` or `├───┼───┤`.
fn is_rule(text: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c);
    text.chars().all(|c| "+-=_*~|: \t".contains(c) || is_box(c))
}
