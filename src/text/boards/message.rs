//! What the reader tells people: its errors and notes, and the line that they point to.

use std::sync::Arc;

use crate::language::{Language, Localized, Message, display_in_english, message};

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
        Self {
            number,
            text: text.into(),
            ..Self::default()
        }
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

    pub fn error(&self, cause: impl Into<Message>) -> ReadError {
        ReadError {
            line: Some(self.number),
            text: excerpt(&[&self.margin, &self.text], 120),
            cause: cause.into(),
            likely: None,
        }
    }

    pub fn not_a_cell(&self, word: &str) -> ReadError {
        let word = format!("{:?}", excerpt(&[word], 24));
        self.error(message!(read_not_a_cell, word))
    }

    /// After a row that is too short, what looked like a remark is a mistyped cell.
    pub fn wrong_length(&self, found: usize, expected: usize) -> ReadError {
        let is_short = found < expected;
        match self.remark {
            Some(start) if is_short => self.not_a_cell(&self.text[start..]),
            _ => self.error(message!(read_row_length, found, expected, is_short)),
        }
    }

    pub fn note(&self, message: Message) -> Note {
        let (line, text) = (self.number, excerpt(&[&self.margin, &self.text], 60));
        Note {
            line,
            text,
            message,
        }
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
    cause: Message,
    likely: Option<Likely>,
}

/// What a text that could not be read seems to be, so that a face can say how to read it.
#[derive(Debug, PartialEq, Eq)]
pub enum Likely {
    Exponents,
    Game,
}

impl ReadError {
    /// An error about the input as a whole.
    pub(super) fn new(cause: Message) -> Self {
        Self {
            line: None,
            text: String::new(),
            cause,
            likely: None,
        }
    }

    pub(super) fn likely(mut self, likely: Likely) -> Self {
        self.likely = Some(likely);
        self
    }

    /// The line at fault, from 1, unless the fault is with the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The start of that line. It may be empty, and may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the board would read [with exponents](super::BoardReader::with_exponents), and looks
    /// as if it were meant so.
    pub fn suggests_exponents(&self) -> bool {
        self.likely == Some(Likely::Exponents)
    }

    /// Whether the text is a game, for [`Game::from_record`](crate::Game::from_record).
    pub fn is_game(&self) -> bool {
        self.likely == Some(Likely::Game)
    }
}

impl Localized for ReadError {
    fn localized(&self, language: Language) -> String {
        self.cause.localized(language)
    }
}

display_in_english!(ReadError);

/// Something that was skipped or guessed on the way to a board. It displays as what was done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: String,
    message: Message,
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
        self.message.localized(language)
    }
}

display_in_english!(Note);
