//! Puts lines together into boards.

mod sizeless;

use std::collections::VecDeque;
use std::mem;

use super::block::{Block, KeptLabel};
use super::label::Label;
use super::line_kind::LineKind;
use super::nested::Nested;
use super::report::{Cause, NestError, Note, NoteKind, Place, ReadError};
use super::row::{self, Row};
use super::{Entry, entries};
use crate::board::{Board, Size, SizeError, Tile};

type Checked = Result<(), ReadError>;

pub(super) enum Found {
    Board(Entry),
    Note(Note),
    Error(ReadError),
}

#[derive(Default)]
enum AssemblerState {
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
    /// With the size of a size line above it.
    Nested(Nested, Option<Size>),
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
    state: AssemblerState,
    latest: Latest,
    /// The last label since the latest board.
    label: Option<KeptLabel>,
}

impl Assembler {
    /// Whether rows have begun that could make the boards before them ambiguous.
    pub fn is_mid_block(&self) -> bool {
        matches!(&self.state, AssemblerState::Unsized(block) if !block.is_square() && !block.is_blank())
    }

    pub fn feed(&mut self, mut place: Place<&str>) -> Checked {
        loop {
            if let AssemblerState::Nested(nested, size) = &mut self.state {
                let Some((value, rest)) = nested.feed(place)? else {
                    return Ok(());
                };
                let entries = entries::entries(&value).map_err(|fault| nested.error(fault))?;
                if size.is_some_and(|size| entries.iter().any(|entry| entry.board.size() != size)) {
                    return Err(place.error(NestError::OtherSize));
                }
                for entry in entries {
                    self.emit(entry, Latest::Sized);
                }
                self.state = AssemblerState::Between;
                place.text = rest;
            }
            match LineKind::parse(place.text) {
                LineKind::Blank => return self.blank(),
                LineKind::Row(row) => return self.row(place, row),
                LineKind::Label(label) => return self.label(place, label),
                LineKind::Mistyped(word) => return Err(place.error(Cause::NotACell(word))),
                LineKind::Size(size) => {
                    self.close(None)?;
                    self.open(place.kept(), size)?;
                    return Ok(());
                }
                LineKind::Nested(start) => {
                    let size = self.take_size_line()?;
                    self.state = AssemblerState::Nested(Nested::default(), size);
                    let (before, text) = place.text.split_at(start);
                    if before.contains(char::is_alphanumeric) {
                        self.note(
                            Place {
                                text: before,
                                ..place
                            }
                            .note(NoteKind::Label),
                        );
                    }
                    place.text = text;
                }
            }
        }
    }

    pub fn finish(&mut self) -> Checked {
        if let AssemblerState::Unsized(_) = self.state {
            self.close(None)?;
        }
        if let AssemblerState::Number { announced, .. } = &mut self.state {
            *announced = true;
        }
        self.close(None)?;
        match self.latest {
            Latest::None => Err(Cause::NoBoard.into()),
            _ => Ok(()),
        }
    }

    fn blank(&mut self) -> Checked {
        if let AssemblerState::Unsized(block) = &mut self.state {
            block.paused = true;
            let is_one_line = block.rows.len() == 1 && block.is_one_line_boards();
            // A row, a blank line and another row may yet be a double-spaced board.
            if !block.is_split() && !is_one_line && block.is_square() {
                return self.close(None);
            }
        }
        Ok(())
    }

    fn label(&mut self, place: Place<&str>, label: Label) -> Checked {
        let kept = (place.kept(), label);
        if let AssemblerState::Unsized(_) = self.state {
            self.close(Some(&kept))?;
        }
        match &self.state {
            AssemblerState::Sized { size, cells, .. } if !cells.is_empty() => {
                return Err(place.error(missing_row(*size, cells)));
            }
            AssemblerState::Number { announced, .. } if *announced => self.close(None)?,
            _ => {}
        }
        self.note(place.note(NoteKind::Label));
        self.label = Some(kept);
        Ok(())
    }

    fn row(&mut self, place: Place<&str>, row: Row) -> Checked {
        match mem::take(&mut self.state) {
            AssemblerState::Number {
                place: at,
                value,
                announced,
            } => {
                let is_row = square(value).is_ok_and(|size| row.fitted(size.cols()).is_some());
                if row.is_blank() && !is_row {
                    self.state = AssemblerState::Number {
                        place: at,
                        value,
                        announced,
                    };
                    return Ok(());
                } else if announced && !is_row {
                    self.note(at.note(NoteKind::Answer));
                } else if !is_row && Tile::new(value).is_ok() && row.lone_number().is_some() {
                    return Err(at.error(Cause::SizeOrAnswer(value)));
                } else {
                    self.open(at, square(value))?;
                }
                self.row(place, row)
            }
            AssemblerState::Sized {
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
                    self.state = AssemblerState::Sized {
                        place: at,
                        size,
                        cells,
                    };
                }
                Ok(())
            }
            AssemblerState::Unsized(block) => self.next_row(block, place, row),
            AssemblerState::Between | AssemblerState::Nested(..) => self.first_row(place, row),
        }
    }

    fn number(&mut self, place: Place<&str>, value: u64) -> Checked {
        if self.latest == Latest::None {
            return self.open(place.kept(), square(value));
        }
        self.state = AssemblerState::Number {
            place: place.kept(),
            value,
            announced: self
                .label
                .as_ref()
                .is_some_and(|(_, label)| label.announces_answer),
        };
        Ok(())
    }

    fn open(&mut self, place: Place<String>, size: Result<Size, SizeError>) -> Checked {
        let size = size.map_err(|cause| place.error(cause))?;
        let cells = Vec::with_capacity(size.area());
        self.state = AssemblerState::Sized { place, size, cells };
        Ok(())
    }

    /// Ends whatever is under way, unless that is a size line with no row yet.
    fn take_size_line(&mut self) -> Result<Option<Size>, ReadError> {
        match &self.state {
            AssemblerState::Sized { size, cells, .. } if cells.is_empty() => Ok(Some(*size)),
            AssemblerState::Number {
                place,
                value,
                announced: false,
            } => square(*value).map(Some).map_err(|cause| place.error(cause)),
            _ => self.close(None).map(|()| None),
        }
    }

    /// Ends whatever is under way, because no more of it can follow.
    fn close(&mut self, below: Option<&KeptLabel>) -> Checked {
        match mem::take(&mut self.state) {
            AssemblerState::Between => Ok(()),
            AssemblerState::Number {
                place,
                announced: true,
                ..
            } => {
                self.note(place.note(NoteKind::Answer));
                Ok(())
            }
            AssemblerState::Number { place, value, .. } => {
                self.open(place, square(value))?;
                self.close(below)
            }
            AssemblerState::Sized { place, size, cells } => {
                Err(place.error(missing_row(size, &cells)))
            }
            AssemblerState::Unsized(block) => self.settle(block, below),
            AssemblerState::Nested(nested, _) => Err(nested.unclosed()),
        }
    }

    fn note(&mut self, note: Note) {
        self.found.push_back(Found::Note(note));
    }

    fn emit(&mut self, entry: Entry, latest: Latest) {
        self.found.push_back(Found::Board(entry));
        (self.latest, self.label, self.spent) = (latest, None, 0);
    }
}

fn square(side: u64) -> Result<Size, SizeError> {
    let side = usize::try_from(side).map_err(|_| SizeError::OutOfRange)?;
    Size::new(side, side)
}

fn missing_row(size: Size, cells: &[Option<Tile>]) -> Cause {
    let found = cells.len() / size.cols();
    Cause::MissingRow { size, found }
}
