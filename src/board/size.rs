use std::fmt;
use std::str::FromStr;

use crate::language::{Language, Localized, display_in_english, same_in_every_language, say};

/// A place on a board, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

/// Counted from 1: `row 1, column 2`.
impl Localized for Cell {
    fn localized(&self, language: Language) -> String {
        let [row, col] = [self.row, self.col].map(|index| index.saturating_add(1));
        say!(language, cell, row, col)
    }
}

/// The rows and columns of a board, each from 1 to 32. Written `4` or `3x5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

/// Why something is not a board size.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is neither `N` nor `RxC`.
    Malformed,
    /// A side is 0 or above [`Size::MAX_SIDE`].
    OutOfRange,
}

impl Localized for SizeError {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Malformed => say!(language, size_malformed),
            Self::OutOfRange => say!(language, size_out_of_range, limit = Size::MAX_SIDE),
        }
    }
}

display_in_english!(SizeError);
same_in_every_language!(Size);

impl Size {
    /// The most rows or columns that a board has.
    pub const MAX_SIDE: usize = 32;
    /// The usual 4×4.
    pub const STANDARD: Self = Self { rows: 4, cols: 4 };

    /// A size of `rows` by `cols`.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        let side = |length: usize| match length {
            1..=Self::MAX_SIDE => Ok(length as u8),
            _ => Err(SizeError::OutOfRange),
        };
        Ok(Self {
            rows: side(rows)?,
            cols: side(cols)?,
        })
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| Cell { row, col }))
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    pub(crate) const fn transposed(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
        }
    }

    /// Turned so that it has no more rows than columns.
    pub(crate) fn lying(self) -> Self {
        self.min(self.transposed())
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| {
            let digits = text.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(SizeError::Malformed);
            }
            digits.parse().map_err(|_| SizeError::OutOfRange)
        };
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(rows)?, side(cols)?)
    }
}

/// Always `RxC`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows, self.cols))
    }
}
