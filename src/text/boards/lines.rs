//! From bytes in any encoding to lines.

use std::io::{BufRead, ErrorKind};

use super::error::{Cause, ReadError};
use super::place::Place;
use crate::text::Utf8Reader;

/// Splits the input at LF, CRLF or CR.
pub(super) struct Lines<R> {
    input: Utf8Reader<R>,
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    start: usize,
    number: usize,
    after_cr: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: Utf8Reader::new(input),
            text: Vec::new(),
            start: 0,
            number: 0,
            after_cr: false,
            ended: false,
        }
    }

    /// Whether more than white space has arrived and is still unread.
    pub fn has_text_at_hand(&self) -> bool {
        !self.text[self.start..].trim_ascii_start().is_empty()
    }

    /// The next line with its number. One that takes over `allowance` bytes is an error.
    pub fn next(&mut self, allowance: usize) -> Result<Option<(usize, &[u8])>, ReadError> {
        let mut length = 0;
        let end_mark = loop {
            if self.after_cr && self.start < self.text.len() {
                self.after_cr = false;
                self.start += usize::from(self.text[self.start] == b'\n');
            }
            let unseen = &self.text[self.start + length..];
            let end = unseen.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            length += end.unwrap_or(unseen.len());
            if length + usize::from(end.is_some()) > allowance {
                return Err(Place::new(self.number + 1, "").error(Cause::TooLong));
            }
            match end {
                Some(end) => break Some(unseen[end]),
                None if !self.ended => self.fill()?,
                None if length == 0 => return Ok(None),
                None => break None,
            }
        };
        let line = &self.text[self.start..][..length];
        self.start += length + usize::from(end_mark.is_some());
        self.after_cr = end_mark == Some(b'\r');
        self.number += 1;
        Ok(Some((self.number, line)))
    }

    fn fill(&mut self) -> Result<(), Cause> {
        let chunk = match self.input.fill_buf() {
            Ok(chunk) => chunk,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(Cause::Io(error)),
        };
        let taken = chunk.len();
        self.text.drain(..std::mem::take(&mut self.start));
        self.text.extend_from_slice(chunk);
        self.input.consume(taken);
        self.ended = taken == 0;
        Ok(())
    }
}
