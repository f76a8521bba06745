//! Puts lines together into boards.

use std::collections::VecDeque;
use std::mem;

use super::block::{Block, KeptLabel};
use super::label::Label;
use super::line::Line;
use super::nested::Nested;
use super::report::{Cause, Note, Place, ReadError, Remark};
use super::row::{self, Row};
use super::{Entry, json};
use crate::board::{Board, Size, SizeError, Tile};

type Outcome = Result<(), ReadError>;

pub(super) enum Found {
    Board(Entry),
    Note(Note),
    Error(ReadError),
}

#[derive(Default)]
enum State {
    #[default]
    Between,
    /// A bare number: a size if rows follow, else an answer.
    Number {
        place: Place<String>,
        value: u64,
        announced: bool,
    },
    Sized {
        place: Place<String>,
        size: Size,
        cells: Vec<Option<Tile>>,
    },
    Unsized(Block),
    Nested(Nested),
}

/// The kind of the latest board.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Latest {
    #[default]
    None,
    Sized,
    /// The last of this many square boards without size lines.
    Square(usize),
    /// Without a size line, a rectangle has to be the only such board.
    Rectangle,
}

#[derive(Default)]
pub(super) struct Assembler {
    pub found: VecDeque<Found>,
    /// Bytes read since the latest board.
    pub spent: usize,
    state: State,
    latest: Latest,
    /// The last label since the latest board.
    label: Option<KeptLabel>,
}

impl Assembler {
    /// Whether rows have begun that could make the boards before them ambiguous.
    pub fn is_mid_block(&self) -> bool {
        matches!(&self.state, State::Unsized(block) if !block.is_square() && !block.is_blank())
    }

    pub fn feed(&mut self, mut place: Place<&str>) -> Outcome {
        loop {
            if let State::Nested(nested) = &mut self.state {
                let Some((value, rest)) = nested.feed(place)? else {
                    return Ok(());
                };
                for entry in json::entries(&value).map_err(|fault| nested.error(fault))? {
                    self.emit(entry, Latest::Sized);
                }
                self.state = State::Between;
                place.text = rest;
            }
            match Line::parse(place.text) {
                Line::Blank => return self.blank(),
                Line::Row(row) => return self.row(place, row),
                Line::Label(label) => return self.label(place, label),
                Line::Mistyped(word) => return Err(place.error(Cause::NotACell(word))),
                Line::Size(size) => {
                    self.close(None)?;
                    self.open(place.kept(), size)?;
                    return Ok(());
                }
                Line::Nested(start) => {
                    self.close(None)?;
                    self.state = State::Nested(Nested::default());
                    let (before, text) = place.text.split_at(start);
                    if before.contains(char::is_alphanumeric) {
                        self.note(
                            Place {
                                text: before,
                                ..place
                            }
                            .note(Remark::Label),
                        );
                    }
                    place.text = text;
                }
            }
        }
    }

    pub fn finish(&mut self) -> Outcome {
        if let State::Unsized(_) = self.state {
            self.close(None)?;
        }
        if let State::Number { announced, .. } = &mut self.state {
            *announced = true;
        }
        self.close(None)?;
        match self.latest {
            Latest::None => Err(Cause::NoBoard.into()),
            _ => Ok(()),
        }
    }

    fn blank(&mut self) -> Outcome {
        if let State::Unsized(block) = &mut self.state {
            block.paused = true;
            let is_one_line = block.rows.len() == 1 && block.is_one_line_boards();
            // A row, a blank line and another row may yet be a double-spaced board.
            if !block.is_split() && !is_one_line && block.is_square() {
                return self.close(None);
            }
        }
        Ok(())
    }

    fn label(&mut self, place: Place<&str>, label: Label) -> Outcome {
        let kept = (place.kept(), label);
        if let State::Unsized(_) = self.state {
            self.close(Some(&kept))?;
        }
        match &self.state {
            State::Sized { size, cells, .. } if !cells.is_empty() => {
                return Err(place.error(missing_row(*size, cells)));
            }
            State::Number { announced, .. } if *announced => self.close(None)?,
            _ => {}
        }
        self.note(place.note(Remark::Label));
        self.label = Some(kept);
        Ok(())
    }

