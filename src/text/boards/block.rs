//! Rows that came without a size line, and what they turn out to be.

use super::label::Label;
use super::report::{Cause, Note, NoteKind, Place, ReadError};
use super::row::{self, Field, Row};
use crate::board::{Board, Size, SizeError};

pub(super) type KeptRow = (Place<String>, Row);
pub(super) type KeptLabel = (Place<String>, Label);

/// The cells of each row, with the line that they came from.
type Reading<'a> = Vec<(&'a Place<String>, Vec<Field>)>;

/// One row or more.
pub(super) struct Block {
    pub rows: Vec<KeptRow>,
    above: Option<KeptLabel>,
    /// Whether a blank line follows the last row.
    pub paused: bool,
    /// The first row that follows a blank line.
    split_at: Option<usize>,
}

impl Block {
    pub fn new(first: KeptRow, above: Option<KeptLabel>) -> Self {
        Self {
            rows: vec![first],
            above,
            paused: false,
            split_at: None,
        }
    }

    pub fn push(&mut self, row: KeptRow) {
        if std::mem::take(&mut self.paused) {
            self.split_at.get_or_insert(self.rows.len());
        }
        self.rows.push(row);
    }

    pub fn width(&self) -> usize {
        self.rows[0].1.fields.len()
    }

    pub fn is_split(&self) -> bool {
        self.split_at.is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.rows.iter().all(|(_, row)| row.is_blank())
    }

    pub fn is_square(&self) -> bool {
        self.square().is_some()
    }

    /// Whether one more line of separators alone would be a blank line, and not a row.
    pub fn is_full(&self) -> bool {
        let has_all_rows = self.rows.len() >= self.width() || self.spells_empties();
        has_all_rows && !self.is_blank() && self.size_line().is_none() && self.is_square()
    }

    /// Who writes empty cells out means nothing by a blank field.
    fn spells_empties(&self) -> bool {
        self.rows
            .iter()
            .any(|(_, row)| row.fields.contains(&Some(0)))
    }

    /// Whether every row could be a side and all its cells.
    pub fn is_one_line_boards(&self) -> bool {
        let mut rows = self.rows.iter();
        rows.all(|(_, row)| row.one_line_board().is_some())
    }

    /// Where a padded size line such as `4,,,` stands, if the rows below bear it out.
    /// As long as the block could become square, such a line may just as well be a row.
    pub fn size_line(&self) -> Option<usize> {
        let index = self.rows.iter().position(|(_, row)| !row.is_blank())?;
        let (first, below) = (&self.rows[index].1, &self.rows[index + 1..]);
        let side = usize::try_from(first.lone_number()?).ok()?;
        let mut rows = below.iter().take(side);
        let fits = !below.is_empty() && rows.all(|(_, row)| row.fitted(side).is_some());
        let complete = below.len() >= side || (index == 0 && side >= first.fields.len());
        (side > 0 && fits && complete).then_some(index)
    }

    /// The board, once no more rows can come. `below` is the label that ended the block.
    pub fn board(&self, below: Option<&KeptLabel>) -> Result<(Board, Option<Note>), ReadError> {
        if let Some(reading) = self.square() {
            let first = &self.rows[0].0;
            let skipped =
                |(place, _): &&KeptRow| reading.iter().all(|(p, _)| p.number != place.number);
            let note = match self.rows.iter().find(skipped) {
                Some((place, _)) => Some(place.note(NoteKind::Padding)),
                None => (reading.len() < self.width()).then(|| first.note(NoteKind::Padding)),
            };
            return Ok((build(&reading)?, note));
        }
        let board = build(&self.rectangle()?)?;
        if self.is_split() {
            return Err(self.ambiguous());
        }
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let mut neighbours = self.above.iter().chain(below);
        match neighbours.find(|(_, label)| label.could_extend(rows, cols)) {
            Some((place, _)) => Err(place.error(Cause::RowOrLabel)),
            None => {
                let is_open = |(_, row): &KeptRow| row.fields.last() == Some(&None);
                let doubtful = cols == rows + 1 && self.rows.iter().all(is_open);
                // A forgotten row looks just like a rectangle.
                let remark = match doubtful {
                    true => Some(NoteKind::BlankColumn),
                    false => (rows > 1).then_some(NoteKind::Rectangle(board.size())),
                };
                Ok((board, remark.map(|remark| self.rows[0].0.note(remark))))
            }
        }
    }

    pub fn ambiguous(&self) -> ReadError {
        let (place, _) = &self.rows[self.split_at.unwrap_or(0)];
        place.error(Cause::Ambiguous)
    }

    fn square(&self) -> Option<Reading<'_>> {
        let filled = || self.rows.iter().filter(|(_, row)| !row.is_blank());
        let side = filled().count();
        let compact = || read(filled(), |row| row.compacted(side)).filter(|_| side > 1);
        let is_tabbed = filled().all(|(_, row)| row.is_tabbed());
        let exact = || {
            let margin = self.rows.len().saturating_sub(self.width());
            let (margin, rows) = self.rows.split_at(margin);
            let reading = read(rows.iter(), |row| row.exactly(rows.len()));
            reading.filter(|_| margin.iter().all(|(_, row)| row.is_blank()))
        };
        (self.spells_empties().then(compact).flatten())
            .or_else(exact)
            .or_else(|| is_tabbed.then(compact).flatten())
    }

    fn rectangle(&self) -> Result<Reading<'_>, ReadError> {
        let rows = || self.rows.iter();
        let filled = self.rows[0].1.filled().count();
        let widest = rows().map(|(_, row)| row.fields.len()).max().unwrap_or(0);
        let untabbed = |row: &Row| {
            row.fitted(filled)
                .filter(|_| row.filled().count() == filled)
        };
        if let Some(reading) =
            read(rows(), |row| row.exactly(widest)).or_else(|| read(rows(), untabbed))
        {
            return Ok(reading);
        }
        // Blame the odd one out: the width to expect is the square's, or else the first row's.
        let is_square = rows().any(|(_, row)| row.fields.len() == self.rows.len());
        let expected = if is_square {
            self.rows.len()
        } else {
            self.width()
        };
        let odd = rows().find(|(_, row)| row.fields.len() != expected);
        let (place, row) = odd.unwrap_or(&self.rows[0]);
        if self
            .split_at
            .is_some_and(|index| self.rows[index].0.number == place.number)
            && !is_square
        {
            return Err(self.ambiguous());
        }
        let found = row.fields.len();
        Err(place.error(Cause::RowLength { found, expected }))
    }
}

fn read<'a>(
    rows: impl Iterator<Item = &'a KeptRow>,
    cells: impl Fn(&Row) -> Option<Vec<Field>>,
) -> Option<Reading<'a>> {
    rows.map(|(place, row)| Some((place, cells(row)?)))
        .collect()
}

fn build(reading: &Reading) -> Result<Board, ReadError> {
    let (first, fields) = reading.first().ok_or(Cause::NoBoard)?;
    let last = reading
        .get(Size::MAX_SIDE)
        .map_or(first, |(place, _)| place);
    let size =
        Size::new(reading.len(), fields.len()).map_err(|_| last.error(SizeError::OutOfRange))?;
    let mut cells = Vec::with_capacity(size.area());
    for (place, fields) in reading {
        row::push_tiles(fields, &mut cells).map_err(|cause| place.error(cause))?;
    }
    Ok(Board::from_cells(size, cells))
}
