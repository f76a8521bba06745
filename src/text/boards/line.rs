//! What one line is, as far as the line alone can tell.

use super::label::{Label, has_digit, is_coordinates, is_gap, split_margin, split_remark};
use super::message::Place;
use super::row::{Notation, Row, number, ungrouped};
use crate::board::{Size, SizeError};

pub struct Line {
    pub place: Place,
    pub kind: LineKind,
}

pub enum LineKind {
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
    /// `above` is the margin of the line before.
    pub fn new(number: usize, line: &str, notation: Notation, above: &str) -> Self {
        if let Some(row) = Row::parse_plain(line).filter(|row| !row.is_blank()) {
            let (place, kind) = (Place::new(number, line), LineKind::Row(row));
            return Self { place, kind };
        }
        let (margin, text) = split_margin(line, above);
        let mut place = Place::new(number, text);
        let mut kind = LineKind::of(text, notation);
        if !margin.is_empty() {
            place.margin = margin.into();
            // One number behind marks is a heading or an answer: `#2`, `> 16`.
            let is_number =
                |row: &Row| row.width() == 1 || (margin == "#" && row.lone_number().is_some());
            kind = match kind {
                LineKind::Blank if margin.trim() == above.trim() || is_rule(line) => LineKind::Rule,
                LineKind::Blank => LineKind::Label(Label::default()),
                LineKind::Row(row) if is_number(&row) && has_digit(text) => {
                    LineKind::Label(Label::default())
                }
                LineKind::Mistyped(_) => Label::parse(line, notation).map_or(kind, LineKind::Label),
                _ => kind,
            };
        }
        let is_label = matches!(kind, LineKind::Label(_));
        if (is_label || matches!(kind, LineKind::Mistyped(_) | LineKind::Nested(_)))
            && let Some((row, start)) = split_remark(text, notation)
            // A title may begin with numbers, but hardly with three cells.
            && let cells = if text.contains('|') { row.width() } else { row.filled().count() }
            && (!is_label || (cells > 2 && row.could_be_cells(notation)))
        {
            (kind, place.remark) = (LineKind::Row(row), Some(start));
        }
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
        if text.trim_matches(' ').is_empty() {
            return Self::Blank;
        } else if let Some(start) = nest_start(text) {
            return Self::Nested(start);
        }
        let bare = text.trim_matches(is_gap);
        match bare.contains(['x', 'X', '×']).then(|| bare.parse()) {
            None | Some(Err(SizeError::Malformed)) => {}
            Some(size) => return Self::Size(size),
        }
        let row = Row::parse(text);
        let is_cells = row.as_ref().is_ok_and(|row| row.could_be_cells(notation));
        let is_fence = bare.is_empty() && text.contains(['`', '\'']) && !text.contains([',', '|']);
        if is_fence || is_heading_number(bare) || (!is_cells && is_coordinates(text)) {
            return Self::Label(Label::default());
        }
        row.map(Self::Row).unwrap_or_else(|word| {
            (is_rule(text).then_some(Self::Rule))
                .or_else(|| slashed_rows(text).map(Self::Slashed))
                .or_else(|| Label::parse(&ungrouped(text), notation).map(Self::Label))
                .or_else(|| flat_list_start(text).map(Self::Nested))
                .or_else(|| named_list(text).map(Self::Row))
                .unwrap_or(Self::Mistyped(word))
        })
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

/// Rows between slashes, as in a record: `opening 2 0 / 0 4`.
fn slashed_rows(text: &str) -> Option<Vec<Vec<u64>>> {
    let (name, rest) = text.trim_start().split_once(' ').unwrap_or_default();
    let is_name = name.starts_with(char::is_alphabetic);
    let rows = if is_name { rest } else { text };
    let cells = |row: &str| Some(Row::parse(row.trim()).ok()?.cells());
    let rows: Vec<Vec<u64>> = rows.split('/').map(cells).collect::<Option<_>>()?;
    // `Case 2 / 4` is a title.
    (rows.len() > 1 && rows[0].len() > 1 && rows[1].len() > 1).then_some(rows)
}

/// Where a list of lists or an object begins, perhaps after a name such as `board =`.
pub fn nest_start(text: &str) -> Option<usize> {
    let begins = |&(start, bracket): &(usize, &str)| {
        let rest = text[start + 1..].trim_start();
        let has_key = || {
            let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            rest.starts_with(['"', '\'', '\\']) || after_name.starts_with(':')
        };
        match bracket {
            "(" => matches!(rest.as_bytes(), [b'(', b'0'..=b'9', ..]),
            "{" => rest.is_empty() || rest.starts_with('{') || has_key(),
            _ => rest.is_empty() || rest.starts_with(['[', '(', '{']),
        }
    };
    let (start, _) = text.match_indices(['[', '{', '(']).find(begins)?;
    is_name(&text[..start]).then_some(start)
}

/// Where a list of cells begins that has a name before it, or goes on in the next line.
fn flat_list_start(text: &str) -> Option<usize> {
    let start = text.rfind(['[', '{'])?;
    let is_one_row = start == 0 && text.contains([']', '}']) && text.split(',').count() < 9;
    (is_name(&text[..start]) && !is_one_row).then_some(start)
}

fn is_name(text: &str) -> bool {
    let first_word = text.split([' ', '\t', ',']).find(|word| !word.is_empty());
    first_word.and_then(number).is_none()
}