    fn row(&mut self, place: Place<&str>, row: Row) -> Outcome {
        match mem::take(&mut self.state) {
            State::Number {
                place: at,
                value,
                announced,
            } => {
                let side = usize::try_from(value).unwrap_or(usize::MAX);
                let is_row = row.fitted(side).is_some();
                if row.is_blank() && !is_row {
                    self.state = State::Number {
                        place: at,
                        value,
                        announced,
                    };
                    return Ok(());
                } else if announced && !is_row {
                    self.note(at.note(Remark::Answer));
                } else {
                    self.open(at, Size::new(side, side))?;
                }
                self.row(place, row)
            }
            State::Sized {
                place: at,
                size,
                mut cells,
            } => {
                let (found, expected) = (row.fields.len(), size.cols());
                let pushed = if found == expected {
                    row::push_tiles(&row.fields, &mut cells)
                } else if row.is_blank() && row.is_tabbed() {
                    Ok(())
                } else {
                    let fields = row
                        .fitted(expected)
                        .ok_or(Cause::RowLength { found, expected });
                    fields.and_then(|fields| row::push_tiles(&fields, &mut cells))
                };
                pushed.map_err(|cause| place.error(cause))?;
                if cells.len() == size.area() {
                    self.emit(Entry::bare(Board::from_cells(size, cells)), Latest::Sized);
                } else {
                    self.state = State::Sized {
                        place: at,
                        size,
                        cells,
                    };
                }
                Ok(())
            }
            State::Unsized(block) => self.next_row(block, place, row),
            State::Between | State::Nested(_) => self.first_row(place, row),
        }
    }

    /// A line of numbers where a board may begin.
    fn first_row(&mut self, place: Place<&str>, row: Row) -> Outcome {
        let must_have_size = self.latest == Latest::Sized && self.label.is_none();
        let has_size = must_have_size || !row.could_be_cells();
        if let Some(value) = row
            .lone_number()
            .filter(|_| has_size || row.fields.len() == 1)
        {
            return self.number(place, value);
        }
        if let Some((size, fields)) = row.one_line_board().filter(|_| has_size) {
            let mut cells = Vec::with_capacity(size.area());
            row::push_tiles(&fields, &mut cells).map_err(|cause| place.error(cause))?;
            self.emit(Entry::bare(Board::from_cells(size, cells)), Latest::Sized);
        } else if !row.could_be_cells() {
            return Err(place.error(why_no_row(&row)));
        } else if !must_have_size {
            self.state = State::Unsized(Block::new((place.kept(), row), self.label.clone()));
        } else if !row.is_blank() {
            self.retract(1);
            return Err(place.error(Cause::ExtraRow));
        }
        Ok(())
    }

    /// A line of numbers below rows that have no size line.
    fn next_row(&mut self, mut block: Block, place: Place<&str>, row: Row) -> Outcome {
        let is_bare = row.fields.len() == 1;
        let is_sized = !row.could_be_cells()
            && (row.lone_number().is_some() || row.one_line_board().is_some());
        let is_over =
            || block.paused || block.is_blank() || block.is_square() || block.is_one_line_boards();
        if (is_bare || is_sized) && is_over() {
            self.settle(block, None)?;
            return self.row(place, row);
        }
        if row.is_blank() && row.is_tabbed() && row.fields.len() != block.width() {
            self.state = State::Unsized(block);
            return self.blank();
        }
        if row.is_blank() && block.is_full() {
            self.settle(block, None)?;
            self.note(place.note(Remark::Padding));
            return Ok(());
        }
        if !row.could_be_cells() && block.size_line().is_none() {
            return Err(place.error(why_no_row(&row)));
        }
        block.push((place.kept(), row));
        let outgrown = block.rows.len() > block.width().min(Size::MAX_SIDE);
        let has_sizes = outgrown && (block.size_line().is_some() || block.is_one_line_boards());
        if has_sizes || block.rows.len() > 2 * Size::MAX_SIDE {
            return self.settle(block, None);
        }
        self.state = State::Unsized(block);
        Ok(())
    }

    fn number(&mut self, place: Place<&str>, value: u64) -> Outcome {
        if self.latest == Latest::None {
            let side = usize::try_from(value).unwrap_or(usize::MAX);
            return self.open(place.kept(), Size::new(side, side));
        }
        self.state = State::Number {
            place: place.kept(),
            value,
            announced: self
                .label
                .as_ref()
                .is_some_and(|(_, label)| label.announces_answer),
        };
        Ok(())
    }

