//! Errors and notes, each tied to a line.

use std::{fmt, io};

use crate::board::{BoardError, Size, SizeError, TileError};

/// Why a text could not be read. It displays as the cause alone: add [`line`](Self::line) and
/// [`text`](Self::text) to tell a user where.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    line: Option<usize>,
    text: String,
    cause: Cause,
}

impl ReadError {
    /// The line at fault, from 1, unless the fault is with the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The start of that line. It may be empty, and may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The cause, where it is not the text that is at fault but reading it.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.cause {
            Cause::Io(error) => Some(error),
            _ => None,
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self {
            line: None,
            text: String::new(),
            cause,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Io(io::Error),
    #[error("no board found: give a size line such as 3, then a line for each row")]
    NoBoard,
    #[error("this is not text; from a spreadsheet, save the board as CSV")]
    NotText,
    #[error("the text of one board is limited to 1 MiB, labels and blank lines included")]
    TooLong,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("column {}: {cause}", col + 1)]
    Tile { col: usize, cause: TileError },
    #[error("{0:?} is not a cell: write a tile (2, 4, 8 and so on), or 0 for an empty cell")]
    NotACell(String),
    #[error("this row is too {}: it has {}, and {expected} were expected",
        if found < expected { "short" } else { "long" }, count(*found, "cell"))]
    RowLength { found: usize, expected: usize },
    #[error("a row is missing: the size is {size}, but the board ends after {}", count(*found, "row"))]
    MissingRow { size: Size, found: usize },
    #[error(
        "this row is one too many: the board above is complete, and another needs its size line"
    )]
    ExtraRow,
    #[error(
        "{0} is no size for what follows (sides are limited to 1 to 32); if it is an answer, write it as `ans: {0}`"
    )]
    SizeOrAnswer(u64),
    #[error("a board of side {side} on one line needs {} after the side, and this has {found}",
        count(side * side, "cell"))]
    OneLine { side: usize, found: usize },
    #[error(
        "ambiguous: these blocks of rows are neither one square board nor each a square; give each board a size line, such as 2x3"
    )]
    Ambiguous,
    #[error(
        "this could be a mistyped row; if it is a label, give the board a size line, such as 2x3"
    )]
    RowOrLabel,
    #[error("{0}")]
    Nested(&'static str),
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Something that was skipped or guessed on the way to a board. It displays as what was done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: String,
    kind: NoteKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NoteKind {
    Label,
    Answer,
    Padding,
    BlankColumn,
    OneLineBoards,
    Rectangle(Size),
}

impl Note {
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The start of that line. It may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            NoteKind::Label => "skipped a label",
            NoteKind::Answer => "skipped an answer",
            NoteKind::Padding => "skipped empty fields as padding (a size line would keep them)",
            NoteKind::BlankColumn => "read the separator that ends each row as one more empty cell (a size line would drop it)",
            NoteKind::Rectangle(size) => return write!(f, "read a board of {size}, which is not square and has no size line"),
            NoteKind::OneLineBoards => "read each line as a side and its cells, not as a row",
        })
    }
}

/// A line of the input. One that must outlive its turn holds a `String`.
#[derive(Clone, Copy)]
pub(super) struct Place<T> {
    pub number: usize,
    pub text: T,
}

impl<T: AsRef<str>> Place<T> {
    pub fn error(&self, cause: impl Into<Cause>) -> ReadError {
        ReadError {
            line: Some(self.number),
            text: excerpt(self.text.as_ref(), 120),
            cause: cause.into(),
        }
    }

    pub fn note(&self, kind: NoteKind) -> Note {
        Note {
            line: self.number,
            text: excerpt(self.text.as_ref(), 60),
            kind,
        }
    }

    pub fn borrowed(&self) -> Place<&str> {
        Place {
            number: self.number,
            text: self.text.as_ref(),
        }
    }

    pub fn kept(&self) -> Place<String> {
        Place {
            number: self.number,
            text: excerpt(self.text.as_ref(), 120),
        }
    }
}

/// The first `length` characters, and a mark if there were more.
pub(super) fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.trim_end().to_owned(),
    }
}
