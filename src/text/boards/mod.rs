//! Boards as people bring them.
//!
//! A text goes through these steps, each of which knows one thing:
//!
//! 1. `lines` splits the bytes, and `clean` makes a line plain text.
//! 2. `line` says what a line is alone, with `row`, `cell` and `label`.
//! 3. `parser` skips what stands between boards, has a table cleared of its trimmings by `tidy`,
//!    and hands each board to one of the `forms`.
//! 4. That takes its lines from the `cursor` and gives rows of numbers. For plain rows, `numbering`
//!    drops a header and an index, and `table` finds the shape.
//! 5. `grid` folds a flat list, and turns the numbers into tiles.

mod cell;
mod clean;
mod cursor;
mod error;
mod forms;
mod grid;
mod label;
mod line;
mod lines;
mod note;
mod numbering;
mod parser;
mod place;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::VecDeque;
use std::io::BufRead;
use std::{fmt, mem};

use crate::board::Board;
use crate::game::{Odds, Rules, Setup};
use cell::Notation;
pub use error::ReadError;
pub use note::Note;
use parser::Parser;

/// The most boards that wait for the rows after them, and the most notes on one board.
const READ_AHEAD: usize = 64;

/// A board, and what its text said about it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The score so far, where the text gave one.
    pub score: Option<u64>,
    web_original: bool,
    rules: Option<Rules>,
    odds: Option<Odds>,
}

impl Entry {
    /// Whether the text was the web original's `gameState`, which implies the classic rules.
    pub fn is_web_original(&self) -> bool {
        self.web_original
    }

    /// The rules that the text names or implies, if it does.
    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// The odds of a new tile that the text names, or else those of its [rules](Self::rules).
    ///
    /// ```
    /// use tilt2048::text::BoardReader;
    ///
    /// let text = r#"{"board": [[2, 0], [0, 4]], "odds": "3:1"}"#;
    /// let entry = BoardReader::new(text.as_bytes()).next().unwrap()?;
    /// assert_eq!(entry.odds(), "3:1".parse().ok());
    /// # Ok::<(), tilt2048::text::ReadError>(())
    /// ```
    pub fn odds(&self) -> Option<Odds> {
        self.odds.or(self.rules.map(Rules::odds))
    }

    /// The odds at which to value the board: its own, or else those of [`Rules::ASSUMED`].
    ///
    /// ```
    /// use tilt2048::text::BoardReader;
    ///
    /// let text = r#"[[2, 0], [0, 4]] {"board": [[2, 0], [0, 4]], "odds": "2:1"}"#;
    /// let mut entries = BoardReader::new(text.as_bytes());
    /// assert_eq!(entries.next().unwrap()?.odds_or_assumed().to_string(), "9:1");
    /// assert_eq!(entries.next().unwrap()?.odds_or_assumed().to_string(), "2:1");
    /// # Ok::<(), tilt2048::text::ReadError>(())
    /// ```
    pub fn odds_or_assumed(&self) -> Odds {
        self.odds().unwrap_or(Rules::ASSUMED.odds())
    }

    /// `usual`, with the rules and odds that the board brings. Odds that are those of a rule set
    /// stand for its rules too.
    pub fn setup(&self, usual: Setup) -> Setup {
        let odds = self.odds();
        let implied = Rules::ALL.into_iter().find(|it| Some(it.odds()) == odds);
        Setup {
            rules: self.rules().or(implied).unwrap_or(usual.rules),
            odds: odds.unwrap_or(usual.odds),
            ..usual
        }
    }
}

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
    /// Each with the notes that came before it.
    waiting: VecDeque<(Vec<Note>, Entry)>,
    notes: Vec<Note>,
    ended: bool,
}

impl<R> fmt::Debug for BoardReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardReader").finish_non_exhaustive()
    }
}

impl<R: BufRead> BoardReader<R> {
    /// A reader of UTF-8, UTF-16, or any encoding that keeps ASCII as it is.
    pub fn new(input: R) -> Self {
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
        self.parser.cursor.notation = match exponents {
            true => Notation::Exponents,
            false => Notation::Tiles,
        };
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
                self.waiting
                    .push_back((mem::take(&mut self.parser.notes), entry));
            }
            if self.ended
                || self.waiting.len() >= READ_AHEAD
                || !self.parser.has_loose_rows_at_hand()
            {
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
            None => (mem::take(&mut self.parser.notes), failure),
        };
        self.notes.sort_by_key(Note::line);
        self.notes.truncate(READ_AHEAD);
        item
    }
}
