//! The numbers that a table or pandas puts above the columns and before the rows.
//!
//! Among tiles they give themselves away, since 1 is no tile. But they could be exponents, so a
//! table that is whole with them keeps them.

use super::cell::Notation;
use super::note::{Note, NoteKind};
use super::row::Row;
use super::table::TableRow;
use crate::board::Size;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Numbering {
    /// Whether the first row numbers the columns.
    pub header: bool,
    /// Whether the first column numbers the rows.
    pub index: bool,
}

impl Numbering {
    pub fn of(rows: &[TableRow], size: Option<Size>, notation: Notation) -> Self {
        let Some((first, body)) = rows.split_first() else {
            return Self::default();
        };
        let (height, width) = (rows.len(), first.row.width());
        let is_square = size.is_none() && height == width;
        let must_go = notation == Notation::Tiles && !is_square;
        if !counts_columns(&first.row) {
            let is_spare = width == size.map_or(height, Size::cols) + 1;
            let index =
                (is_spare || (must_go && size.is_none())) && height > 1 && counts_rows(rows);
            return Self {
                header: false,
                index,
            };
        }
        let columns = first.row.filled().count();
        let has_corner = first.row.fields[0].is_none();
        let has_index =
            |row: &Row| row.width() == columns + 1 || (has_corner && row.width() == width);
        let index = body.first().is_some_and(|it| has_index(&it.row)) && counts_rows(body);
        let is_ruled = |place: usize| body.get(place).is_some_and(|it| it.gap.rules > 0);
        let is_set_off = is_ruled(0) && body.len() > 1 && !is_ruled(1);
        let is_spare = size.is_none() && height == width + 1;
        let header = index || is_set_off || is_spare || (must_go && (height > 1 || size.is_some()));
        Self { header, index }
    }

    pub fn strip(self, rows: &mut Vec<TableRow>, notes: &mut Vec<Note>) {
        if self.header {
            notes.push(rows.remove(0).place.note(NoteKind::Header));
        }
        if self.index {
            notes.push(rows[0].place.note(NoteKind::Index));
            for it in rows {
                it.row.fields.remove(0);
            }
        }
    }
}

pub(super) fn counts_columns(row: &Row) -> bool {
    row.filled().nth(1).is_some() && counts(row.filled().map(Some))
}

fn counts_rows(rows: &[TableRow]) -> bool {
    counts(rows.iter().map(|it| it.row.fields[0]))
}

/// Whether they are 0, 1, 2, … or 1, 2, 3, …
pub(super) fn counts(mut numbers: impl Iterator<Item = Option<u64>>) -> bool {
    let Some(Some(first @ (0 | 1))) = numbers.next() else {
        return false;
    };
    numbers
        .zip(first + 1..)
        .all(|(number, next)| number == Some(next))
}
