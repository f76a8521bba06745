//! The input as classified lines, with a view of those to come.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use super::input::{Lines, clean};
use super::line::{Line, LineKind};
use super::message::{Note, Place, ReadError, Result};
use super::row::{Notation, Row};
use crate::language::{Message, message};

/// The most text that one board may take, labels and blank lines included.
pub const MAX_TEXT: usize = 1 << 20;
/// The most lines that are looked at before their turn.
pub const LOOK_AHEAD: usize = 256;

pub struct Cursor<R> {
    pub notation: Notation,
    /// The notes that have not been handed out with a board yet.
    pub notes: Vec<Note>,
    lines: Lines<R>,
    ahead: VecDeque<Line>,
    /// An error that was met in looking ahead. It is returned after the lines before it.
    failure: Option<ReadError>,
    /// Bytes read since the latest board.
    spent: usize,
    is_under_table_head: bool,
    margin_above: Arc<str>,
}

impl<R: BufRead> Cursor<R> {
    pub fn new(input: R) -> Self {
        Self {
            notation: Notation::Tiles,
            notes: Vec::new(),
            lines: Lines::new(input),
            ahead: VecDeque::new(),
            failure: None,
            spent: 0,
            is_under_table_head: false,
            margin_above: Arc::default(),
        }
    }

    pub fn note(&mut self, place: &Place, message: Message) {
        if self.notes.len() < LOOK_AHEAD {
            self.notes.push(place.note(message));
        }
    }

    pub fn take(&mut self) -> Result<Option<Line>> {
        self.peek(0);
        match self.ahead.pop_front() {
            None => self.failure.take().map_or(Ok(None), Err),
            line => Ok(line),
        }
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// Waits for the line `index` lines after the next one; `None` past the end or an error.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index && self.failure.is_none() {
            match self.read() {
                Ok(line) => self.ahead.push_back(line?),
                Err(error) => self.failure = Some(error),
            }
        }
        self.ahead.get(index)
    }

    /// The first line ahead that is not `skipped`. Without `waits`, only the input that has already
    /// arrived is looked at.
    pub fn first(&mut self, waits: bool, skipped: impl Fn(&Line) -> bool) -> Option<&Line> {
        for index in 0..LOOK_AHEAD {
            if !waits && index >= self.ahead.len() && !self.lines.has_text_at_hand {
                break;
            } else if !skipped(self.peek(index)?) {
                return self.ahead.get(index);
            }
        }
        None
    }

    /// What has not been taken yet counts towards the next board's text.
    pub fn end_board(&mut self) {
        let bytes = |line: &Line| line.place.text.len() + 1;
        self.spent = self.ahead.iter().map(bytes).sum();
    }

    fn read(&mut self) -> Result<Option<Line>> {
        let Some((number, bytes)) = self.lines.next(MAX_TEXT.saturating_sub(self.spent))? else {
            return Ok(None);
        };
        self.spent += bytes.len() + 1;
        if bytes.contains(&0) {
            return Err(Place::new(number, "").error(message!(read_not_text)));
        }
        let mut line = Line::new(number, &clean(bytes), self.notation, &self.margin_above);
        self.margin_above = line.place.margin.clone();
        // Under the head of a Markdown table, `|-|-|` is a rule and not two empty cells.
        if self.is_under_table_head && line.is_dashes() {
            line.kind = LineKind::Rule;
        }
        self.is_under_table_head = line.place.text.starts_with('|')
            && (line.is_label() || line.row().is_some_and(Row::counts_columns));
        Ok(Some(line))
    }
}
