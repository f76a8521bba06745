//! Boards as people bring them.
//!
//! A text goes through these steps, and no two modules depend on each other:
//!
//! 1. `message` has the errors and notes, and `input` makes lines of plain text from bytes.
//! 2. `row` reads cells, `label` knows the text around them, and `line` says what a line is alone.
//!    The `cursor` holds the lines to come.
//! 3. `grid` turns rows of numbers into a board. They come from a `code`, a `drawing`, a `nested`
//!    list or a `table` of plain rows, which `tidy` has cleared of its frame.
//! 4. `parser` skips what stands between boards, and picks the form of each.

mod code;
mod cursor;
mod drawing;
mod grid;
mod input;
mod label;
mod line;
mod message;
mod nested;
mod parser;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::VecDeque;
use std::io::BufRead;
use std::{fmt, mem};

pub use grid::Entry;
pub use message::{Note, ReadError};
use parser::Parser;
use row::Notation;

use super::Utf8Reader;

/// The most boards that wait for the rows after them, and the most notes on one board.
const READ_AHEAD: usize = 64;

/// Reads boards from text: the judge's format, bare rows, CSV, tables, lists, JSON, board codes,
/// and the drawings of the `2048` command.
///
/// It streams in constant memory, and hands out a board without waiting for more input once no
/// later line could be part of it. It ends after its first error. Text with no board is an error.
///
/// ```
/// use tilt2048::text::BoardReader;
///
/// let text = "input:\n2\n2 2\n. 4\n[[8, 0], [0, 8]]\n";
/// let mut reader = BoardReader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap()?.board.to_rows(), [[2, 2], [0, 4]]);
/// assert_eq!(reader.notes()[0].text(), "input:");
/// assert_eq!(reader.next().unwrap()?.board.to_rows(), [[8, 0], [0, 8]]);
/// assert!(reader.next().is_none());
/// # Ok::<(), tilt2048::text::ReadError>(())
/// ```
pub struct BoardReader<R> {
    parser: Parser<R>,
    /// The boards that were read ahead, each with the notes that came before it.
    waiting: VecDeque<(Vec<Note>, Entry)>,
    notes: Vec<Note>,
    ended: bool,
}

impl<R> fmt::Debug for BoardReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardReader").finish_non_exhaustive()
    }
}

impl<R: BufRead> BoardReader<Utf8Reader<R>> {
    /// A reader of UTF-8, or of UTF-16 with its byte-order mark. Labels may be in any encoding that
    /// keeps ASCII as it is.
    pub fn new(input: R) -> Self {
        Self::of_utf8(Utf8Reader::new(input))
    }
}

impl<R: BufRead> BoardReader<R> {
    /// A reader of text that is decoded already. It keeps 130 kB of decoders out of a web page.
    pub fn of_utf8(input: R) -> Self {
        Self {
            parser: Parser::new(input),
            waiting: VecDeque::new(),
            notes: Vec::new(),
            ended: false,
        }
    }

    /// Reads each number as an exponent: 1 for the tile 2, 11 for 2048, and 0 for an empty cell.
    ///
    /// ```
    /// use tilt2048::text::BoardReader;
    ///
    /// let mut reader = BoardReader::new("0 1\n3 11".as_bytes()).with_exponents(true);
    /// assert_eq!(reader.next().unwrap()?.board.to_rows(), [[0, 2], [8, 2048]]);
    /// # Ok::<(), tilt2048::text::ReadError>(())
    /// ```
    #[must_use]
    pub fn with_exponents(mut self, exponents: bool) -> Self {
        use Notation::{Exponents, Tiles};
        self.parser.cursor.notation = if exponents { Exponents } else { Tiles };
        self
    }

    /// Says that the boards come from games, which are seldom large. Then 9, 16 or 25 lines that
    /// are one square together get a note, as they always do in CSV, since each could be a board.
    #[must_use]
    pub fn expecting_small_boards(mut self, expects: bool) -> Self {
        self.parser.expects_small_boards = expects;
        self
    }

    /// What the latest call of `next` skipped or had to guess; of a long run of labels, the first few.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Loose rows that have arrived already are read too, because they may show that the boards
    /// before them were only the start of something malformed.
    fn read_on(&mut self) -> Result<(), ReadError> {
        loop {
            let entries = self.parser.boards()?;
            self.ended = entries.is_empty();
            for entry in entries {
                let notes = mem::take(&mut self.parser.cursor.notes);
                self.waiting.push_back((notes, entry));
            }
            let is_done = self.ended || self.waiting.len() >= READ_AHEAD;
            if is_done || !self.parser.has_loose_rows_at_hand() {
                return Ok(());
            }
        }
    }
}

impl<R: BufRead> Iterator for BoardReader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut failure = None;
        if self.waiting.is_empty()
            && !self.ended
            && let Err(error) = self.read_on()
        {
            self.waiting.clear();
            (self.ended, failure) = (true, Some(Err(error)));
        }
        let item;
        (self.notes, item) = match self.waiting.pop_front() {
            Some((notes, entry)) => (notes, Some(Ok(entry))),
            None => (mem::take(&mut self.parser.cursor.notes), failure),
        };
        self.notes.sort_by_key(Note::line);
        self.notes.truncate(READ_AHEAD);
        item
    }
}
