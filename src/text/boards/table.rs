//! Lines of cells that stand together, and the shapes that they can be read in.

use super::cell::Notation;
use super::error::{Cause, ReadError};
use super::grid::Grid;
use super::line::{Line, LineKind};
use super::note::Note;
use super::numbering::Numbering;
use super::place::Place;
use super::row::{self, Row};
use crate::board::Size;

/// What parts a row from the one above.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub rules: u8,
    pub has_blank: bool,
}

impl Gap {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// With one more line, if that is no more than a gap among rows of `width`.
    pub fn and(mut self, line: &Line, width: usize) -> Option<Self> {
        match &line.kind {
            LineKind::Rule => self.rules = self.rules.saturating_add(1),
            LineKind::Blank => self.has_blank = true,
            LineKind::Row(row) if row.is_white_space(width) => self.has_blank = true,
            _ => return None,
        }
        Some(self)
    }
}

#[derive(Clone)]
pub(super) struct TableRow {
    pub place: Place,
    pub row: Row,
    pub gap: Gap,
}

impl From<TableRow> for Line {
    fn from(TableRow { place, row, .. }: TableRow) -> Self {
        let kind = LineKind::Row(row);
        Self { place, kind }
    }
}

/// One row or more, with no size line to go by.
#[derive(Clone)]
pub(super) struct Table {
    pub rows: Vec<TableRow>,
}

impl Table {
    pub fn width(&self) -> usize {
        self.rows[0].row.width()
    }

    pub fn unnumbered(mut self, notation: Notation, notes: &mut Vec<Note>) -> Self {
        let margin = self.rows.iter().take_while(|it| it.row.is_blank()).count();
        if margin > 0 && Numbering::of(&self.rows[margin..], None, notation).header {
            self.rows.drain(..margin);
        }
        Numbering::of(&self.rows, None, notation).strip(&mut self.rows, notes);
        self
    }

    /// As it would be read if it ended here.
    pub fn so_far(&self, notation: Notation) -> Self {
        self.clone().unnumbered(notation, &mut Vec::new())
    }

    pub fn is_blank(&self) -> bool {
        self.all(Row::is_blank)
    }

    /// The rows that have a gap above them.
    pub fn parted(&self) -> impl Iterator<Item = &TableRow> {
        self.rows[1..].iter().filter(|it| !it.gap.is_none())
    }

    /// Whether the gap between every two rows is of this kind.
    pub fn is_parted_by(&self, is_of_kind: impl Fn(Gap) -> bool) -> bool {
        self.rows[1..].iter().all(|it| is_of_kind(it.gap))
    }

    /// Whether one more line of separators alone would be a blank line, and not a row.
    pub fn is_full(&self) -> bool {
        let has_all_rows = self.rows.len() >= self.width() || self.spells_empties();
        has_all_rows && !self.is_blank() && self.size_line().is_none() && self.square().is_some()
    }

    /// Where a padded size line such as `4,,,` stands, if the rows below bear it out.
    /// As long as the table could become square, such a line may just as well be a row.
    pub fn size_line(&self) -> Option<(usize, u64)> {
        let index = self.rows.iter().position(|it| !it.row.is_blank())?;
        let (first, below) = (&self.rows[index].row, &self.rows[index + 1..]);
        let number = first.lone_number()?;
        let side = usize::try_from(number).ok()?;
        let mut rows = below.iter().take(side);
        let fits = !below.is_empty() && rows.all(|it| it.row.fitted(side).is_some());
        let is_complete = below.len() >= side || (index == 0 && side >= first.width());
        (side > 0 && fits && is_complete).then_some((index, number))
    }

    /// Whether every line is a side and all its cells. Those in wide columns are a game's rows.
    pub fn is_sides_and_cells(&self) -> bool {
        let is_in_columns = |it: &TableRow| {
            it.place.text.starts_with("   ") && it.place.text.len() + 1 >= 5 * it.row.width()
        };
        self.all(|row| row.side_and_cells().is_some())
            && (self.rows.len() == 1 || !self.rows.iter().any(is_in_columns))
    }

    /// Whether every line is a flat list, and something shows that they are no rectangle's rows.
    pub fn is_flat_lists(&self) -> bool {
        let is_list = |it: &TableRow| row::unbracketed(&it.place.text).is_some();
        self.all(|row| row.flat().is_some())
            && (self.rows.iter().all(is_list)
                || self.is_parted_by(|gap| gap.has_blank)
                || self.rows.len().max(self.width()) > Size::MAX_SIDE)
    }

    /// As a square, if it is one with or without its blank margins.
    pub fn square(&self) -> Option<Grid> {
        let filled = || self.rows.iter().filter(|it| !it.row.is_blank());
        let side = filled().count();
        let compact = || read(filled(), |row| row.compacted(side)).filter(|_| side > 1);
        let exact = || {
            let margin = self.rows.len().saturating_sub(self.width());
            let (margin, rows) = self.rows.split_at(margin);
            let grid = read(rows.iter(), |row| row.exactly(rows.len()));
            grid.filter(|_| margin.iter().all(|it| it.row.is_blank()))
        };
        let is_tabbed = || filled().all(|it| it.row.is_tabbed());
        (self.spells_empties().then(compact).flatten())
            .or_else(exact)
            .or_else(|| is_tabbed().then(compact).flatten())
    }

    pub fn rectangle(&self) -> Result<Grid, ReadError> {
        let rows = || self.rows.iter();
        let filled = self.rows[0].row.filled().count();
        let widest = rows().map(|it| it.row.width()).max().unwrap_or(0);
        let untabbed = |row: &Row| {
            row.fitted(filled)
                .filter(|_| row.filled().count() == filled)
        };
        if let Some(grid) =
            read(rows(), |row| row.exactly(widest)).or_else(|| read(rows(), untabbed))
        {
            return Ok(grid);
        }
        // Blame the odd one out: the width to expect is the square's, or else the first row's.
        let square = rows()
            .map(|it| it.row.width())
            .find(|&width| width == self.rows.len());
        let expected = square.unwrap_or(self.width());
        let odd = rows()
            .find(|it| it.row.width() != expected)
            .unwrap_or(&self.rows[0]);
        let found = odd.row.width();
        Err(odd.place.error(match (square, odd.gap.has_blank) {
            (None, true) => Cause::Ambiguous,
            _ => Cause::RowLength { found, expected },
        }))
    }

    /// Who writes empty cells out means nothing by a blank field.
    fn spells_empties(&self) -> bool {
        self.rows.iter().any(|it| it.row.fields.contains(&Some(0)))
    }

    fn all(&self, holds: impl Fn(&Row) -> bool) -> bool {
        self.rows.iter().all(|it| holds(&it.row))
    }
}

fn read<'a>(
    rows: impl Iterator<Item = &'a TableRow>,
    cells: impl Fn(&Row) -> Option<Vec<u64>>,
) -> Option<Grid> {
    let rows = rows.map(|it| Some((it.place.clone(), cells(&it.row)?)));
    rows.collect::<Option<_>>().map(Grid::new)
}
