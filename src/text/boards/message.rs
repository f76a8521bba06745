//! What the reader tells people: its errors and notes, and the line that they point to.

use std::io;
use std::sync::Arc;

use crate::board::{BoardError, Cell, Size, SizeError};
use crate::game::{OddsError, ParseRulesError};
use crate::language::{Language, Localized, display_in_english, say};

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A line of the input.
#[derive(Clone, Default)]
pub struct Place {
    /// From 1.
    pub number: usize,
    /// The comment or quotation marks before `text`.
    pub margin: Arc<str>,
    pub text: Arc<str>,
    /// Where in `text` a remark begins, if one follows the cells.
    pub remark: Option<usize>,
}

impl Place {
    pub fn new(number: usize, text: &str) -> Self {
        let mut place = Self::default();
        (place.number, place.text) = (number, text.into());
        place
    }

    /// `1 2` looks like a header or a size, but is a side and its one cell, and waits for no more.
    pub fn is_smallest_board(&self) -> bool {
        self.text.trim_end() == "1 2"
    }

    pub fn whole_line(&self) -> String {
        format!("{}{}", self.margin, self.text)
    }

    pub fn has_margin_of(&self, other: &Self) -> bool {
        let is_mark = |c: &char| !c.is_whitespace();
        (self.margin.chars().filter(is_mark)).eq(other.margin.chars().filter(is_mark))
    }

    pub fn error(&self, cause: impl Into<Cause>) -> ReadError {
        let (line, cause) = (Some(self.number), cause.into());
        let text = excerpt(&[&self.margin, &self.text], 120);
        ReadError { line, text, cause }
    }

    pub fn not_a_cell(&self, word: &str) -> ReadError {
        self.error(Cause::NotACell(excerpt(&[word], 24)))
    }

    /// After a row that is too short, what looked like a remark is a mistyped cell.
    pub fn wrong_length(&self, found: usize, expected: usize) -> ReadError {
        match self.remark {
            Some(start) if found < expected => self.not_a_cell(&self.text[start..]),
            _ => self.error(Cause::RowLength { found, expected }),
        }
    }

    pub fn note(&self, kind: NoteKind) -> Note {
        let (line, text) = (self.number, excerpt(&[&self.margin, &self.text], 60));
        Note { line, text, kind }
    }
}

/// The first `length` characters, and a mark if there were more.
fn excerpt(parts: &[&str], length: usize) -> String {
    let mut chars = parts.iter().flat_map(|part| part.chars());
    let mut start: String = chars.by_ref().take(length).collect();
    start.extend(chars.next().map(|_| '…'));
    start.trim_end().to_owned()
}

/// Why a text could not be read. It displays as the cause alone: add [`line`](Self::line) and
/// [`text`](Self::text) to tell a user where.
#[derive(Debug, thiserror::Error)]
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

    /// Whether the board would read [with exponents](super::BoardReader::with_exponents), and looks
    /// as if it were meant so.
    pub fn suggests_exponents(&self) -> bool {
        matches!(self.cause, Cause::LikeExponents(_))
    }

    /// Whether the text is a game, for [`Game::from_record`](crate::Game::from_record).
    pub fn is_game(&self) -> bool {
        matches!(self.cause, Cause::Game)
    }
}

impl Localized for ReadError {
    fn localized(&self, language: Language) -> String {
        self.cause.localized(language)
    }
}

