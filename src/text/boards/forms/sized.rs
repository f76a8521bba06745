//! The rows under a size line.

use std::io::BufRead;

use crate::board::Size;
use crate::text::boards::cursor::Cursor;
use crate::text::boards::error::{Cause, ReadError};
use crate::text::boards::grid::Grid;
use crate::text::boards::line::{Line, LineKind};
use crate::text::boards::note::Note;
use crate::text::boards::numbering::Numbering;
use crate::text::boards::place::Place;
use crate::text::boards::table::{Gap, TableRow};

#[derive(Clone)]
pub struct SizeLine {
    pub place: Place,
    pub size: Size,
}

impl SizeLine {
    /// Takes no line past the last row.
    pub fn read_rows(
        &self,
        cursor: &mut Cursor<impl BufRead>,
        notes: &mut Vec<Note>,
    ) -> Result<Grid, ReadError> {
        let (size, notation) = (self.size, cursor.notation);
        let numbering = |rows: &[TableRow]| Numbering::of(rows, Some(size), notation);
        let (mut rows, mut gap, mut end) = (Vec::new(), Gap::default(), self.place.clone());
        while rows.len() < size.rows()
            || rows.len() < size.rows() + usize::from(numbering(&rows).header)
        {
            let Some(line) = cursor.take()? else {
                break;
            };
            if let Some(wider) = gap.and(&line, size.cols()) {
                gap = wider;
                continue;
            }
            let Line { place, kind } = line;
            match kind {
                LineKind::Row(row) => {
                    let is_whole = rows.is_empty() && row.fitted(size.cols()).is_none();
                    if let Some(cells) = is_whole.then(|| row.fitted(size.area())).flatten() {
                        return Ok(Grid::flat(place, cells));
                    }
                    let gap = std::mem::take(&mut gap);
                    rows.push(TableRow { place, row, gap });
                }
                LineKind::Mistyped(word) => return Err(place.error(Cause::NotACell(word))),
                _ => {
                    end = place;
                    break;
                }
            }
        }
        numbering(&rows).strip(&mut rows, notes);
        let rows: Vec<_> = rows
            .into_iter()
            .map(|it| self.fit(it))
            .collect::<Result<_, _>>()?;
        match rows.len() {
            found if found < size.rows() => Err(end.error(Cause::MissingRow { size, found })),
            _ => Ok(Grid::new(rows)),
        }
    }

    pub fn without_rows(&self) -> ReadError {
        let (size, found) = (self.size, 0);
        self.place.error(Cause::MissingRow { size, found })
    }

    fn fit(&self, TableRow { place, row, .. }: TableRow) -> Result<(Place, Vec<u64>), ReadError> {
        let (found, expected) = (row.width(), self.size.cols());
        match row.fitted(expected) {
            Some(cells) => Ok((place, cells)),
            None => Err(place.error(Cause::RowLength { found, expected })),
        }
    }
}
