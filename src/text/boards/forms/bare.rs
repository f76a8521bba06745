//! Rows that no size line has announced: where they end, and what they turn out to be.

use std::io::BufRead;

use crate::board::Size;
use crate::text::boards::cell::Notation;
use crate::text::boards::cursor::Cursor;
use crate::text::boards::error::{Cause, ReadError};
use crate::text::boards::grid::Grid;
use crate::text::boards::line::{Line, LineKind};
use crate::text::boards::note::{Note, NoteKind};
use crate::text::boards::numbering::counts_columns;
use crate::text::boards::place::Place;
use crate::text::boards::row::Row;
use crate::text::boards::table::{Gap, Table, TableRow};

/// Past this many rows, more cannot change what they are.
const MOST_ROWS: usize = 2 * Size::MAX_SIDE;

pub enum Bare {
    /// Separators alone, as a spreadsheet writes blank lines.
    Nothing,
    /// A size line, padded with separators. Its rows are yet to be taken.
    Side(Place, u64),
    /// A line that is a whole board, as are those that follow it.
    Line(Place, Row),
    Square(Grid),
    Rectangle(Grid),
}

/// Takes the first reading that fits. An empty board is one only where it `is_first`.
pub fn read(
    first: TableRow,
    is_first: bool,
    cursor: &mut Cursor<impl BufRead>,
    notes: &mut Vec<Note>,
) -> Result<Bare, ReadError> {
    let table = gather(first, cursor, notes)?.unnumbered(cursor.notation, notes);
    let (height, square) = (table.rows.len(), table.square());
    if table.is_blank() && !(is_first && height == table.width()) {
        return Ok(Bare::Nothing);
    }
    let mut take_only = |table: Table, index: usize| {
        let mut rows = table.rows;
        rows.drain(index + 1..)
            .rev()
            .for_each(|it| cursor.put_back(it.into()));
        rows.swap_remove(index)
    };
    // `4,,,` and four rows could be five rows, the first of them blank, but never are.
    if let Some((index, side)) = table.size_line()
        && (square.is_none() || height - index > table.width())
    {
        return Ok(Bare::Side(take_only(table, index).place, side));
    }
    if let Some(grid) = square {
        let is_kept = |it: &&TableRow| {
            grid.rows
                .iter()
                .any(|(kept, _)| kept.number == it.place.number)
        };
        let narrowed = (grid.width() < table.width()).then(|| &table.rows[0]);
        let padded = table.rows.iter().find(|it| !is_kept(it)).or(narrowed);
        notes.extend(padded.map(|it| it.place.note(NoteKind::Padding)));
        return Ok(Bare::Square(grid));
    }
    if table.is_sides_and_cells() || table.is_flat_lists() {
        let (side, width) = (table.rows[0].row.side_and_cells(), table.width());
        let TableRow { place, row, .. } = take_only(table, 0);
        let other = Size::new(height, width).ok();
        notes.extend(
            side.and(other)
                .map(|other| place.note(NoteKind::SideAndCells(other))),
        );
        return Ok(Bare::Line(place, row));
    }
    rectangle(&table, notes).map(Bare::Rectangle)
}

fn rectangle(table: &Table, notes: &mut Vec<Note>) -> Result<Grid, ReadError> {
    let mut grid = table.rectangle()?;
    if let Some(parted) = table
        .parted()
        .next()
        .filter(|_| !table.is_parted_by(|gap| gap.rules > 0 && !gap.has_blank))
    {
        return Err(parted.place.error(Cause::Ambiguous));
    }
    let (rows, cols) = (grid.rows.len(), grid.width());
    grid.is_flat = rows == 1;
    let is_open = |it: &TableRow| it.row.fields.last() == Some(&None);
    let kind = match cols == rows + 1 && table.rows.iter().all(is_open) {
        true => Some(NoteKind::BlankColumn),
        // A forgotten row looks just like a rectangle.
        false => Size::new(rows, cols)
            .ok()
            .filter(|_| rows > 1 || cols > 4)
            .map(NoteKind::Rectangle),
    };
    notes.extend(kind.map(|kind| table.rows[0].place.note(kind)));
    Ok(grid)
}

/// Takes rows for as long as they could belong to one board.
fn gather(
    first: TableRow,
    cursor: &mut Cursor<impl BufRead>,
    notes: &mut Vec<Note>,
) -> Result<Table, ReadError> {
    let (mut table, mut gap) = (Table { rows: vec![first] }, Gap::default());
    let (notation, mut rule) = (cursor.notation, None);
    while !is_settled(&table)
        && let Some(line) = cursor.take()?
    {
        match (gap.and(&line, table.width()), line.kind) {
            (Some(wider), kind) if wider == gap || !ends_at(&table.so_far(notation), wider) => {
                gap = wider;
                if matches!(kind, LineKind::Rule) {
                    rule = Some(Line { kind, ..line });
                }
            }
            (None, LineKind::Mistyped(word)) => {
                return Err(line.place.error(Cause::NotACell(word)));
            }
            (None, LineKind::Row(row)) if row.is_blank() && table.so_far(notation).is_full() => {
                notes.push(line.place.note(NoteKind::Padding));
                break;
            }
            (None, LineKind::Row(row)) if !begins_another(&row, gap, &table, notation) => {
                let (place, gap) = (line.place, std::mem::take(&mut gap));
                table.rows.push(TableRow { place, row, gap });
            }
            (_, kind) => {
                cursor.put_back(Line { kind, ..line });
                // A rule below the last row parts the table from what follows.
                rule.filter(|_| gap.rules > 0)
                    .into_iter()
                    .for_each(|rule| cursor.put_back(rule));
                break;
            }
        }
    }
    Ok(table)
}

/// A square ends at a gap that is wider than those between its rows.
fn ends_at(table: &Table, gap: Gap) -> bool {
    let is_wider = table.is_parted_by(|inner| gap.has_blank && !inner.has_blank)
        || table.is_parted_by(|inner| gap.rules > inner.rules);
    is_wider && table.square().is_some()
}

fn begins_another(row: &Row, gap: Gap, table: &Table, notation: Notation) -> bool {
    let could_end = || {
        let table = table.so_far(notation);
        table.is_blank() || table.square().is_some() || table.is_sides_and_cells()
    };
    match row.has_size(notation) {
        true => gap.has_blank || (gap.rules > 0 && row.width() == 1) || could_end(),
        false if counts_columns(row) && row.fields == table.rows[0].row.fields => could_end(),
        false => gap.rules > 0 && row.fitted(table.width()).is_none() && could_end(),
    }
}

/// Whether it is too tall for a square, and is known to be something else.
fn is_settled(table: &Table) -> bool {
    let is_outgrown = table.rows.len() > table.width().min(Size::MAX_SIDE);
    let is_known =
        || table.size_line().is_some() || table.is_sides_and_cells() || table.is_flat_lists();
    table.rows.len() > MOST_ROWS || (is_outgrown && is_known())
}