display_in_english!(ReadError);

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        let (line, text) = (None, String::new());
        Self { line, text, cause }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    Io(io::Error),
    NoBoard,
    NotText,
    TooLong,
    Size(#[from] SizeError),
    Board(#[from] BoardError),
    Rules(#[from] ParseRulesError),
    Odds(#[from] OddsError),
    LikeExponents(BoardError),
    NoExponent { cell: Cell, number: u64 },
    Game,
    CodeLength(usize),
    OtherSize { found: Size, expected: Size },
    NotRowNumber(usize),
    OtherBand,
    NotACell(String),
    RowLength { found: usize, expected: usize },
    MissingRow { size: Size, found: usize },
    ExtraRow,
    SizeOrAnswer(u64),
    OneLine { side: usize, found: usize },
    Ambiguous,
    RowOrLabel,
    OtherMargin,
    TooDeep,
    WrongBracket,
    OpenBracket,
    OpenQuote,
    NoValue,
    NoName,
    NoBoardField,
    RaggedColumns,
    NotAList,
    ListForCell,
}

impl Localized for Cause {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Io(error) => error.to_string(),
            Self::NoBoard => say!(language, read_no_board),
            Self::NotText => say!(language, read_not_text),
            Self::TooLong => say!(language, read_too_long),
            Self::Size(cause) => cause.localized(language),
            Self::Board(cause) => cause.localized(language),
            Self::Rules(cause) => cause.localized(language),
            Self::Odds(cause) => cause.localized(language),
            Self::LikeExponents(cause) => say!(language, read_like_exponents, cause),
            Self::NoExponent { cell, number } => say!(language, read_no_exponent, cell, number),
            Self::Game => say!(language, read_game),
            Self::CodeLength(digits) => say!(language, read_code_length, digits),
            Self::OtherSize { found, expected } => say!(language, read_other_size, found, expected),
            Self::NotRowNumber(number) => say!(language, read_not_row_number, number),
            Self::OtherBand => say!(language, read_other_band),
            Self::NotACell(word) => say!(language, read_not_a_cell, word = format!("{word:?}")),
            Self::RowLength { found, expected } => say!(
                language,
                read_row_length,
                found,
                expected,
                is_short = found < expected
            ),
            Self::MissingRow { size, found } => say!(language, read_missing_row, size, found),
            Self::ExtraRow => say!(language, read_extra_row),
            Self::SizeOrAnswer(number) => say!(language, read_size_or_answer, number),
            Self::OneLine { side, found } => {
                say!(language, read_one_line, side, found, area = side * side)
            }
            Self::Ambiguous => say!(language, read_ambiguous),
            Self::RowOrLabel => say!(language, read_row_or_label),
            Self::OtherMargin => say!(language, read_other_margin),
            Self::TooDeep => say!(language, read_too_deep),
            Self::WrongBracket => say!(language, read_wrong_bracket),
            Self::OpenBracket => say!(language, read_open_bracket),
            Self::OpenQuote => say!(language, read_open_quote),
            Self::NoValue => say!(language, read_no_value),
            Self::NoName => say!(language, read_no_name),
            Self::NoBoardField => say!(language, read_no_board_field),
            Self::RaggedColumns => say!(language, read_ragged_columns),
            Self::NotAList => say!(language, read_not_a_list),
            Self::ListForCell => say!(language, read_list_for_cell),
        }
    }
}

display_in_english!(Cause);

/// Something that was skipped or guessed on the way to a board. It displays as what was done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: String,
    kind: NoteKind,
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

impl Localized for Note {
    fn localized(&self, language: Language) -> String {
        self.kind.localized(language)
    }
}

display_in_english!(Note);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoteKind {
    Label,
    Answer,
    Padding,
    Header,
    Index,
    Margin,
    Beside,
    BlankColumn,
    SideAndCells(Size),
    SizePair(Size, Size),
    Flat(Size, Size),
    LongFlat(Size),
    LargeSquare(Size, Size),
    RowOfFour,
    Code(Size),
    Rectangle(Size),
}

impl Localized for NoteKind {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Label => say!(language, note_label),
            Self::Answer => say!(language, note_answer),
            Self::Padding => say!(language, note_padding),
            Self::Header => say!(language, note_header),
            Self::Index => say!(language, note_index),
            Self::Margin => say!(language, note_margin),
            Self::Beside => say!(language, note_beside),
            Self::BlankColumn => say!(language, note_blank_column),
            Self::SideAndCells(other) => say!(language, note_side_and_cells, other),
            Self::SizePair(size, other) => say!(language, note_size_pair, size, other),
            Self::Flat(size, other) => say!(language, note_flat, size, other, area = size.area()),
            Self::LongFlat(size) => say!(language, note_long_flat, size, area = size.area()),
            Self::LargeSquare(size, other) => say!(language, note_large_square, size, other),
            Self::RowOfFour => say!(language, note_row_of_four),
            Self::Code(size) => say!(language, note_code, size),
            Self::Rectangle(size) => say!(language, note_rectangle, size),
        }
    }
}
