//! Tiles, directions, the board and the plain slide.

mod direction;
mod size;
mod slide;
mod symmetry;
mod tile;

use std::fmt;

pub(crate) use direction::ByDirection;
pub use direction::{Direction, ParseMovesError};
pub use size::{Cell, Size, SizeError};
pub use slide::{Motion, Slide};
pub(crate) use symmetry::Symmetry;
pub use tile::{Tile, TileError};

use crate::language::{Language, Localized, display_in_english, say};

/// A rectangle of cells, each empty or holding a tile.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<Option<Tile>>,
}

/// Why some rows of numbers are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are too few or too many rows or columns.
    Size(SizeError),
    /// A row's length differs from the first row's.
    Ragged {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A cell holds neither 0 nor a tile.
    Tile {
        /// The cell.
        cell: Cell,
        /// What is wrong with its number.
        cause: TileError,
    },
}

impl Localized for BoardError {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Size(cause) => cause.localized(language),
            Self::Ragged {
                row,
                found,
                expected,
            } => say!(language, board_ragged, row = row + 1, found, expected),
            Self::Tile { cell, cause } => say!(language, board_tile, cell, cause),
        }
    }
}

display_in_english!(BoardError);

impl From<SizeError> for BoardError {
    fn from(cause: SizeError) -> Self {
        Self::Size(cause)
    }
}

impl Board {
    /// A board from rows of tile values, with 0 for an empty cell.
    pub fn from_rows(rows: &[impl AsRef<[u64]>]) -> Result<Self, BoardError> {
        let expected = rows.first().map_or(0, |first| first.as_ref().len());
        let mut board = Self::empty(Size::new(rows.len(), expected)?);
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = values.len();
            if found != expected {
                return Err(BoardError::Ragged {
                    row,
                    found,
                    expected,
                });
            }
            for (col, &value) in values.iter().enumerate().filter(|&(_, &value)| value != 0) {
                let cell = Cell { row, col };
                let tile = Tile::new(value).map_err(|cause| BoardError::Tile { cell, cause })?;
                board.set(cell, Some(tile));
            }
        }
        Ok(board)
    }

    /// The rows of tile values, with 0 for an empty cell.
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        let values = |row: &[Option<Tile>]| row.iter().map(|t| t.map_or(0, Tile::value)).collect();
        self.cells.chunks(self.size.cols()).map(values).collect()
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile on a cell; `None` where the cell is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        if !self.size.contains(cell) {
            return None;
        }
        self.cells[self.index(cell)]
    }

    /// Every tile with its cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        let cells = self.size.cells().zip(&self.cells);
        cells.filter_map(|(cell, &tile)| Some((cell, tile?)))
    }

    /// The largest tile, unless the board is empty.
    pub fn max_tile(&self) -> Option<Tile> {
        self.cells.iter().copied().max().flatten()
    }

    /// The number on the largest tile; 0 for an empty board.
    pub fn max_value(&self) -> u64 {
        self.max_tile().map_or(0, Tile::value)
    }

    /// The sum of all the tiles. Every turn raises it by the new tile.
    pub fn tile_sum(&self) -> u64 {
        self.tiles().map(|(_, tile)| tile.value()).sum()
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self {
            size,
            cells: vec![None; size.area()],
        }
    }

    /// `cells` holds the whole of `size`, in reading order.
    pub(crate) fn from_cells(size: Size, cells: Vec<Option<Tile>>) -> Self {
        debug_assert_eq!(cells.len(), size.area());
        Self { size, cells }
    }

    /// The cells in reading order.
    pub(crate) fn cells(&self) -> &[Option<Tile>] {
        &self.cells
    }

    /// In reading order, with 0 for an empty cell.
    pub(crate) fn exponents(&self) -> Vec<u8> {
        self.cells
            .iter()
            .map(|tile| tile.map_or(0, Tile::exponent))
            .collect()
    }

    pub(crate) fn set_cells(&mut self, cells: &[Option<Tile>]) {
        self.cells.copy_from_slice(cells);
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        let cells = self.size.cells().zip(&self.cells);
        cells.filter_map(|(cell, tile)| tile.is_none().then_some(cell))
    }

    /// Puts `tile` on the cell and returns what was there.
    pub(crate) fn set(&mut self, cell: Cell, tile: Option<Tile>) -> Option<Tile> {
        let index = self.index(cell);
        std::mem::replace(&mut self.cells[index], tile)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.cols() + cell.col
    }
}

/// The judge's format: a size line (`N`, or `RxC` for a rectangle), then a line for each row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size.rows() == self.size.cols() {
            write!(f, "{}", self.size.rows())?;
        } else {
            write!(f, "{}", self.size)?;
        }
        for (cell, tile) in self.size.cells().zip(&self.cells) {
            let before = if cell.col == 0 { '\n' } else { ' ' };
            write!(f, "{before}{}", tile.map_or(0, Tile::value))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.to_rows())
    }
}
