//! A line of numbers where a board may begin: a size, an answer, a whole board or a first row.

use std::io::BufRead;

use super::{Form, Parser, Step};
use crate::board::{Size, Tile};
use crate::text::boards::error::{Cause, ReadError};
use crate::text::boards::forms::bare::{self, Bare};
use crate::text::boards::grid::{Grid, square};
use crate::text::boards::line::{Line, LineKind};
use crate::text::boards::note::NoteKind;
use crate::text::boards::numbering;
use crate::text::boards::place::Place;
use crate::text::boards::row::Row;
use crate::text::boards::table::{Gap, TableRow};

impl<R: BufRead> Parser<R> {
    pub(super) fn row(&mut self, place: Place, row: Row) -> Result<Step, ReadError> {
        let needs_size = self.needs_size();
        let is_no_row = needs_size || !row.could_be_cells(self.cursor.notation);
        let is_header = numbering::counts_columns(&row) && !place.is_smallest_board();
        let is_sized_line =
            || is_no_row && row.side_and_cells().is_some() && (needs_size || !is_header);
        let game_size = self
            .game_size
            .as_ref()
            .filter(|it| !needs_size && row.width() == it.size.cols());

        if let Some(size_line) = self.preamble.size_line.as_ref().or(game_size) {
            self.cursor.put_back(Line {
                place,
                kind: LineKind::Row(row),
            });
            let grid = size_line.read_rows(&mut self.cursor, &mut self.notes)?;
            Ok(Step::Boards(Form::Sized, vec![grid]))
        } else if let Some(number) = row.lone_number().filter(|_| is_no_row || row.width() == 1) {
            self.number(place, number)
        } else if is_sized_line() || (needs_size && is_flat_after(&row, self.latest)) {
            Ok(whole_line(place, &row))
        } else if let Some(cause) = self.miscounted(&row) {
            Err(place.error(cause))
        } else if !needs_size {
            self.bare_rows(TableRow {
                place,
                row,
                gap: Gap::default(),
            })
        } else if row.is_blank() {
            Ok(Step::Nothing)
        } else {
            Err(place.error(Cause::ExtraRow))
        }
    }

    /// Why a line is no board, if it looks like a side with too few or too many cells after it.
    fn miscounted(&self, row: &Row) -> Option<Cause> {
        let notation = self.cursor.notation;
        let first = row.filled().next()?;
        let (side, found) = (square(first).ok()?.rows(), row.filled().count() - 1);
        let is_flat = notation.is_cell(first) && row.flat().is_some();
        let is_near = side > 2
            && found > side * side / 2
            && row.filled().skip(1).all(|n| notation.is_cell(n));
        (is_near && !is_flat && !row.could_be_cells(notation))
            .then_some(Cause::OneLine { side, found })
    }

    /// A number alone: a size, or after a board perhaps its answer.
    fn number(&mut self, place: Place, number: u64) -> Result<Step, ReadError> {
        let is_announced = self
            .preamble
            .label
            .as_ref()
            .is_some_and(|(_, it)| it.announces_answer);
        let fits = |row: &Row| square(number).is_ok_and(|size| row.fitted(size.cols()).is_some());
        while self.latest.is_some() {
            let Some(line) = self.cursor.take()? else {
                self.notes.push(place.note(NoteKind::Answer));
                return Ok(Step::Nothing);
            };
            let is_size = match &line.kind {
                LineKind::Row(row) if fits(row) => true,
                LineKind::Row(row) if row.is_blank() => continue,
                LineKind::Blank | LineKind::Rule => continue,
                _ if is_announced => false,
                &LineKind::Label(label) => {
                    self.skip_label(line.place, label);
                    continue;
                }
                LineKind::Row(row) if Tile::new(number).is_ok() && row.lone_number().is_some() => {
                    return Err(place.error(Cause::SizeOrAnswer(number)));
                }
                _ => true,
            };
            self.cursor.put_back(line);
            if is_size {
                break;
            }
            self.notes.push(place.note(NoteKind::Answer));
            return Ok(Step::Nothing);
        }
        Ok(Step::Size(place, square(number)))
    }

    fn bare_rows(&mut self, first: TableRow) -> Result<Step, ReadError> {
        let place = first.place.clone();
        let (form, grid) = match bare::read(
            first,
            self.latest.is_none(),
            &mut self.cursor,
            &mut self.notes,
        )? {
            Bare::Nothing => return Ok(Step::Nothing),
            Bare::Side(place, side) => return Ok(Step::Size(place, square(side))),
            Bare::Line(place, row) => return Ok(whole_line(place, &row)),
            Bare::Square(grid) => (Form::Square, grid),
            Bare::Rectangle(grid) => (Form::Rectangle, grid),
        };
        if form == Form::Rectangle {
            self.check_neighbours(&grid)?;
        }
        let is_one_more_row = self.preamble.label.is_none()
            && grid.rows.len() == 1
            && self
                .latest
                .is_some_and(|(_, size)| size.cols() == grid.width());
        match (self.latest.map(|(form, _)| form), form) {
            (Some(Form::Rectangle), _) | (Some(Form::Square), Form::Rectangle) => {
                Err(place.error(Cause::Ambiguous))
            }
            _ if is_one_more_row => Err(place.error(Cause::ExtraRow)),
            _ => Ok(Step::Boards(form, vec![grid])),
        }
    }

    /// Nothing shows where a rectangle ends, so no label beside it may look like one more row.
    fn check_neighbours(&mut self, grid: &Grid) -> Result<(), ReadError> {
        let below = self.cursor.peek(0).and_then(|line| match line.kind {
            LineKind::Label(label) => Some((line.place.clone(), label)),
            _ => None,
        });
        let mut neighbours = self.preamble.label.iter().chain(&below);
        let doubtful =
            neighbours.find(|(_, label)| label.could_extend(grid.rows.len(), grid.width()));
        doubtful.map_or(Ok(()), |(place, _)| Err(place.error(Cause::RowOrLabel)))
    }

    /// Whether rows have arrived that could show the latest board to be part of something malformed.
    pub fn has_loose_rows_at_hand(&mut self) -> bool {
        let is_sized = self.is_after_sized();
        let skipped = |line: &Line| {
            line.is_gap() || line.row().is_some_and(Row::is_blank) || (line.is_label() && !is_sized)
        };
        let (notation, latest) = (self.cursor.notation, self.latest);
        let Some(row) = self.cursor.at_hand(skipped).and_then(Line::row) else {
            return false;
        };
        let is_own = || {
            row.lone_number().is_some()
                || row.side_and_cells().is_some()
                || is_flat_after(row, latest)
        };
        !(row.has_size(notation) || (is_sized && is_own()))
    }
}

/// A line that is a side and its cells, or a flat list.
fn whole_line(place: Place, row: &Row) -> Step {
    let grid = match row.side_and_cells() {
        Some((size, cells)) => Grid::folded(&place, &cells, size),
        None => Grid::flat(place, row.flat().unwrap_or_else(|| row.cells())),
    };
    Step::Boards(Form::Sized, vec![grid])
}

/// Whether a line is a flat list, and cannot be one more row of the board above.
fn is_flat_after(row: &Row, latest: Option<(Form, Size)>) -> bool {
    let is_other_width = latest.is_none_or(|(_, size)| size.cols() != row.width());
    is_other_width && row.flat().is_some()
}
