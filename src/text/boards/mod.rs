//! Boards as people bring them.
//!
//! `lines` turns bytes into lines, `line_kind` says what a line is, and `assemble` puts lines
//! together: `block` for rows without a size line, `nested` and `entries` for lists and objects.

mod assemble;
mod block;
mod entries;
mod label;
mod line_kind;
mod lines;
mod nested;
mod report;
mod row;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::BufRead;

use crate::board::Board;
use crate::game::Rules;
use assemble::{Assembler, Found};
use lines::Lines;
use report::{Cause, Place};
pub use report::{Note, ReadError};

/// The most text that one board may take, labels and blank lines included.
const MAX_TEXT: usize = 1 << 20;
/// The most boards and notes that wait to be handed out.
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
}

impl Entry {
    /// Whether the text was the web original's `gameState`, which implies the classic rules.
    pub fn is_web_original(&self) -> bool {
        self.web_original
    }

    /// The rules that the text implies, if it implies any.
    pub fn rules(&self) -> Option<Rules> {
        self.web_original.then_some(Rules::Classic)
    }

    fn bare(board: Board) -> Self {
        Self {
            board,
            score: None,
            web_original: false,
        }
    }
}

/// Reads boards from text: the judge's format, bare rows, CSV, tables, nested lists and JSON.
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
    lines: Lines<R>,
    assembler: Assembler,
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
            lines: Lines::new(input),
            assembler: Assembler::default(),
            notes: Vec::new(),
            ended: false,
        }
    }

    /// What the latest call of `next` skipped or had to guess; of a long run of labels, the first few.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Input that has already arrived is read before a board is handed out, because it may show
    /// that the board was only the start of something malformed.
    fn wants_line(&self) -> bool {
        let waiting = self.assembler.found.len();
        let more_is_near = || self.lines.has_text_at_hand() || self.assembler.is_mid_block();
        !self.ended && (waiting == 0 || (waiting < READ_AHEAD && more_is_near()))
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let allowance = MAX_TEXT.saturating_sub(self.assembler.spent);
        match self.lines.next(allowance)? {
            Some((number, bytes)) => {
                self.assembler.spent += bytes.len() + 1;
                let text = &*lines::clean(bytes);
                let place = Place { number, text };
                if bytes.contains(&0) {
                    return Err(Place { number, text: "" }.error(Cause::NotText));
                }
                self.assembler.feed(place)
            }
            None => {
                self.ended = true;
                self.assembler.finish()
            }
        }
    }
}

impl<R: BufRead> Iterator for BoardReader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.notes.clear();
        loop {
            while self.wants_line() {
                if let Err(error) = self.read_line() {
                    self.ended = true;
                    self.assembler.found.push_back(Found::Error(error));
                }
            }
            match self.assembler.found.pop_front()? {
                Found::Board(entry) => return Some(Ok(entry)),
                Found::Error(error) => return Some(Err(error)),
                Found::Note(note) if self.notes.len() < READ_AHEAD => self.notes.push(note),
                Found::Note(_) => {}
            }
        }
    }
}
