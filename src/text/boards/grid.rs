//! The last step, which all forms share: from rows of numbers to a board.

use super::Entry;
use super::cell::Notation;
use super::error::{Cause, ReadError};
use super::note::{Note, NoteKind};
use super::place::Place;
use crate::board::{Board, BoardError, Size, SizeError};
use crate::game::{Odds, Rules};

/// A board that holds a non-tile and no number above this looks like one of exponents.
const LIKELY_EXPONENT: u64 = 31;

/// The numbers of a board, and what its text said about it.
#[derive(Default)]
pub(super) struct Grid {
    pub rows: Vec<(Place, Vec<u64>)>,
    /// Whether its one row may be all the rows, end to end.
    pub is_flat: bool,
    /// Where the form itself says what its numbers stand for.
    pub notation: Option<Notation>,
    pub score: Option<u64>,
    pub is_web_original: bool,
    pub rules: Option<Rules>,
    pub odds: Option<Odds>,
}

impl Grid {
    /// There is at least one row.
    pub fn new(rows: Vec<(Place, Vec<u64>)>) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }

    pub fn flat(place: Place, cells: Vec<u64>) -> Self {
        Self {
            is_flat: true,
            ..Self::new(vec![(place, cells)])
        }
    }

    /// The rows of `size`, from all its cells.
    pub fn folded(place: &Place, cells: &[u64], size: Size) -> Self {
        let rows = cells.chunks(size.cols());
        Self::new(rows.map(|row| (place.clone(), row.to_vec())).collect())
    }

    pub fn width(&self) -> usize {
        self.rows[0].1.len()
    }

    /// `size` is that of a size line above it.
    pub fn into_entry(
        mut self,
        size: Option<Size>,
        notation: Notation,
        notes: &mut Vec<Note>,
    ) -> Result<Entry, ReadError> {
        if self.is_flat {
            self.fold(size, notes);
        }
        let board = self.board(self.notation.unwrap_or(notation))?;
        if let Some(expected) = size.filter(|&size| size != board.size()) {
            let found = board.size();
            return Err(self.rows[0].0.error(Cause::OtherSize { found, expected }));
        }
        Ok(Entry {
            board,
            score: self.score,
            web_original: self.is_web_original,
            rules: self.rules,
            odds: self.odds,
        })
    }

    fn fold(&mut self, size: Option<Size>, notes: &mut Vec<Note>) {
        let (place, cells) = &self.rows[0];
        let square = flat_size(cells.len());
        match square {
            _ if size.is_some() => {}
            Some(square) => notes.push(place.note(NoteKind::Flat(square))),
            None if cells.len() == 4 => notes.push(place.note(NoteKind::RowOfFour)),
            None => {}
        }
        if let Some(size) = size.filter(|size| size.area() == cells.len()).or(square) {
            self.rows = Self::folded(place, cells, size).rows;
        }
    }

    fn board(&self, notation: Notation) -> Result<Board, ReadError> {
        let values =
            |(_, row): &(Place, Vec<u64>)| row.iter().map(|&n| notation.value(n)).collect();
        let rows: Vec<Vec<u64>> = self.rows.iter().map(values).collect();
        Board::from_rows(&rows).map_err(|error| {
            let is_small = rows.iter().flatten().all(|&value| value <= LIKELY_EXPONENT);
            let (row, cause) = match error {
                BoardError::Tile { cell, .. } if notation == Notation::Exponents => {
                    let number = self.rows[cell.row].1[cell.col];
                    (cell.row, Cause::NoExponent { cell, number })
                }
                BoardError::Tile { cell, .. } if is_small && self.notation.is_none() => {
                    (cell.row, Cause::LikeExponents(error))
                }
                BoardError::Tile { cell, .. } => (cell.row, error.into()),
                BoardError::Ragged { row, .. } => (row, error.into()),
                _ if rows.len() > Size::MAX_SIDE => (Size::MAX_SIDE, error.into()),
                _ => (0, SizeError::OutOfRange.into()),
            };
            self.rows[row].0.error(cause)
        })
    }
}

/// The square that so many cells in a line stand for. Four are more often a row.
pub(super) fn flat_size(cells: usize) -> Option<Size> {
    let side = cells.isqrt();
    let size = square(side as u64).ok();
    size.filter(|size| side > 2 && size.area() == cells)
}

pub(super) fn square(side: u64) -> Result<Size, SizeError> {
    let side = usize::try_from(side).map_err(|_| SizeError::OutOfRange)?;
    Size::new(side, side)
}