    fn open(&mut self, place: Place<String>, size: Result<Size, SizeError>) -> Outcome {
        let size = size.map_err(|cause| place.error(cause))?;
        let cells = Vec::with_capacity(size.area());
        self.state = State::Sized { place, size, cells };
        Ok(())
    }

    /// Ends whatever is under way, because no more of it can follow.
    fn close(&mut self, below: Option<&KeptLabel>) -> Outcome {
        match mem::take(&mut self.state) {
            State::Between => Ok(()),
            State::Number {
                place,
                announced: true,
                ..
            } => {
                self.note(place.note(Remark::Answer));
                Ok(())
            }
            State::Number { place, value, .. } => {
                let side = usize::try_from(value).unwrap_or(usize::MAX);
                self.open(place, Size::new(side, side))?;
                self.close(below)
            }
            State::Sized { place, size, cells } => Err(place.error(missing_row(size, &cells))),
            State::Unsized(block) => self.settle(block, below),
            State::Nested(nested) => Err(nested.unclosed()),
        }
    }

    /// Decides what rows without a size line are.
    fn settle(&mut self, block: Block, below: Option<&KeptLabel>) -> Outcome {
        let is_square = block.is_square();
        let is_alone = self.latest == Latest::None && block.rows.len() == block.width();
        if block.is_blank() && !is_alone {
            return Ok(());
        }
        // `4,,,` and four rows could be five rows, the first of them blank, but never are.
        let size_line = block
            .size_line()
            .filter(|&index| !is_square || block.rows.len() - index > block.width());
        if size_line.is_some() || (!is_square && block.is_one_line_boards()) {
            if size_line.is_none() && block.rows.len() > 1 && !block.is_split() {
                self.note(block.rows[0].0.note(Remark::OneLineBoards));
            }
            (self.latest, self.label) = (Latest::Sized, None);
            let mut rows = block.rows.into_iter().skip(size_line.unwrap_or(0));
            return rows.try_for_each(|(place, row)| self.row(place.borrowed(), row));
        }
        let (board, note) = block.board(below).inspect_err(|_| self.retract_unsized())?;
        let latest = match (self.latest, is_square) {
            (Latest::None | Latest::Sized, true) => Latest::Square(1),
            (Latest::None | Latest::Sized, false) => Latest::Rectangle,
            (Latest::Square(count), true) => Latest::Square(count + 1),
            _ => {
                self.retract_unsized();
                return Err(block.ambiguous());
            }
        };
        self.found.extend(note.map(Found::Note));
        self.emit(Entry::bare(board), latest);
        Ok(())
    }

    fn note(&mut self, note: Note) {
        self.found.push_back(Found::Note(note));
    }

    fn emit(&mut self, entry: Entry, latest: Latest) {
        self.found.push_back(Found::Board(entry));
        (self.latest, self.label, self.spent) = (latest, None, 0);
    }

    fn retract_unsized(&mut self) {
        match self.latest {
            Latest::None | Latest::Sized => {}
            Latest::Square(count) => self.retract(count),
            Latest::Rectangle => self.retract(1),
        }
    }

    /// Takes back the latest boards, as far as they have not been handed out.
    fn retract(&mut self, boards: usize) {
        for _ in 0..boards {
            let is_board = |found: &Found| matches!(found, Found::Board(_));
            match self.found.iter().rposition(is_board) {
                Some(index) => self.found.truncate(index),
                None => break,
            }
        }
    }
}

fn missing_row(size: Size, cells: &[Option<Tile>]) -> Cause {
    let found = cells.len() / size.cols();
    Cause::MissingRow { size, found }
}

fn why_no_row(row: &Row) -> Cause {
    let found = row.filled().count() - 1;
    let first = row
        .filled()
        .next()
        .and_then(|first| usize::try_from(first).ok());
    match first.filter(|side| (3..=Size::MAX_SIDE).contains(side)) {
        Some(side) if found > (side * side) / 2 && found > side => Cause::OneLine { side, found },
        _ => row::push_tiles(&row.fields, &mut Vec::new())
            .err()
            .unwrap_or(SizeError::OutOfRange.into()),
    }
}
