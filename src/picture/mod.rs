//! Reading a board from a screenshot of any app.
//!
//! 1. `shapes` finds the plain areas and the outlines, and `layouts` the grids that they suggest.
//! 2. `cell` finds the ink in a cell, and the model in `digits` reads it.
//! 3. `doubts` sets the cells beside each other, and `search` takes the best grid that shows tiles.
//!
//! Colours differ between apps, so they never decide a tile. They only raise doubts.

mod areas;
mod cell;
mod digits;
mod doubts;
mod grid;
mod layouts;
mod pixels;
mod search;
mod shapes;
#[cfg(test)]
mod tests;

use std::fmt;

pub use pixels::Picture;

use crate::board::{Board, Cell};
use crate::language::{Language, Localized, display_in_english, say};

impl Picture {
    /// Finds a board of 3×3 to 8×8, and reads its tiles.
    pub fn read(&self) -> Result<Reading, PictureError> {
        search::find_board(self)
    }
}

/// What a picture seems to show. It displays as rows, with `?` for a cell that is in doubt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The board, with the best guess in each cell.
    pub guess: Board,
    /// The cells that a person should check.
    pub unsure: Vec<Cell>,
    areas: Vec<[usize; 4]>,
}

impl Reading {
    /// Where a cell of the board is in the picture: its left, top, width and height in pixels.
    pub fn area(&self, cell: Cell) -> Option<[usize; 4]> {
        let index = self.guess.size().cells().position(|it| it == cell)?;
        Some(self.areas[index])
    }

    /// The board, unless a cell is in doubt.
    pub fn sure(self) -> Result<Board, PictureError> {
        if self.unsure.is_empty() {
            return Ok(self.guess);
        }
        Err(PictureError::Unsure(self))
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.guess.max_value().to_string().len() + 1;
        for cell in self.guess.size().cells() {
            let text = match self.guess.get(cell) {
                _ if self.unsure.contains(&cell) => "?".to_owned(),
                Some(tile) => tile.to_string(),
                None => ".".to_owned(),
            };
            let before = if cell.col == 0 && cell.row > 0 {
                "\n"
            } else {
                ""
            };
            write!(f, "{before}{text:>width$}")?;
        }
        Ok(())
    }
}

/// Why a picture gives no board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It has more than [`Picture::MAX_PIXELS`].
    TooLarge {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// It cannot be decoded, for this cause.
    Damaged(String),
    /// It shows no grid of tiles.
    NoBoard,
    /// The board seems to go on beyond the picture, or behind something.
    CutShort,
    /// Some cells are in doubt.
    Unsure(Reading),
}

impl Localized for PictureError {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::TooLarge { width, height } => {
                let millions = Picture::MAX_PIXELS / 1_000_000;
                say!(language, picture_too_large, width, height, millions)
            }
            Self::Damaged(cause) => say!(language, picture_damaged, cause),
            Self::NoBoard => say!(language, picture_no_board),
            Self::CutShort => say!(language, picture_cut_short),
            Self::Unsure(reading) => {
                let cells = reading.unsure.iter().map(|cell| cell.localized(language));
                let cells = cells.collect::<Vec<_>>().join("; ");
                say!(language, picture_unsure, cells, rows = reading.to_string())
            }
        }
    }
}

display_in_english!(PictureError);
